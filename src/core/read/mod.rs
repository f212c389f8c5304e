//! From bytes to cases: the framing, and the numbers around each map.

pub mod map;
mod pack;
pub mod scanner;
mod symbols;
mod titles;

use self::map::{MapReader, Size};
use self::scanner::Scanner;
use super::error::Fault;
use super::format::{Format, Framing, Word};
use super::grid::{Case, Cell, Grid, MAX_SIDE};

use std::io::Read;

pub struct CaseReader<R> {
    pub scanner: Scanner<R>,
    pub map: MapReader,
    pub format: Format,
    /// The header's words, then the footer's; the numbers last read for them; and their lines.
    words: Vec<Word>,
    pub numbers: Vec<i64>,
    pub lines: Vec<u64>,
    pub header_length: usize,
    /// Where each kind of word stands among `words`. `Size` counts as `Rows` and as `Cols`.
    pub places: [Option<usize>; 9],
    /// The first number of the input, if it turned out not to be a count.
    held: Option<i64>,
    pub announced: Option<u64>,
    pub cases: u64,
    pub case_line: u64,
    /// The line of a title with nothing after it.
    pub stray_title: Option<u64>,
}

impl<R: Read> CaseReader<R> {
    pub fn new(format: &Format, source: R) -> Self {
        let words: Vec<Word> = format.words().collect();
        let mut places = [None; 9];
        for (place, &word) in words.iter().enumerate() {
            places[word as usize] = Some(place);
            if word == Word::Size {
                places[Word::Rows as usize] = Some(place);
                places[Word::Cols as usize] = Some(place);
            }
        }
        CaseReader {
            scanner: Scanner::new(source),
            map: MapReader::new(format),
            format: format.clone(),

            numbers: vec![0; words.len()],
            lines: vec![0; words.len()],
            words,
            header_length: format.header.iter().map(Vec::len).sum(),
            places,
            held: None,
            announced: None,
            cases: 0,
            case_line: 0,
            stray_title: None,
        }
    }

    /// Overwrites `case` with the next one. It stops after the last without a look at what follows.
    #[inline]
    pub fn next_case(&mut self, case: &mut Case) -> Result<bool, Fault> {
        if self.cases == 0 {
            self.start()?;
        }
        if self.announced == Some(self.cases) {
            return Ok(false);
        }
        if self.held.is_none() && !self.seek_case()? {
            return self.run_out();
        }
        self.cases += 1;
        self.case_line = self.scanner.line;
        let line_ended = self.read_numbers(0, self.header_length)?;
        if self.numbers[..self.header_length].first() == Some(&0) && self.is_closing_header() {
            self.cases -= 1;
            return self.run_out();
        }
        let size = self.size()?;
        self.end_numbers(line_ended)?;
        self.map.read(&mut self.scanner, size, &mut case.grid)?;
        if self.words.len() > self.header_length {
            let line_ended = self.read_numbers(self.header_length, self.words.len())?;
            self.end_numbers(line_ended)?;
        }
        let corner = Cell::new(case.grid.rows - 1, case.grid.cols - 1);
        case.start = self.end(0, [Word::StartRow, Word::StartCol], Cell::new(0, 0), corner)?;
        case.goal = self.end(1, [Word::GoalRow, Word::GoalCol], corner, corner)?;
        case.limit = self.value(Word::Limit).unwrap_or(self.format.limit);
        // A failed read may have cut the map short.
        Ok(self.scanner.failure.is_none())
    }

    /// Reads the count, if there is one.
    fn start(&mut self) -> Result<(), Fault> {
        let counted = self.format.framing == Framing::Count;
        let has_data = if counted { self.skip_titles()? } else { self.seek_case()? };
        if !has_data {
            return Err(Fault::Empty);
        }
        if self.format.framing == Framing::One {
            self.announced = Some(1);
        } else if self.format.takes_count() {
            self.case_line = self.scanner.line;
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
        let first_line = self.scanner.skip_blanks(true, |_| false)?.map(|_| self.scanner.line);
        let has_data = titles::skip(&mut self.scanner, &self.map.packer.symbols)?;
        self.stray_title = first_line.filter(|_| !has_data);
        Ok(has_data)
    }

    /// The cases have ended; a count may have promised more.
    fn run_out(&self) -> Result<bool, Fault> {
        match self.announced {
            Some(announced) => Err(Fault::MissingCases(announced, self.cases)),
            None => Ok(false),
        }
    }

    pub fn is_closing_header(&self) -> bool {
        // Where `0` is a symbol, zeros may just as well be a row too many.
        let unambiguous = self.value(Word::Rows).is_some() && self.map.packer.symbols.get(b'0').is_none();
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
    pub fn read_numbers(&mut self, from: usize, to: usize) -> Result<bool, Fault> {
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
        if let Some(symbol) = self.map.packer.symbols.marks[end] {
            return self.map.marks[end].ok_or(Fault::MissingMark(symbol));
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
}
