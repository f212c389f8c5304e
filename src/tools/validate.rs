//! The strict check of a test file: read each case, write it again, and compare the bytes.

use crate::map::query::Case;
use crate::problem::format::Format;
use crate::read::error::Error;
use crate::read::reader::Reader;
use crate::search::solver::Solver;
use crate::text::{counted, quote};
use crate::tools::breach::breach;
use crate::write::cases::CaseWriter;
use std::cell::RefCell;
use std::collections::VecDeque;
use std::fmt;
use std::io::{self, Read, Write};

/// Why a test file is refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invalid(String);

impl fmt::Display for Invalid {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

impl std::error::Error for Invalid {}

impl<E: Into<Error>> From<E> for Invalid {
    fn from(error: E) -> Invalid {
        Invalid(error.into().to_string())
    }
}

/// Why [`validate`] did not accept a test file.
#[derive(Debug)]
#[non_exhaustive]
pub enum ValidateError {
    /// The file is at fault.
    Invalid(Invalid),
    /// Reading failed, so nothing is known of the file.
    Io(io::Error),
}

impl fmt::Display for ValidateError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            ValidateError::Invalid(invalid) => invalid.fmt(out),
            ValidateError::Io(error) => error.fmt(out),
        }
    }
}

impl std::error::Error for ValidateError {}

/// The input, with the bytes that have been read but not yet compared.
struct Original<R> {
    source: R,
    /// The error of a failed read. It is reported first, since the text before it may only look wrong.
    failure: Option<io::Error>,
    unchecked: VecDeque<u8>,
    line: usize,
    column: usize,
}

/// Reading keeps a copy of the bytes, and writing compares with that copy.
struct Shared<'a, R>(&'a RefCell<Original<R>>);

impl<R: Read> Read for Shared<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let original = &mut *self.0.borrow_mut();
        let count = original.source.read(buffer).map_err(|error| {
            let kind = error.kind();
            if kind != io::ErrorKind::Interrupted {
                original.failure = Some(error);
            }
            kind
        })?;
        original.unchecked.extend(&buffer[..count]);
        Ok(count)
    }
}

impl<R: Read> Write for Shared<'_, R> {
    fn write(&mut self, strict: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().compare(strict)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl<R: Read> Original<R> {
    /// Skips the bytes that agree with the start of `strict`, and returns their number.
    fn compare(&mut self, strict: &[u8]) -> io::Result<usize> {
        let agreed = match self.unchecked.as_slices().0.starts_with(strict) {
            true => strict.len(),
            false => {
                self.unchecked.iter().zip(strict).take_while(|(found, expected)| found == expected).count()
            }
        };
        if agreed == 0 {
            return Err(self.mismatch(strict.first()));
        }
        let passed = &strict[..agreed];
        self.line += passed.iter().filter(|&&byte| byte == b'\n').count();
        self.column =
            passed.iter().rposition(|&byte| byte == b'\n').map_or(self.column + agreed, |at| agreed - at);
        self.unchecked.drain(..agreed);
        Ok(agreed)
    }

    fn mismatch(&self, expected: Option<&u8>) -> io::Error {
        let name = |byte: Option<&u8>| match byte {
            None => "the end of the file".into(),
            Some(b'\n') => "a line feed".into(),
            Some(b'\r') => "a carriage return (a Windows line end)".into(),
            Some(b' ') => "a space".into(),
            Some(&byte) if byte.is_ascii() => quote([byte]),
            Some(byte) => format!("the byte {byte:#x} (a byte order mark, or other non-ASCII text)"),
        };
        let (found, expected) = (name(self.unchecked.front()), name(expected));
        io::Error::other(format!(
            "line {}, column {}: found {found}, expected {expected}",
            self.line, self.column
        ))
    }
}

/// Checks that `input` is laid out exactly as [`CaseWriter`] would write it, and keeps the format's
/// bounds and promises. Returns the number of cases.
///
/// # Errors
/// The first thing that is wrong, or the failure of `input`.
pub fn validate(format: &Format, input: impl Read) -> Result<u64, ValidateError> {
    let original = RefCell::new(Original {
        source: input,
        failure: None,
        unchecked: VecDeque::new(),
        line: 1,
        column: 1,
    });
    let outcome = compare_cases(format, &original);
    match original.into_inner().failure {
        Some(error) => Err(ValidateError::Io(error)),
        None => outcome.map_err(ValidateError::Invalid),
    }
}

fn compare_cases(format: &Format, original: &RefCell<Original<impl Read>>) -> Result<u64, Invalid> {
    let mut reader = Reader::new(&format.for_tests().keeping_symbols(), Shared(original));
    let (mut case, mut solver) = (Case::default(), Solver::new());
    let mut has_case = reader.read(&mut case)?;
    if format.layout().takes_count() && reader.announced().is_none() {
        return Err(Invalid("line 1: the number of cases must come first".into()));
    }
    let mut writer = CaseWriter::new(format, reader.announced().unwrap_or(0), Shared(original));
    let mut cells = 0;
    while has_case {
        cells += case.grid.cell_count() as u64;
        let (number, line) = (reader.case_number(), reader.case_line());
        let refuse = |why: &dyn fmt::Display| Invalid(format!("case {number}, line {line}: {why}"));
        if let Some(most) = format.bounds().max_cases().filter(|&most| number > most) {
            return Err(refuse(&format_args!("a file holds at most {}", counted(most, "case"))));
        } else if let Some(most) = format.bounds().max_cells().filter(|&most| cells > most) {
            return Err(refuse(&format_args!("a file holds at most {}", counted(most, "cell"))));
        } else if let Some(breach) = breach(format, &case, &mut solver) {
            return Err(refuse(&breach));
        }
        writer.write(&case)?;
        writer.flush()?;
        has_case = reader.read(&mut case)?;
    }
    writer.finish()?;
    let original = original.borrow();
    match original.unchecked.is_empty() {
        true => Ok(reader.case_number()),
        false => Err(original.mismatch(None).into()),
    }
}
