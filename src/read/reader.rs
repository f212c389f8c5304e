//! The library's way to read cases. It turns a fault into an error with its place.

use crate::map::query::Case;
use crate::problem::format::Format;
use crate::read::blanks::is_line_end;
use crate::read::cases::Cases;
use crate::read::error::{BadInput, Error};
use crate::read::fault::Fault;
use crate::read::hints::hint;
use crate::read::scanner::Reach;
use crate::simd::Cpu;
use std::fmt;
use std::io::Read;

/// The most bytes of a faulty line that an error keeps.
const EXCERPT: usize = 32;

/// Reads cases one by one from a stream, which needs no buffering of its own.
///
/// ```
/// use rescue::{Case, Format, Reader, Solver};
///
/// let mut reader = Reader::new(&Format::default(), "1\n2 3 9\nS*P\n...\n".as_bytes());
/// let (mut case, mut solver) = (Case::default(), Solver::new());
/// while reader.read(&mut case)? {
///     assert_eq!(solver.distance(&case), Some(4));
/// }
/// # Ok::<(), rescue::Error>(())
/// ```
pub struct Reader<R> {
    cases: Cases<R>,
    is_finished: bool,
}

impl<R: Read> Reader<R> {
    /// A reader of `source`.
    pub fn new(format: &Format, source: R) -> Reader<R> {
        Reader { cases: Cases::new(format, source), is_finished: false }
    }

    /// Keeps to the instructions of `cpu`.
    #[doc(hidden)]
    pub fn with_cpu(mut self, cpu: Cpu) -> Reader<R> {
        self.cases.use_cpu(cpu);
        self
    }

    /// Overwrites `case` with the next one, reusing its memory. False means that there are no more, and
    /// leaves `case` as it was.
    ///
    /// # Errors
    /// If the input breaks the format or cannot be read. That empties `case`, and no other follows.
    #[inline]
    pub fn read(&mut self, case: &mut Case) -> Result<bool, Error> {
        if self.is_finished {
            return Ok(false);
        }
        match self.cases.next(case) {
            Ok(true) => Ok(true),
            outcome => self.finish(outcome.err()).inspect_err(|_| *case = Case::default()),
        }
    }

    /// The number of the last case read, from 1.
    #[inline]
    pub fn case_number(&self) -> u64 {
        self.cases.count
    }

    /// The line on which the last case began.
    pub fn case_line(&self) -> u64 {
        self.cases.case_line
    }

    /// The number of cases that the input or its framing promises, once the first has been asked for.
    pub(crate) fn announced(&self) -> Option<u64> {
        self.cases.announced
    }

    /// The last case's numbers that mean nothing, in order.
    pub(crate) fn ignored(&self) -> &[i64] {
        self.cases.numbers.ignored()
    }

    /// A failed read outranks whatever seems wrong with the text before it.
    #[cold]
    fn finish(&mut self, fault: Option<Fault>) -> Result<bool, Error> {
        self.is_finished = true;
        let bad_input = fault.map(|fault| self.locate(fault));
        self.cases.scanner.take_failure()?;
        bad_input.map_or(Ok(false), |bad_input| Err(Error::Input(Box::new(bad_input))))
    }

    fn locate(&mut self, fault: Fault) -> BadInput {
        let Cases { scanner, case_line, numbers, count, .. } = &self.cases;
        let (line, column) = match fault {
            Fault::OutOfRange(Some(word), _) => (numbers.line(word), 0),
            Fault::MissingMark(_)
            | Fault::EndOffMap(_)
            | Fault::OutOfRange(..)
            | Fault::Surplus { .. }
            | Fault::TooLarge(_) => (*case_line, 0),
            Fault::NotANumber(_)
            | Fault::MissingLiteral(_)
            | Fault::LineGoesOn
            | Fault::UnknownSymbol
            | Fault::SecondMark(..) => (scanner.line(), scanner.column()),
            // The input may have ended, and a final newline opens no line.
            _ => (scanner.line() - u64::from(scanner.column() == 1 && scanner.line() > 1), 0),
        };
        let case = if matches!(fault, Fault::MissingCases(..) | Fault::Surplus { .. }) { 0 } else { *count };
        let excerpt = self.excerpt(fault, column);
        let mut bad_input =
            BadInput { case, line, column, excerpt, fault, format: self.cases.format.clone(), hint: None };
        bad_input.hint = hint(&bad_input);
        bad_input
    }

    /// The start of what stands at the fault, which must not depend on where a read ended.
    fn excerpt(&mut self, fault: Fault, column: u64) -> Vec<u8> {
        let scanner = &mut self.cases.scanner;
        // A number may or may not have taken the blank or the line end after it along. Only a surplus
        // is sure to have more input behind a finished line.
        let reach = if matches!(fault, Fault::Surplus { .. }) { Reach::AnyLine } else { Reach::ThisLine };
        if column == 0 && reach == Reach::ThisLine && scanner.column() == 1 {
            return Vec::new();
        } else if column == 0 {
            let _ = scanner.skip_blanks(reach);
        }
        (0..EXCERPT).map_while(|ahead| scanner.peek(ahead).filter(|&byte| !is_line_end(byte))).collect()
    }
}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_struct("Reader").field("case_number", &self.cases.count).finish_non_exhaustive()
    }
}
