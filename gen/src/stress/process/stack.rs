//! The program's stack. Most judges let it fill the memory limit, where a shell gives 8 MB.

use super::limits::Usage;
use super::unix;
use rescue::cli::Failure;
use std::io;

/// A new thread reserves as much as the stack limit says, which fails for more than the machine has.
const USUAL_MOST_BYTES: u64 = 1 << 30;

#[derive(Clone, Copy)]
pub struct Stack {
    pub bytes: u64,
    /// Whether the system allows less than was wanted.
    pub is_cut: bool,
}

impl Stack {
    pub fn for_memory(memory_bytes: u64) -> io::Result<Stack> {
        let (wanted, most) = (memory_bytes.min(USUAL_MOST_BYTES), unix::hard_stack_limit()?);
        Ok(Stack { bytes: wanted.min(most), is_cut: most < wanted })
    }

    pub fn exactly(bytes: u64) -> Result<Stack, Failure> {
        match unix::hard_stack_limit()? {
            most if most < bytes => {
                Err(Failure::Other(format!("cannot set --stack-limit: {}", ceiling(most))))
            }
            _ => Ok(Stack { bytes, is_cut: false }),
        }
    }

    /// Fails instead of blaming the program, if a judge's larger stack might have prevented the crash.
    pub fn check_crash(self, usage: &Usage) -> Result<(), Failure> {
        if self.is_cut && usage.is_ended_by_signal() && usage.peak_bytes >= self.bytes {
            return Err(Failure::Other(format!(
                "cannot judge a crash that may be a full stack: {}\n\
                 hint: raise that limit, or pass --stack-limit {} to count such a crash",
                ceiling(self.bytes),
                self.bytes >> 20
            )));
        }
        Ok(())
    }
}

fn ceiling(bytes: u64) -> String {
    format!("the system allows only {} MB of stack (ulimit -Hs)", bytes >> 20)
}
