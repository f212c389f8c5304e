//! From bytes to cases: the framing, and the numbers around each map.

mod map;
mod pack;
pub mod scanner;
mod symbols;
mod titles;

use self::map::{MapReader, Size};
use self::scanner::{is_line_end, Scanner};
use super::error::{BadInput, Error, Fault};
use super::format::{Format, Framing, Word};
use super::grid::{Case, Cell, Grid, MAX_SIDE};
use super::simd::{Cpu, Simd};
use std::io::Read;

/// Reads cases one by one from a stream, which needs no buffering of its own.
pub struct Reader<R> {
    scanner: Scanner<R>,
    map: MapReader,
    format: Format,
    cpu: Cpu,
    /// The header's words, then the footer's; the numbers last read for them; and their lines.
    words: Vec<Word>,
    numbers: Vec<i64>,
    lines: Vec<u64>,
    header_length: usize,
    /// Where each kind of word stands among `words`. `Size` counts as `Rows` and as `Cols`.
    places: [Option<usize>; 9],
    /// The first number of the input, if it turned out not to be a count.
    held: Option<i64>,
    announced: Option<u64>,
    cases: u64,
    case_line: u64,
    /// The line on which what follows the last case began.
    surplus_line: u64,
    started: bool,
    finished: bool,
    pub(crate) ignores_surplus: bool,
}

impl<R: Read> Reader<R> {
    /// A reader of `source`.
    pub fn new(format: &Format, source: R) -> Reader<R> {
        let words: Vec<Word> = format.words().collect();
        let mut places = [None; 9];
        for (place, &word) in words.iter().enumerate() {
            places[word as usize] = Some(place);
            if word == Word::Size {
                places[Word::Rows as usize] = Some(place);
                places[Word::Cols as usize] = Some(place);
            }
        }
        Reader {
            scanner: Scanner::new(source),
            map: MapReader::new(format),
            format: format.clone(),
            cpu: Cpu::default(),
            numbers: vec![0; words.len()],
            lines: vec![0; words.len()],
            words,
            header_length: format.header.iter().map(Vec::len).sum(),
            places,
            held: None,
            announced: None,
            cases: 0,
            case_line: 0,
            surplus_line: 0,
            started: false,
            finished: false,
            ignores_surplus: false,
        }
    }

    /// Keeps to the instructions of `cpu`.
    pub fn with_cpu(self, cpu: Cpu) -> Reader<R> {
        Reader { cpu, ..self }
    }

    /// Overwrites `case` with the next one, reusing its memory. False means there are no more.
    ///
    /// # Errors
    /// If the input breaks the format or cannot be read. No case follows an error.
    pub fn read(&mut self, case: &mut Case) -> Result<bool, Error> {
        if self.finished {
            return Ok(false);
        }
        let outcome = dispatch!(self.cpu, |simd| self.next_case(simd, case));
        if let (Ok(true), None) = (&outcome, &self.scanner.failure) {
            return Ok(true);
        }
        self.finished = true;
        *case = Case::default();
        match self.scanner.failure.take() {
            Some(failure) => Err(Error::Io(failure)),
            None => outcome.map_err(|fault| self.locate(fault)),
        }
    }

    /// The number of the last case read, from 1.
    pub fn case_number(&self) -> u64 {
        self.cases
    }

    /// The line on which the last case began.
    pub fn case_line(&self) -> u64 {
        self.case_line
    }

    pub(crate) fn numbers(&self) -> &[i64] {
        &self.numbers
    }

    pub(crate) fn announced(&self) -> Option<u64> {
        self.announced
    }

    pub(crate) fn source(&mut self) -> &mut R {
        &mut self.scanner.source
    }

    #[inline(always)]
    fn next_case<S: Simd>(&mut self, simd: S, case: &mut Case) -> Result<bool, Fault> {
        if !self.started {
            self.start()?;
        }
        if self.announced == Some(self.cases) {
            return self.finish(true);
        }
        if self.held.is_none() && !self.seek_case()? {
            return self.run_out();
        }
        self.cases += 1;
        self.case_line = self.scanner.line;
        let line_ended = self.read_numbers(0, self.header_length)?;
        if self.numbers[..self.header_length].first() == Some(&0) && self.is_closing_header() {
            self.cases -= 1;
            return self.finish(false).and_then(|_| self.run_out());
        }
        let size = self.size()?;
        self.end_numbers(line_ended)?;
        self.map.read(simd, &mut self.scanner, size, &mut case.grid)?;
        if self.words.len() > self.header_length {
            let line_ended = self.read_numbers(self.header_length, self.words.len())?;
            self.end_numbers(line_ended)?;
        }
        let corner = Cell::new(case.grid.rows - 1, case.grid.cols - 1);
        case.start = self.end(0, [Word::StartRow, Word::StartCol], Cell::new(0, 0), corner)?;
        case.goal = self.end(1, [Word::GoalRow, Word::GoalCol], corner, corner)?;
        case.limit = self.value(Word::Limit).unwrap_or(self.format.limit);
        Ok(true)
    }

    /// Reads the count, if there is one.
    fn start(&mut self) -> Result<(), Fault> {
        self.started = true;
        let counted = self.format.framing == Framing::Count;
        let has_data = if counted { self.skip_titles()? } else { self.seek_case()? };
        if !has_data {
            return Err(Fault::Empty);
        }
        if self.format.framing == Framing::One {
            self.announced = Some(1);
        } else if self.format.takes_count() {
            self.surplus_line = self.scanner.line;
            let number = self.number(if counted { None } else { Some(self.words[0]) })?;
            match self.scanner.end_line()? {
                true if number < 0 => return Err(Fault::OutOfRange(None, number)),
                true => self.announced = Some(number as u64),
                false if counted => return Err(Fault::LineGoesOn),
                false => self.held = Some(number),
            }
        }
        Ok(())
    }

    /// Goes to where the next case begins, and tells whether there is one.
    #[inline(always)]
    fn seek_case(&mut self) -> Result<bool, Fault> {
        if self.header_length == 0 {
            return Ok(self.map.skip_gap(&mut self.scanner, true)?.is_some());
        }
        Ok(self.scanner.available().first().map_or(false, u8::is_ascii_digit) || self.skip_titles()?)
    }

    fn skip_titles(&mut self) -> Result<bool, Fault> {
        if self.scanner.skip_blanks(true, |_| false)?.is_none() {
            return Ok(false);
        }
        self.surplus_line = self.scanner.line;
        match titles::skip(&mut self.scanner, &self.map.symbols)? {
            false if !self.ignores_surplus => Err(self.surplus()),
            has_data => Ok(has_data),
        }
    }

    /// The cases have ended; a count may have promised more.
    fn run_out(&self) -> Result<bool, Fault> {
        match self.announced {
            Some(announced) => Err(Fault::MissingCases(announced, self.cases)),
            None => Ok(false),
        }
    }

    /// Checks that nothing follows the last case, but for a header of zeros if `may_close`.
    fn finish(&mut self, may_close: bool) -> Result<bool, Fault> {
        if self.ignores_surplus {
            return Ok(false);
        }
        let next = self.scanner.skip_blanks(true, |_| false)?;
        self.surplus_line = self.scanner.line;
        match next {
            None => Ok(false),
            Some(b'0') if may_close && self.read_numbers(0, self.header_length).is_ok() && self.is_closing_header() => self.finish(false),
            Some(_) => Err(self.surplus()),
        }
    }

    fn surplus(&self) -> Fault {
        let announced = self.announced == Some(self.cases) && self.format.takes_count();
        Fault::Surplus { cases: self.cases, announced }
    }

    fn is_closing_header(&self) -> bool {
        // Where `0` is a symbol, zeros may just as well be a row too many.
        let unambiguous = self.value(Word::Rows).is_some() && self.map.symbols.get(b'0').is_none();
        (unambiguous || self.format.framing == Framing::Zeros)
            && self.numbers[..self.header_length].iter().all(|&number| number == 0)
    }

    fn number(&mut self, word: Option<Word>) -> Result<i64, Fault> {
        self.scanner.skip_blanks(true, |_| false)?.ok_or(Fault::MissingNumber(word))?;
        self.scanner.number()?.ok_or(Fault::NotANumber(word))
    }

    /// Reads the numbers for these places in `words`, and tells whether their line is known to have
    /// ended.
    #[inline(always)]
    fn read_numbers(&mut self, from: usize, to: usize) -> Result<bool, Fault> {
        let mut line_ended = true;
        for place in from..to {
            (self.numbers[place], line_ended) = match self.held.take() {
                Some(number) => (number, false),
                None => match self.scanner.plain_number() {
                    Some(plain) => plain,
                    None => (self.number(Some(self.words[place]))?, false),
                },
            };
            self.lines[place] = self.scanner.line - u64::from(line_ended);
        }
        Ok(line_ended)
    }

    #[inline(always)]
    fn end_numbers(&mut self, line_ended: bool) -> Result<(), Fault> {
        if line_ended || self.scanner.end_line()? { Ok(()) } else { Err(Fault::LineGoesOn) }
    }

    #[inline(always)]
    fn value(&self, word: Word) -> Option<i64> {
        self.places[word as usize].map(|place| self.numbers[place])
    }

    #[inline(always)]
    fn size(&self) -> Result<Size, Fault> {
        let (rows, cols) = (self.value(Word::Rows), self.value(Word::Cols));
        for (word, side) in [(Word::Rows, rows), (Word::Cols, cols)] {
            if let Some(side @ i64::MIN..=0) = side {
                return Err(Fault::OutOfRange(Some(word), side));
            }
        }
        let (height, width) = (rows.unwrap_or(0), cols.unwrap_or(0));
        if height.max(width) > MAX_SIDE as i64 || !Grid::fits(height as usize, width as usize) {
            return Err(Fault::TooLarge(height, width));
        }
        Ok(Size { rows: rows.map(|rows| rows as usize), cols: cols.map(|cols| cols as usize) })
    }

    /// The start (0) or the goal (1): by its coordinates, else by its symbol, else `usual`.
    #[inline(always)]
    fn end(&self, end: usize, words: [Word; 2], usual: Cell, corner: Cell) -> Result<Cell, Fault> {
        if let Some(symbol) = self.map.symbols.marks[end] {
            let marks = &self.map.marks;
            return if marks.counts[end] == 1 { Ok(marks.cells[end]) } else { Err(Fault::MissingMark(symbol)) };
        }
        let base = self.format.base as i64;
        let coordinate = |word: Word, usual: usize, last: usize| match self.value(word) {
            None => Ok(usual),
            Some(value) if (base..=base + last as i64).contains(&value) => Ok((value - base) as usize),
            Some(value) => Err(Fault::OutOfRange(Some(word), value)),
        };
        let row = coordinate(words[0], usual.row, corner.row)?;
        Ok(Cell::new(row, coordinate(words[1], usual.col, corner.col)?))
    }

    #[cold]
    fn locate(&mut self, fault: Fault) -> Error {
        let (line, column) = match fault {
            Fault::MissingMark(_) => (self.case_line, 0),
            Fault::OutOfRange(Some(word), _) => (self.lines[self.places[word as usize].unwrap_or(0)], 0),
            Fault::OutOfRange(None, _) | Fault::Surplus { .. } => (self.surplus_line, 0),
            Fault::TooLarge(..) => (self.case_line, 0),
            Fault::NotANumber(_) | Fault::LineGoesOn | Fault::UnknownSymbol | Fault::SecondMark(..) => {
                (self.scanner.line, self.scanner.column())
            }
            _ => (self.scanner.line, 0),
        };
        let between_cases = matches!(fault, Fault::MissingCases(..) | Fault::Surplus { .. });
        let case = if between_cases { 0 } else { self.cases };
        let rest = (0..32).map_while(|ahead| self.scanner.peek(ahead).filter(|&byte| !is_line_end(byte)));
        let (excerpt, format) = (rest.collect(), self.format.clone());
        Error::Input(Box::new(BadInput { case, line, column, excerpt, fault, format }))
    }
}
