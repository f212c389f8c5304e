//! One output under judgement, case by case.
//!
//! Where a route may go on past a goal, the text alone may not show where its answer ends: the next point
//! may be one more step, or the next case's first. So every place at which the last answer may have ended
//! is kept, and the next answer is tried from each. Nearly always there is just one.

use crate::problem::format::Format;
use crate::tools::check::judge::{Buffers, Judge, Task};
use crate::tools::check::mismatch::{Kind, Mismatch};
use crate::tools::check::printed::PrintedRoute;
use crate::tools::check::rejection::Rejection;
use crate::tools::check::tokens::{Bookmark, Tokens};
use std::io::{self, Read};

/// How often the output may be read over, and the bytes allowed besides. Past that, each route ends at
/// its first chance, which keeps the time linear.
const MAX_REREADS: u64 = 16;
const SPARE_BYTES: u64 = 1 << 22;

pub struct Output<R> {
    tokens: Tokens<R>,
    /// Where the next answer may begin, in order. Empty once the output is rejected.
    beginnings: Vec<Bookmark>,
    endings: Vec<Bookmark>,
    /// The failure that came farthest, and how far. It is the likeliest to be the real one.
    failure: Option<(u64, Rejection)>,
    bytes_read: u64,
    farthest: u64,
}

impl<R: Read> Output<R> {
    pub fn new(format: &Format, source: R) -> Output<R> {
        let tokens = Tokens::new(format, source);
        let beginnings = vec![tokens.bookmark()];
        Output { tokens, beginnings, endings: Vec::new(), failure: None, bytes_read: 0, farthest: 0 }
    }

    pub fn is_rejected(&self) -> bool {
        self.beginnings.is_empty()
    }

    /// Reads the answer to `task`.
    pub fn judge(&mut self, task: &Task, buffers: &mut Buffers) {
        let Some(&first) = self.beginnings.first() else { return };
        if task.prints_route() {
            self.tokens.tape.hold_from(first.offset);
        }
        self.endings.clear();
        for index in 0..self.beginnings.len() {
            let is_hasty = self.bytes_read > MAX_REREADS * self.farthest + SPARE_BYTES;
            if is_hasty && !self.endings.is_empty() {
                break;
            }
            let beginning = self.beginnings[index];
            self.tokens.go_to(beginning);
            let (tokens, endings) = (&mut self.tokens, &mut self.endings);
            let outcome = Judge { task, tokens, buffers, endings, is_hasty }.answer();
            let reached = self.tokens.tape.offset();
            self.bytes_read += reached - beginning.offset;
            self.farthest = self.farthest.max(reached);
            if let Err(mismatch) = outcome {
                self.fail(mismatch, Some((task.number, task.line)), beginning);
            }
        }
        if self.endings.is_empty() && task.prints_route() {
            self.name_slip(task);
        }
        self.endings.sort_unstable();
        self.endings.dedup();
        std::mem::swap(&mut self.beginnings, &mut self.endings);
    }

    /// Accepts the output if it ends after its last answer.
    pub fn finish(&mut self) -> io::Result<Result<(), Rejection>> {
        let mut is_accepted = false;
        while let Some(ending) = self.beginnings.pop().filter(|_| !is_accepted) {
            self.tokens.go_to(ending);
            is_accepted = self.tokens.peek().is_none();
            if !is_accepted {
                let surplus = self.tokens.lacks("the end of the output", |_| false);
                self.fail(Mismatch { kind: Kind::Malformed, ..surplus }, None, self.tokens.bookmark());
            }
        }
        self.tokens.tape.take_failure()?;
        Ok(self.failure.take().filter(|_| !is_accepted).map_or(Ok(()), |failure| Err(failure.1)))
    }

    /// Notes a mismatch at the place that the tokens have reached, in an answer that began at `beginning`.
    fn fail(&mut self, mismatch: Mismatch, case: Option<(u64, u64)>, beginning: Bookmark) {
        let (reached, malformed) = (self.tokens.tape.offset(), mismatch.kind == Kind::Malformed);
        if self.failure.as_ref().is_none_or(|(farthest, _)| reached >= *farthest) {
            let rejection = Rejection { malformed, case, offset: beginning.offset, reason: mismatch.reason };
            self.failure = Some((reached, rejection));
        }
    }

    /// A wrong verdict or length often comes of an illegal step, which says more. Adds that step.
    fn name_slip(&mut self, task: &Task) {
        let is_of_task = |failure: &&mut (u64, Rejection)| failure.1.case == Some((task.number, task.line));
        let Some((_, rejection)) = self.failure.as_mut().filter(is_of_task) else { return };
        let is_its_beginning = |beginning: &&Bookmark| beginning.offset == rejection.offset;
        let Some(&beginning) = self.beginnings.iter().find(is_its_beginning) else { return };
        self.tokens.go_to(beginning);
        let printed = PrintedRoute::read(&mut self.tokens, &task.ground);
        if let Some(slip) = printed.as_ref().and_then(PrintedRoute::slip)
            && slip != rejection.reason
        {
            rejection.reason += &format!("; {slip}");
        }
    }
}
