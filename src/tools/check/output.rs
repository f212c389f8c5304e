//! Judges one output, case by case.

use crate::problem::format::Format;
use crate::tools::check::judge::{Buffers, Judge, Task};
use crate::tools::check::mismatch::Kind;
use crate::tools::check::printed::PrintedRoute;
use crate::tools::check::rejection::Rejection;
use crate::tools::check::tokens::Tokens;
use std::io::{self, Read};

pub struct Output<'a> {
    tokens: Tokens<'a>,
    rejection: Option<Rejection>,
}

impl<'a> Output<'a> {
    pub fn new(format: &Format, source: &'a mut dyn Read) -> Output<'a> {
        Output { tokens: Tokens::new(format, source), rejection: None }
    }

    pub fn is_rejected(&self) -> bool {
        self.rejection.is_some()
    }

    /// Reads the answer to `task`.
    pub fn judge(&mut self, task: &Task, buffers: &mut Buffers) {
        if self.is_rejected() {
            return;
        }
        let beginning = self.tokens.bookmark();
        if task.prints_route() {
            self.tokens.stream.hold_from(beginning.offset);
        }
        let Err(mismatch) = (Judge { task, tokens: &mut self.tokens, buffers }).answer() else { return };
        let mut reason = mismatch.reason;
        // A wrong verdict or length is often caused by an illegal step, which is more useful to report.
        if task.prints_route() {
            self.tokens.go_to(beginning);
            let printed = PrintedRoute::read(&mut self.tokens, &task.context);
            if let Some(slip) = printed.as_ref().and_then(PrintedRoute::slip).filter(|&slip| slip != reason) {
                reason += &format!("; {slip}");
            }
        }
        let (malformed, case) = (mismatch.kind == Kind::Malformed, Some((task.number, task.line)));
        self.rejection = Some(Rejection { malformed, case, offset: beginning.offset, reason });
    }

    /// Accepts the output if it ends after its last answer.
    pub fn finish(mut self) -> io::Result<Result<(), Rejection>> {
        if !self.is_rejected() && self.tokens.peek().is_some() {
            let reason = self.tokens.lacks("the end of the output", |_| false).reason;
            let offset = self.tokens.stream.offset();
            self.rejection = Some(Rejection { malformed: true, case: None, offset, reason });
        }
        self.tokens.stream.take_failure()?;
        Ok(self.rejection.map_or(Ok(()), Err))
    }
}
