//! What came of one run of the program.

use super::process::{Limits, Usage};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    Crash,
    EndlessOutput,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Verdict::WrongAnswer => "wrong answer",
            Verdict::TimeLimit => "time limit",
            Verdict::MemoryLimit => "memory limit",
            Verdict::Crash => "crash",
            Verdict::EndlessOutput => "endless output",
        }
    }
}

/// Why an output is wrong.
#[derive(Clone)]
pub struct Mistake {
    pub description: String,
    /// The case, from 1. A reference's output does not say where one ends.
    pub case: Option<usize>,
    /// The bytes of output that are right, and not worth showing.
    pub offset: u64,
    /// The same offset in the reference's output.
    pub answer_offset: u64,
}

#[derive(Clone)]
pub struct Run {
    /// `None` if it passed.
    pub verdict: Option<Verdict>,
    /// The reference failed, so this is its run, and the program had none.
    pub is_of_reference: bool,
    pub usage: Usage,
    pub mistake: Option<Mistake>,
    /// The output of a failure from the mistake's offset on, cut short.
    pub output: Vec<u8>,
    /// All that the reference printed, if the program failed on an input that is held in memory.
    pub answer: Option<Vec<u8>>,
}

impl Run {
    /// Judges a run by its limits and its exit status. The output is judged later.
    pub fn new(usage: Usage, limits: Limits) -> Run {
        let verdict = if usage.output_bytes > limits.output_bytes {
            Some(Verdict::EndlessOutput)
        } else if usage.peak_bytes > limits.memory_bytes {
            Some(Verdict::MemoryLimit)
        } else if usage.cpu_time > limits.cpu_time || usage.is_timed_out {
            Some(Verdict::TimeLimit)
        } else {
            (!usage.status.success()).then_some(Verdict::Crash)
        };
        Run { verdict, is_of_reference: false, usage, mistake: None, output: Vec::new(), answer: None }
    }

    /// Whether the program used too much of something. Such a run is slow to repeat.
    pub fn is_over_limit(&self) -> bool {
        matches!(self.verdict, Some(Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::EndlessOutput))
    }

    /// Whether a signal ended it, as happens when a compiled program overflows its stack.
    pub fn is_crash_by_signal(&self) -> bool {
        self.verdict == Some(Verdict::Crash) && self.usage.is_ended_by_signal()
    }

    /// The number of the case whose answer was wrong, from 1.
    pub fn rejected_case(&self) -> Option<usize> {
        self.mistake.as_ref()?.case
    }

    /// A crash must be the same crash. A run over a limit may or may not have had to be killed.
    pub fn fails_like(&self, other: &Run) -> bool {
        self.verdict == other.verdict
            && (self.verdict != Some(Verdict::Crash) || self.usage.status == other.usage.status)
    }
}
