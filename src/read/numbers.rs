//! The numbers and the literal words before and after a map.

use crate::map::grid::MAX_SIDE;
use crate::problem::layout::{Token, numbers};
use crate::problem::word::Word;
use crate::read::digits::leading_number;
use crate::read::fault::Fault;
use crate::read::lenient::code::footer::{is_at_name, read_named_numbers};
use crate::read::lenient::spelling::saved_number;
use crate::read::scanner::{Reach, Scanner};
use std::ops::Range;

/// A number of the header, the lines before its own, and the byte after it.
struct StrictNumber {
    word: Word,
    line: u64,
    after: u8,
}

/// What the current case has stated.
pub struct Numbers {
    /// The header's, then the footer's.
    tokens: Vec<Token>,
    header_length: usize,
    /// The header as a strict file has it. This is empty if the header has literal words or ignored numbers.
    strict: Vec<StrictNumber>,
    /// By word, its value and the line that it was on.
    values: [Option<i64>; Word::ALL.len()],
    lines: [u64; Word::ALL.len()],
    ignored: Vec<i64>,
}

impl Numbers {
    pub fn new(header: &[Vec<Token>], footer: &[Vec<Token>]) -> Numbers {
        Numbers {
            tokens: [header.concat(), footer.concat()].concat(),
            header_length: header.iter().map(Vec::len).sum(),
            strict: strict(header).unwrap_or_default(),
            values: Default::default(),
            lines: Default::default(),
            ignored: Vec::new(),
        }
    }

    pub fn header(&self) -> &[Token] {
        &self.tokens[..self.header_length]
    }

    pub fn get(&self, word: Word) -> Option<i64> {
        self.values[word as usize]
    }

    /// The line that `word` was on.
    pub fn line(&self, word: Word) -> u64 {
        self.lines[word as usize]
    }

    /// The values of [`Word::Ignored`], in order.
    pub fn ignored(&self) -> &[i64] {
        &self.ignored
    }

    /// Reads the header, and returns whether its last line is known to have ended. `first` is its first
    /// number, if that has been read already on the current line.
    #[inline(always)]
    pub fn read_header(&mut self, scanner: &mut Scanner, first: Option<i64>) -> Result<bool, Fault> {
        self.ignored.clear();
        // It may stand in the footer, and the last case's must not count against this one's size.
        self.values[Word::Breaks as usize] = None;
        if first.is_none()
            && let Some((bytes, lines)) = self.peek_strict_header(scanner)
        {
            scanner.advance_lines(bytes, lines);
            return Ok(true);
        }
        self.read_any_header(scanner, first)
    }

    /// Takes the values of a header that is in the buffer and in its strict form, and gives its bytes and its
    /// lines.
    #[inline(always)]
    pub fn peek_strict_header(&mut self, scanner: &Scanner) -> Option<(usize, usize)> {
        /// A longer header is read the other way. Within it, no number can be too long.
        const WINDOW: usize = 128;
        let (last, first_line) = (self.strict.last()?, scanner.line());
        let (text, mut passed) = (&scanner.padded()[..2 * WINDOW], 0);
        for &StrictNumber { word, line, after } in &self.strict {
            let (value, length) = leading_number(&text[passed % WINDOW..]);
            passed += length + 1;
            if length == 0 || passed >= WINDOW {
                return None;
            } else if text[passed - 1] != after {
                (text[passed - 1..=passed] == [b'\r', after] && after == b'\n').then_some(())?;
                passed += 1;
            }
            (self.values[word as usize], self.lines[word as usize]) = (Some(value), first_line + line);
        }
        (passed <= scanner.available().len()).then_some((passed, last.line as usize + 1))
    }

    #[inline(never)]
    fn read_any_header(&mut self, scanner: &mut Scanner, first: Option<i64>) -> Result<bool, Fault> {
        if let (Some(value), Some(&Token::Number(word))) = (first, self.tokens.first()) {
            self.set(word, value, scanner.line());
        }
        self.read(scanner, usize::from(first.is_some())..self.header_length)
    }

    /// As `read_header`, for the footer.
    #[inline(always)]
    pub fn read_footer(&mut self, scanner: &mut Scanner) -> Result<bool, Fault> {
        if self.tokens.len() == self.header_length { Ok(true) } else { self.read_any_footer(scanner) }
    }

    fn read_any_footer(&mut self, scanner: &mut Scanner) -> Result<bool, Fault> {
        let places = self.header_length..self.tokens.len();
        let is_at_digit = scanner.available().first().is_some_and(u8::is_ascii_digit);
        if !is_at_digit && matches!(self.tokens[places.start], Token::Number(_)) {
            scanner.skip_blanks(Reach::AnyLine)?;
            if is_at_name(scanner) {
                let words: Vec<Word> = numbers(&[self.tokens[places].to_vec()]).collect();
                read_named_numbers(scanner, &words, |word, value, line| self.set(word, value, line))?;
                return Ok(false);
            }
        }
        self.read(scanner, places)
    }

    /// Whether every number of the header is 0.
    pub fn is_all_zeros(&self) -> bool {
        self.header().iter().all(|token| !matches!(token, Token::Number(word) if self.get(*word) != Some(0)))
    }

    /// The side that `word` states, if it is there. One past the limit stands for any that is too long.
    #[inline(always)]
    pub fn side(&self, word: Word) -> Result<Option<usize>, Fault> {
        match self.get(word) {
            Some(side) if side < 1 => Err(Fault::OutOfRange(Some(word), side)),
            side => Ok(side.map(|side| side.min(MAX_SIDE as i64 + 1) as usize)),
        }
    }

    fn set(&mut self, word: Word, value: i64, line: u64) {
        (self.values[word as usize], self.lines[word as usize]) = (Some(value), line);
        if word == Word::Ignored {
            self.ignored.push(value);
        }
    }

    fn read(&mut self, scanner: &mut Scanner, places: Range<usize>) -> Result<bool, Fault> {
        let mut has_line_ended = true;
        for place in places {
            has_line_ended = match self.tokens[place] {
                Token::Number(word) => {
                    let (value, ends_line) =
                        scanner.number(Some(word)).or_else(|fault| saved_number(scanner, fault))?;
                    self.set(word, value, scanner.line() - u64::from(ends_line));
                    ends_line
                }
                Token::Literal(ref text) => skip_literal(scanner, text, place).map(|()| false)?,
            };
        }
        Ok(has_line_ended)
    }
}

fn strict(header: &[Vec<Token>]) -> Option<Vec<StrictNumber>> {
    let mut numbers = Vec::new();
    for (tokens, line) in header.iter().zip(0..) {
        for (index, token) in tokens.iter().enumerate() {
            let &Token::Number(word) = token else { return None };
            numbers.push(StrictNumber {
                word,
                line,
                after: if index + 1 < tokens.len() { b' ' } else { b'\n' },
            });
        }
    }
    numbers.iter().all(|number| number.word != Word::Ignored).then_some(numbers)
}

/// Whether the next word is `text`, in either case.
fn is_at_literal(scanner: &mut Scanner, text: &str) -> bool {
    let stands =
        |(at, byte): (usize, u8)| scanner.peek(at).is_some_and(|found| found.eq_ignore_ascii_case(&byte));
    text.bytes().enumerate().all(stands) && scanner.ends_token(text.len())
}

#[inline(never)]
fn skip_literal(scanner: &mut Scanner, text: &str, place: usize) -> Result<(), Fault> {
    scanner.skip_blanks(Reach::AnyLine)?;
    if !is_at_literal(scanner, text) {
        return Err(Fault::MissingLiteral(place));
    }
    scanner.advance(text.len());
    Ok(())
}
