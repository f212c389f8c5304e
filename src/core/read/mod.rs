//! From bytes to cases: the framing, and the numbers around each map.

pub mod map;
mod pack;
pub mod scanner;
mod symbols;
mod titles;

use self::map::{MapReader, Size};
use self::scanner::Scanner;
use self::titles::skip_titles;
use super::error::Fault;
use super::format::{Format, Framing, Word};
use super::grid::{Case, Cell, Grid, MAX_SIDE};
use std::io::Read;

/// The numbers of one case, each kind of word at its own index.
#[derive(Default)]
pub struct Numbers {
    values: [Option<i64>; 9],
    pub lines: [u64; 9],
    pub ignored: Vec<i64>,
}

impl Numbers {
    fn set(&mut self, word: Word, value: i64, line: u64) {
        (self.values[word as usize], self.lines[word as usize]) = (Some(value), line);
        if word == Word::Ignored {
            self.ignored.push(value);
        }
    }

    fn get(&self, word: Word) -> Option<i64> {
        self.values[word as usize]
    }

    /// Reads a number for each word, and tells whether their line is known to have ended.
    #[inline(always)]
    pub fn read<R: Read>(&mut self, scanner: &mut Scanner<R>, words: &[Word]) -> Result<bool, Fault> {
        let mut line_ended = true;
        for &word in words {
            let value;
            (value, line_ended) = match scanner.plain_number() {
                Some(plain) => plain,
                None => (scanner.number(Some(word))?, false),
            };
            self.set(word, value, scanner.line - u64::from(line_ended));
        }
        Ok(line_ended)
    }

    /// The side that `word` or `Size` states.
    fn side(&self, word: Word) -> Result<Option<usize>, Fault> {
        let word = if self.get(word).is_some() { word } else { Word::Size };
        match self.get(word) {
            Some(side) if side < 1 => Err(Fault::OutOfRange(Some(word), side)),
            side => Ok(side.map(|side| side.min(MAX_SIDE as i64 + 1) as usize)),
        }
    }
}

pub struct CaseReader<R> {
    pub scanner: Scanner<R>,
    pub map: MapReader,
    pub format: Format,
    pub header: Vec<Word>,
    footer: Vec<Word>,
    pub numbers: Numbers,
    pub announced: Option<u64>,
    pub cases: u64,
    pub case_line: u64,
    /// The line of a title with nothing after it.
    pub stray_title: Option<u64>,
}

impl<R: Read> CaseReader<R> {
    pub fn new(format: &Format, source: R) -> Self {
        CaseReader {
            scanner: Scanner::new(source),
            map: MapReader::new(format),
            format: format.clone(),
            header: format.header.concat(),
            footer: format.footer.concat(),
            numbers: Numbers::default(),
            announced: (format.framing == Framing::One).then_some(1),
            cases: 0,
            case_line: 0,
            stray_title: None,
        }
    }

    /// Overwrites `case` with the next one. It stops after the last without a look at what follows.
    pub fn next_case(&mut self, case: &mut Case) -> Result<bool, Fault> {
        self.numbers.ignored.clear();
        let words_read = if self.cases == 0 { self.start()? } else { 0 };
        if self.announced == Some(self.cases) {
            return Ok(false);
        } else if words_read == 0 && !self.seek(self.header.is_empty(), case.grid.cols)? {
            return self.run_out();
        }
        self.cases += 1;
        self.case_line = self.scanner.line;
        let line_ended = self.numbers.read(&mut self.scanner, &self.header[words_read..])?;
        let (rows, cols) = (self.numbers.side(Word::Rows), self.numbers.side(Word::Cols));
        if (rows.is_err() || cols.is_err()) && self.is_closing_header() {
            self.cases -= 1;
            return self.run_out();
        }
        let size = Size { rows: rows?, cols: cols? };
        if !Grid::fits(size.rows.unwrap_or(0), size.cols.unwrap_or(0)) {
            return Err(Fault::TooLarge);
        }
        self.end_numbers(line_ended)?;
        self.map.read(&mut self.scanner, size, &mut case.grid)?;
        let line_ended = self.numbers.read(&mut self.scanner, &self.footer)?;
        self.end_numbers(line_ended)?;
        let corner = Cell::new(case.grid.rows - 1, case.grid.cols - 1);
        case.start = self.end(0, [Word::StartRow, Word::StartCol], Cell::new(0, 0), corner)?;
        case.goal = self.end(1, [Word::GoalRow, Word::GoalCol], corner, corner)?;
        case.limit = self.numbers.get(Word::Limit).unwrap_or(self.format.limit);
        // A failed read may have cut the map short.
        Ok(self.scanner.failure.is_none())
    }

    /// Reads the count, if there may be one. If it turns out to be the header's first word, gives 1.
    fn start(&mut self) -> Result<usize, Fault> {
        let must_count = self.format.framing == Framing::Count;
        if !self.seek(self.header.is_empty() && !must_count, 0)? {
            return Err(Fault::Empty);
        } else if self.format.takes_count() {
            self.case_line = self.scanner.line;
            let number = self.scanner.number(None)?;
            if !must_count && !self.scanner.end_line()? {
                self.numbers.set(self.header[0], number, self.case_line);
                return Ok(1);
            }
            self.end_numbers(!must_count)?;
            self.announced = Some(number as u64);
            if number < 0 {
                return Err(Fault::OutOfRange(None, number));
            }
        }
        Ok(0)
    }

    /// Goes to the next map or number, and tells whether there is one.
    #[inline(always)]
    fn seek(&mut self, to_map: bool, last_cols: usize) -> Result<bool, Fault> {
        if to_map {
            return Ok(self.map.skip_gap(&mut self.scanner, true)?.is_some());
        } else if self.scanner.available().first().map_or(false, u8::is_ascii_digit) {
            return Ok(true);
        }
        self.stray_title = skip_titles(&mut self.scanner, &self.map.packer.symbols, last_cols)?;
        Ok(self.scanner.peek(0).is_some())
    }

    /// The cases have ended; a count may have promised more.
    fn run_out(&self) -> Result<bool, Fault> {
        self.announced.map_or(Ok(false), |announced| Err(Fault::MissingCases(announced, self.cases)))
    }

    pub fn is_closing_header(&self) -> bool {
        // Where `0` is a symbol, zeros may just as well be a row too many.
        (self.format.framing == Framing::Zeros || self.map.packer.symbols.get(b'0').is_none())
            && self.header.iter().all(|&word| self.numbers.get(word) == Some(0))
    }

    fn end_numbers(&mut self, line_ended: bool) -> Result<(), Fault> {
        if line_ended || self.scanner.end_line()? { Ok(()) } else { Err(Fault::LineGoesOn) }
    }

    /// The start (0) or the goal (1): by its symbol, else by its coordinates, else `usual`.
    #[inline(always)]
    fn end(&self, end: usize, words: [Word; 2], usual: Cell, corner: Cell) -> Result<Cell, Fault> {
        if let Some(symbol) = self.map.packer.symbols.marks[end] {
            return self.map.marks[end].ok_or(Fault::MissingMark(symbol));
        }
        let base = self.format.base as i64;
        let index = |word, usual, last| match self.numbers.get(word) {
            None => Ok(usual),
            Some(value) if value >= base && value - base <= last as i64 => Ok((value - base) as usize),
            Some(value) => Err(Fault::OutOfRange(Some(word), value)),
        };
        Ok(Cell::new(index(words[0], usual.row, corner.row)?, index(words[1], usual.col, corner.col)?))
    }
}
