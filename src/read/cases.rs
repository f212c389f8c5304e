//! Finds the cases in a stream, and puts each together from its numbers and its map.

use crate::cpu::Cpu;
use crate::map::cell::Cell;
use crate::map::legend::End;
use crate::map::query::Case;
use crate::map::rules::{Rule, Rules};
use crate::problem::ends::{Place, coordinates};
use crate::problem::format::Format;
use crate::problem::layout::{Framing, Token};
use crate::problem::word::Word;
use crate::read::bit_string::{MAX_PITCH, SmallCase};
use crate::read::builder::{Dimensions, Ends};
use crate::read::fault::Fault;
use crate::read::lenient::ahead::line_ahead;
use crate::read::lenient::lines::{skip_notes, skip_titles};
use crate::read::lenient::spelling::saved_number;
use crate::read::map::MapReader;
use crate::read::numbers::Numbers;
use crate::read::scanner::{Reach, Scanner};
use std::io::Read;

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

pub struct Cases<'a> {
    pub scanner: Scanner<'a>,
    pub format: Format,
    pub numbers: Numbers,
    map: MapReader,
    /// The layers and the limit of a case that does not state them.
    usual_layers: usize,
    usual_limit: i64,
    /// How many cases the count or the framing promises.
    pub announced: Option<u64>,
    /// How many cases have been begun.
    pub count: u64,
    pub case_line: u64,
    /// The line of a title with nothing after it.
    stray_title: Option<u64>,
}

impl<'a> Cases<'a> {
    pub fn new(format: &Format, source: Box<dyn Read + 'a>, cpu: Cpu) -> Cases<'a> {
        let layout = format.layout();
        Cases {
            scanner: Scanner::new(source),
            format: format.clone(),
            numbers: Numbers::new(layout.header(), layout.footer()),
            map: MapReader::new(format, cpu),
            usual_layers: layout.fixed_layers().unwrap_or_default(),
            usual_limit: layout.fixed_limit().unwrap_or_default(),
            announced: (layout.framing() == Framing::One).then_some(1),
            count: 0,
            case_line: 0,
            stray_title: None,
        }
    }

    /// Whether the last map had no stated width, and was laid out as a spreadsheet saves it.
    pub fn was_table(&self) -> bool {
        self.map.syntax.columns.is_table
    }

    /// Overwrites `case` with the next one. After the last, it leaves `case` alone, makes sure that
    /// nothing else follows, and gives false.
    pub fn next(&mut self, case: &mut Case) -> Result<bool, Fault> {
        let first_number = if self.count == 0 { self.read_count()? } else { None };
        if self.announced == Some(self.count) {
            return self.expect_end(true);
        } else if first_number.is_none() && !self.seek_case()? {
            return self.run_out();
        }
        self.count += 1;
        self.case_line = self.scanner.line();
        let has_line_ended = self.numbers.read_header(&mut self.scanner, first_number)?;
        let size = match self.stated_size() {
            Err(_) if self.is_closing_header() => {
                self.count -= 1;
                return self.run_out();
            }
            size => size?,
        };
        self.read_body(size, has_line_ended, case)?;
        // A failed read may have cut the map short.
        Ok(!self.scanner.has_failed())
    }

    /// The next case, if it is not the first, has a strict header and at most `most_bytes` of map, and is all
    /// in the buffer. Its map is not yet checked. The format must be one that has
    /// [`Models`](super::bit_string::Models).
    #[inline(always)]
    pub fn peek_small(&mut self, most_bytes: usize) -> Option<SmallCase<'_>> {
        if self.count == 0 || self.announced == Some(self.count) {
            return None;
        }
        let header = self.numbers.peek_strict_header(&self.scanner)?;
        let side = |word: Word| self.numbers.get(word).or(self.numbers.get(Word::Size)).unwrap_or(0) as u64;
        let (rows, cols) = (side(Word::Rows), side(Word::Cols));
        if !(1..most_bytes as u64).contains(&rows) || !(1..MAX_PITCH as u64).contains(&cols) {
            return None;
        }
        let (rows, cols, text) = (rows as usize, cols as usize, &self.scanner.padded()[header.0..]);
        let pitch = cols + 1 + usize::from(text[cols] == b'\r');
        if pitch > MAX_PITCH || rows * pitch > most_bytes.min(self.scanner.available().len() - header.0) {
            return None;
        }
        let mut ends = [None; 2];
        for (cell, end) in ends.iter_mut().zip([End::Start, End::Goal]) {
            if self.format.place(end).symbol().is_none() {
                *cell = Some(self.end(end, None, Cell::new(rows - 1, cols - 1)).ok()?);
            }
        }
        Some(SmallCase { text, rows, cols, pitch, limit: self.limit(), ends, header })
    }

    /// Goes past the case that was peeked at, which has this many `bytes` and `lines`.
    #[inline(always)]
    pub fn skip(&mut self, bytes: usize, lines: usize) {
        (self.count, self.case_line) = (self.count + 1, self.scanner.line());
        self.scanner.advance_lines(bytes, lines);
    }

    #[inline(always)]
    fn limit(&self) -> i64 {
        self.numbers.get(Word::Limit).map_or(self.usual_limit, |stated| self.format.layout().limit_of(stated))
    }

    /// The map, the footer, and what they say of the query.
    #[inline(always)]
    fn read_body(&mut self, size: Dimensions, has_line_ended: bool, case: &mut Case) -> Result<(), Fault> {
        let (rows, cols) = (size.rows.unwrap_or(0), size.cols.unwrap_or(0));
        check_size(self.rules()?, size.layers, rows, cols)?;
        self.end_numbers(has_line_ended)?;
        let ends = if self.format.layout().has_map() {
            self.map.read(&mut self.scanner, size, &mut case.grid)?
        } else {
            case.grid.open_all(size.layers, rows, cols);
            Ends::default()
        };
        let has_line_ended = self.numbers.read_footer(&mut self.scanner)?;
        self.end_numbers(has_line_ended)?;
        let grid = &case.grid;
        case.rules = self.rules()?;
        check_size(case.rules, grid.layers(), grid.rows(), grid.cols())?;
        case.start = self.end(End::Start, ends.start, grid.last_cell())?;
        case.goal = self.end(End::Goal, ends.goal, grid.last_cell())?;
        case.limit = self.limit();
        if self.format.legend().keeps_synonyms {
            self.numbers.ignored().clone_into(&mut case.numbers);
        }
        Ok(())
    }

    /// Reads the count, if there may be one. If it turns out to be the header's first number, gives that.
    #[cold]
    fn read_count(&mut self) -> Result<Option<i64>, Fault> {
        if line_ahead(&mut self.scanner, BYTE_ORDER_MARK.len()) == BYTE_ORDER_MARK {
            self.scanner.advance_wide(BYTE_ORDER_MARK.len(), 0);
        }
        let layout = self.format.layout();
        let (must_count, may_count) = (layout.framing() == Framing::Count, layout.takes_count());
        if !(if must_count { self.seek_number()? } else { self.seek_case()? }) {
            return Err(self.stray_title.map_or(Fault::Empty, |line| self.surplus(line)));
        }
        let begins_with_word = matches!(self.numbers.header().first(), Some(Token::Literal(_)));
        let is_at_digit = self.scanner.peek(0).is_some_and(|byte| byte.is_ascii_digit());
        if !may_count || (!must_count && begins_with_word && !is_at_digit) {
            return Ok(None);
        }
        self.case_line = self.scanner.line();
        let (number, has_line_ended) =
            self.scanner.number(None).or_else(|fault| saved_number(&mut self.scanner, fault))?;
        if !has_line_ended && !self.scanner.end_line()? {
            return if must_count || begins_with_word { Err(Fault::LineGoesOn) } else { Ok(Some(number)) };
        }
        self.announced = Some(u64::try_from(number).map_err(|_| Fault::OutOfRange(None, number))?);
        Ok(None)
    }

    /// Goes to the start of the next case, and returns whether there is one.
    #[inline(always)]
    fn seek_case(&mut self) -> Result<bool, Fault> {
        match self.numbers.header().first() {
            Some(Token::Number(_)) => self.seek_number(),
            Some(Token::Literal(_)) => Ok(self.skip_to_data()?.is_some()),
            None => skip_notes(&mut self.scanner, self.format.legend()),
        }
    }

    /// Skips blanks and notes, and returns the byte after them.
    fn skip_to_data(&mut self) -> Result<Option<u8>, Fault> {
        skip_notes(&mut self.scanner, self.format.legend())?;
        self.scanner.skip_blanks(Reach::AnyLine)
    }

    #[inline(always)]
    fn seek_number(&mut self) -> Result<bool, Fault> {
        if self.scanner.available().first().is_some_and(u8::is_ascii_digit) {
            return Ok(true);
        }
        self.stray_title = skip_titles(&mut self.scanner, self.format.legend())?;
        Ok(self.scanner.peek(0).is_some())
    }

    /// The cases have ended, though a count may have promised more.
    fn run_out(&mut self) -> Result<bool, Fault> {
        match (self.announced, self.stray_title) {
            (Some(announced), _) => Err(Fault::MissingCases(announced, self.count)),
            (None, Some(line)) => Err(self.surplus(line)),
            (None, None) => self.expect_end(false),
        }
    }

    /// Only blanks and notes may be left, and a header of zeros if `may_close`.
    #[cold]
    fn expect_end(&mut self, may_close: bool) -> Result<bool, Fault> {
        let Some(next) = self.skip_to_data()? else { return Ok(false) };
        let line = self.scanner.line();
        let is_closed = may_close
            && next == b'0'
            && !self.numbers.header().is_empty()
            && self.numbers.read_header(&mut self.scanner, None).is_ok()
            && self.is_closing_header();
        if is_closed { self.expect_end(false) } else { Err(self.surplus(line)) }
    }

    fn surplus(&mut self, line: u64) -> Fault {
        self.case_line = line;
        Fault::Surplus {
            cases: self.count,
            announced: self.announced.is_some() && self.format.layout().takes_count(),
        }
    }

    fn is_closing_header(&self) -> bool {
        if self.format.layout().framing() == Framing::Zeros {
            return self.numbers.get(Word::Rows).or(self.numbers.get(Word::Size)) == Some(0);
        }
        // Where `0` is a symbol, zeros may just as well be a row too many.
        !self.format.legend().has(b'0') && self.numbers.is_all_zeros()
    }

    #[inline(always)]
    fn end_numbers(&mut self, has_line_ended: bool) -> Result<(), Fault> {
        if has_line_ended || self.scanner.end_line()? { Ok(()) } else { Err(Fault::LineGoesOn) }
    }

    #[inline(always)]
    fn stated_size(&self) -> Result<Dimensions, Fault> {
        let numbers = &self.numbers;
        let (layers, both) = (numbers.side(Word::Layers)?, numbers.side(Word::Size)?);
        let (rows, cols) = (numbers.side(Word::Rows)?.or(both), numbers.side(Word::Cols)?.or(both));
        Ok(Dimensions { layers: layers.unwrap_or(self.usual_layers), rows, cols })
    }

    #[inline(always)]
    fn rules(&self) -> Result<Rules, Fault> {
        match self.numbers.get(Word::Breaks) {
            None => Ok(self.format.rules()),
            Some(breaks) if breaks < 0 => Err(Fault::OutOfRange(Some(Word::Breaks), breaks)),
            Some(breaks) => {
                Ok(self.format.rules().with(Rule::Breaks(breaks.try_into().unwrap_or(usize::MAX))))
            }
        }
    }

    /// The cell of `end`, whose symbol was seen at `shown`. An end that is not a single cell gets the map's
    /// first cell.
    #[inline(always)]
    fn end(&self, end: End, shown: Option<Cell>, last: Cell) -> Result<Cell, Fault> {
        match self.format.place(end) {
            Place::Symbol(symbol) => shown.ok_or(Fault::MissingMark(symbol)),
            Place::Coordinates => {
                let [row, col] = coordinates(end);
                Ok(Cell::new(self.coordinate(row, last.row + 1)?, self.coordinate(col, last.col + 1)?))
            }
            Place::Fixed(cell) if cell.row <= last.row && cell.col <= last.col => Ok(cell),
            Place::Fixed(_) => Err(Fault::EndOffMap(end)),
            Place::Corner if end == End::Goal => Ok(last),
            _ => Ok(Cell::default()),
        }
    }

    fn coordinate(&self, word: Word, side: usize) -> Result<usize, Fault> {
        let value = self.numbers.get(word).unwrap_or_default();
        let index =
            usize::try_from(value).ok().and_then(|value| value.checked_sub(self.format.layout().base()));
        index.filter(|&index| index < side).ok_or(Fault::OutOfRange(Some(word), value))
    }
}

#[inline(always)]
fn check_size(rules: Rules, layers: usize, rows: usize, cols: usize) -> Result<(), Fault> {
    if rules.fits(layers, rows, cols) {
        Ok(())
    } else {
        Err(Fault::TooLarge(rules.max_cells(layers, rows, cols)))
    }
}
