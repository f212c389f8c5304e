//! The program's stack. Most judges let it fill the memory limit, where a shell gives 8 MB.

use super::messages::Usage;
use super::unix::{self, UNLIMITED};
use rescue::cli::Failure;
use std::io;

#[derive(Clone, Copy)]
pub struct Stack {
    /// What the program may use.
    pub bytes: u64,
    /// The limit that the system is given for that.
    pub setting: u64,
    /// Whether the system allows less than was wanted.
    pub is_cut: bool,
}

impl Stack {
    pub fn up_to(wanted: u64) -> io::Result<Stack> {
        let most = unix::hard_stack_limit()?;
        // A new thread reserves as much as the limit says, which fails for more than the machine has.
        // With no limit, it reserves a modest default.
        let is_beyond_reach = unix::physical_memory().is_some_and(|memory| wanted >= memory);
        let setting = if is_beyond_reach && most == UNLIMITED { UNLIMITED } else { wanted.min(most) };
        Ok(Stack { bytes: wanted.min(most), setting, is_cut: most < wanted })
    }

    pub fn exactly(wanted: u64) -> Result<Stack, Failure> {
        let stack = Stack::up_to(wanted)?;
        if stack.is_cut {
            Err(Failure::Other(format!("cannot grant --stack-limit: {}", stack.ceiling())))
        } else {
            Ok(stack)
        }
    }

    /// Refuses to blame a crash that a judge's larger stack might have spared.
    pub fn check_crash(self, usage: &Usage) -> Result<(), Failure> {
        if self.is_cut && usage.is_ended_by_signal() && usage.peak_bytes >= self.bytes {
            return Err(Failure::Other(format!(
                "cannot judge a crash that may be a full stack: {}\n\
                 hint: raise that limit, or pass --stack-limit {} to count such a crash",
                self.ceiling(),
                self.bytes >> 20
            )));
        }
        Ok(())
    }

    fn ceiling(self) -> String {
        format!("the system allows only {} MB of stack (ulimit -Hs)", self.bytes >> 20)
    }

    /// The shell command that sets it.
    pub fn ulimit(self) -> String {
        match self.setting {
            UNLIMITED => "ulimit -s unlimited".into(),
            bytes => format!("ulimit -s {}", bytes >> 10),
        }
    }
}
