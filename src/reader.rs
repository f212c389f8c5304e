//! The core's reader, plus what a submission does without: errors with their place, and a check
//! that nothing follows the last case.

use crate::core::read::CaseReader;
use crate::core::read::scanner::is_line_end;
use crate::{BadInput, Case, Cpu, Error, Fault, Format};
use std::io::Read;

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
    pub(crate) core: CaseReader<R>,
    finished: bool,
}

impl<R: Read> Reader<R> {
    /// A reader of `source`.
    pub fn new(format: &Format, source: R) -> Reader<R> {
        Reader { core: CaseReader::new(format, source), finished: false }
    }

    /// Keeps to the instructions of `cpu`.
    pub fn with_cpu(mut self, cpu: Cpu) -> Reader<R> {
        self.core.map.cpu = cpu;
        self
    }

    /// Overwrites `case` with the next one, reusing its memory. False means there are no more.
    ///
    /// # Errors
    /// If the input breaks the format or cannot be read. No case follows an error.
    pub fn read(&mut self, case: &mut Case) -> Result<bool, Error> {
        if self.finished {
            return Ok(false);
        }
        let outcome = self.core.next_case(case);
        if outcome == Ok(true) {
            return Ok(true);
        }
        // It may hold half a map.
        (case.grid.rows, case.grid.cols) = (0, 0);
        self.finish(outcome.map(drop)).map(|()| false)
    }

    /// The number of the last case read, from 1.
    pub fn case_number(&self) -> u64 {
        self.core.cases
    }

    /// The line on which the last case began.
    pub fn case_line(&self) -> u64 {
        self.core.case_line
    }

    /// Says how the input ended, once the core has stopped with `outcome`.
    pub(crate) fn finish(&mut self, outcome: Result<(), Fault>) -> Result<(), Error> {
        self.finished = true;
        let outcome = match (outcome, self.core.stray_title) {
            (Ok(()) | Err(Fault::Empty), Some(line)) => Err(self.surplus(line)),
            (Ok(()), None) => self.check_end(self.core.announced.is_some()),
            (other, _) => other,
        };
        let outcome = outcome.map_err(|fault| self.locate(fault));
        self.core.scanner.failure.take().map_or(outcome, |failure| Err(Error::Io(failure)))
    }

    /// Only blanks may be left, and a header of zeros if `may_close`.
    fn check_end(&mut self, may_close: bool) -> Result<(), Fault> {
        let core = &mut self.core;
        let (next, line) = (core.scanner.skip_blanks(true, |_| false)?, core.scanner.line);
        match next {
            None => Ok(()),
            Some(b'0')
                if may_close
                    && !core.header.is_empty()
                    && core.numbers.read(&mut core.scanner, &core.header).is_ok()
                    && core.is_closing_header() =>
            {
                self.check_end(false)
            }
            Some(_) => Err(self.surplus(line)),
        }
    }

    fn surplus(&mut self, line: u64) -> Fault {
        self.core.case_line = line;
        let announced = self.core.announced.is_some() && self.core.format.takes_count();
        Fault::Surplus { cases: self.core.cases, announced }
    }

    fn locate(&mut self, fault: Fault) -> Error {
        let CaseReader { scanner, case_line, numbers, cases, .. } = &mut self.core;
        let (line, column) = match fault {
            Fault::OutOfRange(Some(word), _) => (numbers.lines[word as usize], 0),
            Fault::MissingMark(_) | Fault::OutOfRange(..) | Fault::Surplus { .. } | Fault::TooLarge => {
                (*case_line, 0)
            }
            Fault::NotANumber(_) | Fault::LineGoesOn | Fault::UnknownSymbol | Fault::SecondMark(..) => {
                (scanner.line, scanner.column())
            }
            // The input may have ended, and a final newline opens no line.
            _ => (scanner.line - u64::from(scanner.column() == 1 && scanner.line > 1), 0),
        };
        let case = if matches!(fault, Fault::MissingCases(..) | Fault::Surplus { .. }) { 0 } else { *cases };
        // A number may or may not have taken the blank or line end after it along, and that must not
        // show. Only a surplus is sure to have more input behind a finished line.
        let is_surplus = matches!(fault, Fault::Surplus { .. });
        let length = if scanner.column() == 1 && column == 0 && !is_surplus { 0 } else { 32 };
        if length > 0 && column == 0 {
            let _ = scanner.skip_blanks(is_surplus, |_| false);
        }
        let rest = (0..length).map_while(|ahead| scanner.peek(ahead).filter(|&byte| !is_line_end(byte)));
        let (excerpt, format) = (rest.collect(), self.core.format.clone());
        Error::Input(Box::new(BadInput { case, line, column, excerpt, fault, format }))
    }
}
