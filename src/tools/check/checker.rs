//! The public `Checker`: it reads each case, solves it, and judges each output's answer.

use crate::map::query::Case;
use crate::problem::args::UsageError;
use crate::problem::format::Format;
use crate::problem::wording::{Accept, Question};
use crate::read::error::Error;
use crate::read::reader::Reader;
use crate::search::rules::chain::Chain;
use crate::search::solver::Solver;
use crate::tools::check::ambiguity::ambiguity;
use crate::tools::check::judge::{Buffers, Task};
use crate::tools::check::output::Output;
use crate::tools::check::printed::PrintedRoute;
use crate::tools::check::rejection::Rejection;
use crate::tools::check::tokens::Tokens;
use crate::tools::check::walk::Context;
use std::fmt;
use std::io::Read;

/// Judges outputs in one format. The format's bounds and promises are ignored.
///
/// ```
/// let format = rescue::Format::from_flags(["--answer", "moves"])?;
/// let mut checker = rescue::Checker::new(&format)?;
/// let input = "1\n2 2 9\nS.\n.P\n".as_bytes();
/// let [good, bad] = checker.check(input, ["2 RD".as_bytes(), "2 RR".as_bytes()])?;
/// assert_eq!(good, Ok(1));
/// assert_eq!(bad.unwrap_err().reason, "step 2 leaves the map at row 0, column 2");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Checker<'a> {
    format: &'a Format,
    solver: Solver,
    chain: Chain,
    buffers: Buffers,
}

impl<'a> Checker<'a> {
    /// A checker for `format`.
    ///
    /// # Errors
    /// If an output could be read in more than one way, as with `--point {r}{c}`.
    pub fn new(format: &'a Format) -> Result<Checker<'a>, UsageError> {
        if let Some(why) = ambiguity(format) {
            return Err(UsageError::new(why));
        }
        Ok(Checker { format, solver: Solver::new(), chain: Chain::default(), buffers: Buffers::default() })
    }

    /// Judges each of `outputs` against `input`. For an accepted output, the result is the number of cases.
    /// Only the text of one route is held in memory at a time.
    ///
    /// # Errors
    /// If the input is bad anywhere, or a stream fails.
    pub fn check<R: Read, const N: usize>(
        &mut self,
        mut input: impl Read,
        mut outputs: [R; N],
    ) -> Result<[Result<u64, Rejection>; N], Error> {
        let outputs = outputs.iter_mut().map(|output| output as &mut dyn Read).collect();
        let verdicts = self.check_streams(&mut input, outputs)?;
        Ok(verdicts.try_into().expect("each output has one verdict"))
    }

    /// Not generic, so that the checker is compiled once.
    fn check_streams(
        &mut self,
        input: &mut dyn Read,
        outputs: Vec<&mut dyn Read>,
    ) -> Result<Vec<Result<u64, Rejection>>, Error> {
        let (format, wording) = (self.format, self.format.wording());
        let has_routes = format.question() == Question::Route;
        let takes_other_routes = has_routes && wording.accept() != Accept::First;
        let question = if takes_other_routes { Question::Distance } else { format.question() };
        let (mut reader, mut case) = (Reader::new(&format.for_tests(), input), Case::default());
        let mut outputs: Vec<Output> =
            outputs.into_iter().map(|output| Output::new(format, output)).collect();
        while reader.read(&mut case)? {
            if outputs.iter().all(Output::is_rejected) {
                continue;
            }
            let task = Task {
                context: Context::new(format, case.query(), &mut self.chain),
                number: reader.case_number(),
                line: reader.case_line(),
                answer: self.solver.answer(&case, question, wording.order()),
            };
            task.answer.check(task.number)?;
            outputs.iter_mut().for_each(|output| output.judge(&task, &mut self.buffers));
        }
        let cases = reader.case_number();
        outputs.into_iter().map(|output| Ok(output.finish()?.map(|()| cases))).collect()
    }

    /// The route that `answer` prints for `case`, whatever its numbers say, with its first bad step. `None`
    /// if it prints none. `answer` may go on with those of later cases, so an output can be given from its
    /// [`Rejection::offset`] on.
    ///
    /// ```
    /// use rescue::{Case, Cell, Checker, Format, Grid};
    ///
    /// let format = Format::from_flags(["--answer", "moves"])?;
    /// let case = Case::new(Grid::from_fn(2, 3, |_| true), Cell::new(0, 0), Cell::new(0, 2));
    /// let printed = Checker::new(&format)?.printed_route(&case, b"4\nRDRU\n").unwrap();
    /// assert_eq!((printed.route().len(), printed.bad_step(), printed.slip()), (4, Some(2), None));
    /// # Ok::<(), rescue::UsageError>(())
    /// ```
    ///
    /// # Panics
    /// As [`Solver::route`].
    pub fn printed_route(&mut self, case: &Case, mut answer: &[u8]) -> Option<PrintedRoute> {
        if self.format.question() != Question::Route {
            return None;
        }
        let context = Context::new(self.format, case.query(), &mut self.chain);
        let mut printed = PrintedRoute::read(&mut Tokens::new(self.format, &mut answer), &context)?;
        printed.find_lost_step(&context, &mut self.solver);
        Some(printed)
    }
}

impl fmt::Debug for Checker<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_struct("Checker").field("format", self.format).finish_non_exhaustive()
    }
}
