//! Compares an output with the reference's, token by token and a line at a time.

use super::run::Mistake;
use rescue::cli::quote;
use std::io::{self, BufRead};

/// A mistake on one of the first lines is shown with all that comes before it.
const LINES_IN_VIEW: u64 = 8;
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();
const VERTICAL_TAB: u8 = 0x0b;

pub fn compare(answer: impl BufRead, output: impl BufRead) -> io::Result<Option<Mistake>> {
    let (mut answer, mut output, mut number) = (Tokens::new(answer), Tokens::new(output), 1u64);
    let [expected, found] = loop {
        match [answer.next()?, output.next()?] {
            [None, None] => return Ok(None),
            [expected, found] if expected == found => number += 1,
            different => break different.map(|token| token.map_or("nothing".into(), quote)),
        }
    };
    let is_in_view = answer.line_number <= LINES_IN_VIEW;
    Ok(Some(Mistake {
        description: format!("token {number}: the reference prints {expected}, and the program {found}"),
        case: None,
        offset: if is_in_view { 0 } else { output.line_offset },
        answer_offset: if is_in_view { 0 } else { answer.line_offset },
    }))
}

struct Tokens<R> {
    source: R,
    line: Vec<u8>,
    /// The bytes of `line` that have been read.
    column: usize,
    line_number: u64,
    line_offset: u64,
}

impl<R: BufRead> Tokens<R> {
    fn new(source: R) -> Tokens<R> {
        Tokens { source, line: Vec::new(), column: 0, line_number: 0, line_offset: 0 }
    }

    fn next(&mut self) -> io::Result<Option<&[u8]>> {
        let is_space = |byte: &u8| byte.is_ascii_whitespace() || *byte == VERTICAL_TAB;
        loop {
            let rest = &self.line[self.column..];
            if let Some(spaces) = rest.iter().position(|byte| !is_space(byte)) {
                let start = self.column + spaces;
                self.column = start + rest[spaces..].iter().take_while(|byte| !is_space(byte)).count();
                return Ok(Some(&self.line[start..self.column]));
            } else if !self.read_line()? {
                return Ok(None);
            }
        }
    }

    fn read_line(&mut self) -> io::Result<bool> {
        self.line_offset += self.line.len() as u64;
        self.line_number += 1;
        self.line.clear();
        let length = self.source.read_until(b'\n', &mut self.line)?;
        let has_mark = self.line_number == 1 && self.line.starts_with(BYTE_ORDER_MARK);
        self.column = if has_mark { BYTE_ORDER_MARK.len() } else { 0 };
        Ok(length > 0)
    }
}
