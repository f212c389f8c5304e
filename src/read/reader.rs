//! The library's way to read cases. It turns a fault into an error with its place.

use crate::cpu::Cpu;
use crate::map::query::Case;
use crate::problem::format::Format;
use crate::problem::layout::Framing;
use crate::read::blanks::is_line_end;
use crate::read::cases::Cases;
use crate::read::error::{BadInput, Error};
use crate::read::fault::Fault;
use crate::read::scanner::Reach;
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
pub struct Reader<'a> {
    cases: Cases<'a>,
    stage: Stage,
}

enum Stage {
    /// Blank lines may separate the maps, or the rows of one map. The first two cases will show.
    Undecided,
    /// The second case has been read with the first, and is returned next.
    Pending(Box<PendingCase>),
    Reading,
    Finished,
}

struct PendingCase {
    case: Case,
    outcome: Result<bool, Fault>,
    count: u64,
    case_line: u64,
}

impl<'a> Reader<'a> {
    /// A reader of `source`.
    pub fn new(format: &Format, source: impl Read + 'a) -> Reader<'a> {
        Reader::with_cpu(format, source, Cpu::default())
    }

    /// A reader that uses only the instructions of `cpu`.
    #[doc(hidden)]
    pub fn with_cpu(format: &Format, source: impl Read + 'a, cpu: Cpu) -> Reader<'a> {
        let layout = format.layout();
        let is_bare = layout.header().is_empty() && layout.footer().is_empty() && !layout.is_layered();
        let stage =
            if is_bare && layout.framing() == Framing::Any { Stage::Undecided } else { Stage::Reading };
        Reader { cases: Cases::new(format, Box::new(source), cpu), stage }
    }

    /// Overwrites `case` with the next one, reusing its memory. False means that there are no more, and
    /// leaves `case` as it was.
    ///
    /// # Errors
    /// If the input breaks the format or cannot be read. That empties `case`, and no other follows.
    #[inline]
    pub fn read(&mut self, case: &mut Case) -> Result<bool, Error> {
        let outcome = match self.stage {
            Stage::Reading => self.cases.next(case),
            Stage::Finished => return Ok(false),
            _ => self.read_undecided(case),
        };
        match outcome {
            Ok(true) => Ok(true),
            outcome => self.finish(outcome.err()).inspect_err(|_| *case = Case::default()),
        }
    }

    /// The cases, for a caller that reads small ones by itself, unless one has been read ahead.
    #[inline(always)]
    pub(crate) fn cases(&mut self) -> Option<&mut Cases<'a>> {
        matches!(self.stage, Stage::Reading).then_some(&mut self.cases)
    }

    /// The number of the last case read, from 1.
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

    /// Returns the first case or the second.
    #[cold]
    fn read_undecided(&mut self, case: &mut Case) -> Result<bool, Fault> {
        if let Stage::Pending(pending) = std::mem::replace(&mut self.stage, Stage::Reading) {
            (self.cases.count, self.cases.case_line) = (pending.count, pending.case_line);
            if pending.outcome == Ok(true) {
                *case = pending.case;
            }
            return pending.outcome;
        }
        let first = self.cases.next(case);
        let is_table = self.cases.was_table();
        let Some((rows, cols)) = sides(first, case).filter(|&(rows, _)| rows == 1 || is_table) else {
            return first;
        };
        let (first_line, mut second) = (self.cases.case_line, Case::default());
        let outcome = self.cases.next(&mut second);
        let Cases { count, case_line, ref format, .. } = self.cases;
        // One map cannot have the symbol of an end twice.
        let has_marks = format.legend().entries().iter().any(|entry| entry.1.end().is_some());
        let may_be_one_table = is_table && !(has_marks && first.is_ok() && outcome.is_ok());
        let may_be_one_map = sides(outcome, &second).is_some_and(|(next_rows, next_cols)| {
            let is_as_wide = next_cols == cols || format.legend().has(b' ');
            is_as_wide && (may_be_one_table || (rows, next_rows) == (1, 1))
        });
        (self.cases.count, self.cases.case_line) = (1, first_line);
        if may_be_one_map {
            return Err(Fault::OneMapOrTwo);
        }
        self.stage = Stage::Pending(Box::new(PendingCase { case: second, outcome, count, case_line }));
        first
    }

    /// If a read has failed, that error is reported, since the text before it may only look wrong.
    #[cold]
    fn finish(&mut self, fault: Option<Fault>) -> Result<bool, Error> {
        self.stage = Stage::Finished;
        let bad_input = fault.map(|fault| self.locate(fault));
        self.cases.scanner.take_failure()?;
        bad_input.map_or(Ok(false), |bad_input| Err(Error::Input(Box::new(bad_input))))
    }

    fn locate(&mut self, fault: Fault) -> BadInput {
        let Cases { scanner, case_line, numbers, count, .. } = &self.cases;
        let (line, column) = match fault {
            Fault::OutOfRange(Some(word), _) => (numbers.line(word), 0),
            Fault::MissingMark(_)
            | Fault::OneMapOrTwo
            | Fault::EndOffMap(_)
            | Fault::OutOfRange(..)
            | Fault::Surplus { .. }
            | Fault::TooLarge(_) => (*case_line, 0),
            Fault::NotANumber(_)
            | Fault::MissingLiteral(_)
            | Fault::LineGoesOn
            | Fault::UnknownSymbol
            | Fault::UnknownNumber
            | Fault::UnknownCode
            | Fault::NoFooter
            | Fault::EmptyCell
            | Fault::MixedSeparators
            | Fault::SecondMark(..) => (scanner.line(), scanner.column()),
            // The input may have ended, and a final newline opens no line.
            _ => (scanner.line() - u64::from(scanner.column() == 1 && scanner.line() > 1), 0),
        };
        let is_outside =
            matches!(fault, Fault::MissingCases(..) | Fault::Surplus { .. } | Fault::OneMapOrTwo);
        let case = if is_outside { 0 } else { *count };
        let excerpt = self.excerpt(fault, column);
        BadInput { case, line, column, excerpt, fault, format: self.cases.format.clone() }
    }

    /// The first bytes at the fault. They must not depend on how the input was split into reads.
    fn excerpt(&mut self, fault: Fault, column: u64) -> Vec<u8> {
        let scanner = &mut self.cases.scanner;
        // The blank or the line end after a number may have been skipped with it. Only surplus data is sure
        // to have more input after a finished line.
        let reach = if matches!(fault, Fault::Surplus { .. }) { Reach::AnyLine } else { Reach::ThisLine };
        if column == 0 && reach == Reach::ThisLine && scanner.column() == 1 {
            return Vec::new();
        } else if column == 0 {
            let _ = scanner.skip_blanks(reach);
        }
        (0..EXCERPT).map_while(|ahead| scanner.peek(ahead).filter(|&byte| !is_line_end(byte))).collect()
    }
}

/// The rows and columns of the map that has been read, if all its rows were there. It may lack a start or a
/// goal.
fn sides(outcome: Result<bool, Fault>, case: &Case) -> Option<(usize, usize)> {
    let is_whole = matches!(outcome, Ok(true) | Err(Fault::MissingMark(_) | Fault::EndOffMap(_)));
    is_whole.then(|| (case.grid.rows(), case.grid.cols()))
}

impl fmt::Debug for Reader<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_struct("Reader").field("case_number", &self.cases.count).finish_non_exhaustive()
    }
}
