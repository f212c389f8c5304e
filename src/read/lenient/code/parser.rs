//! A recursive descent parser for nested lists. A string or a list of cells is a row, and a list of rows is
//! a layer.

use crate::map::legend::Legend;
use crate::read::builder::Dimensions;
use crate::read::fault::Fault;
use crate::read::lenient::ahead::{line_ahead, skip_text, skip_word};
use crate::read::lenient::buffer::RowBuffer;
use crate::read::lenient::code::footer::is_at_name;
use crate::read::lenient::code::words::{self, BRACKETS, MAX_CODE, SUFFIX, WRAPPERS};
use crate::read::lenient::lines::seek_line;
use crate::read::lenient::separators::Gap;
use crate::read::lenient::spelling::{MAX_SPELLING, bare_cell, escape_length, is_quote, quoted_cell};
use crate::read::lenient::syntax::MapLayout;
use crate::read::scanner::{Reach, Scanner};

/// The most brackets that may be open.
const MAX_DEPTH: usize = 8;
/// The most comments between two values.
const MAX_COMMENTS: usize = 1 << 16;

/// What a value stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Level {
    Cell,
    Row,
    Layer,
    Layers,
}

struct Parser<'a, 'source, 'legend> {
    scanner: &'a mut Scanner<'source>,
    legend: &'legend Legend,
    buffer: RowBuffer<'legend>,
    /// The brackets that are open.
    depth: usize,
}

/// Reads a map from the start of its first line to the end of its last, or to its named numbers.
pub fn read_code<'a>(
    scanner: &mut Scanner,
    legend: &'a Legend,
    size: Dimensions,
    layout: MapLayout,
) -> Result<RowBuffer<'a>, Fault> {
    let mut parser = Parser { scanner, legend, buffer: RowBuffer::new(legend, size), depth: 0 };
    let mut level = Level::Row;
    while !parser.buffer.is_full() {
        let may_end = parser.buffer.size().rows.is_none() && parser.buffer.rows() > 0;
        if seek_line(parser.scanner, legend, !(may_end && layout.ends_at_blank_line))? {
            level = parser.statement()?;
            parser.end_statement(layout.has_footer)?;
        } else if may_end {
            parser.buffer.end_layer()?;
        } else {
            return Err(Fault::MissingRows(parser.buffer.rows()));
        }
    }
    // A lone list could be a row, a column or a whole map without its line breaks.
    let is_lone_list = level == Level::Row && parser.buffer.rows() == 1 && size.cols.is_none();
    if is_lone_list { Err(Fault::UnclearRows) } else { Ok(parser.buffer) }
}

impl Parser<'_, '_, '_> {
    /// A value that stands in no list, with its name. Only whole layers may have a name.
    fn statement(&mut self) -> Result<Level, Fault> {
        let begins_layer = self.buffer.is_between_layers();
        self.scanner.skip_blanks(Reach::ThisLine)?;
        let line = line_ahead(self.scanner, MAX_CODE);
        let name = words::name_length(line).filter(|_| begins_layer);
        let mut sizes = words::declared_sizes(&line[..name.unwrap_or(0)]);
        if sizes.is_empty() && self.buffer.size().cols == Some(1) {
            // `["S", "P"]` is then a list of rows.
            sizes = vec![None, Some(1)];
        }
        if let Some(length) = name {
            skip_text(self.scanner, length);
            self.skip_space(false)?;
        }
        let level = self.value(&sizes, false)?;
        if level != Level::Row && !begins_layer {
            return Err(Fault::UnclearRows);
        } else if name.is_some() {
            self.buffer.end_layer()?;
        }
        Ok(level)
    }

    fn end_statement(&mut self, has_footer: bool) -> Result<(), Fault> {
        self.scanner.skip_blanks(Reach::ThisLine)?;
        if is_at_name(self.scanner) {
            return if has_footer && self.buffer.is_full() { Ok(()) } else { Err(Fault::NoFooter) };
        }
        self.skip_comment(false)?;
        if self.scanner.end_line()? { Ok(()) } else { Err(Fault::UnknownCode) }
    }

    /// `sizes` are the declared lengths of this value and of the lists in it.
    fn value(&mut self, sizes: &[Option<usize>], may_be_cell: bool) -> Result<Level, Fault> {
        let prefix = words::prefix_length(line_ahead(self.scanner, MAX_SPELLING));
        if prefix > 0 {
            self.scanner.advance(prefix);
            self.skip_space(false)?;
        }
        let (legend, text) = (self.legend, line_ahead(self.scanner, MAX_SPELLING));
        let stands = |word: &str| text.starts_with(word.as_bytes()) && !legend.has(text[word.len() - 1]);
        let (symbol, length) = if let Some(cell) = quoted_cell(text, legend).filter(|_| may_be_cell) {
            cell
        } else if let Some(&quote) = text.first().filter(|&&first| is_quote(first, legend)) {
            return self.string(quote);
        } else if let Some((opener, closer)) = BRACKETS.into_iter().find(|pair| stands(pair.0)) {
            return self.nested(opener, |parser| parser.list(closer, sizes));
        } else if let Some(wrapper) = WRAPPERS.into_iter().find(|wrapper| stands(wrapper)) {
            return self.nested(wrapper, |parser| parser.wrapped(b')', sizes));
        } else if !may_be_cell || prefix > 0 || b" ,;".iter().any(|&byte| legend.has(byte)) {
            // Where a separator is a symbol, only quotes can show what is a cell.
            return Err(Fault::UnknownCode);
        } else {
            match (bare_cell(text, legend, b'.', true), text) {
                (Ok((_, length)), _) if text.get(length).is_some_and(u8::is_ascii_digit) => {
                    return Err(Fault::UnknownNumber);
                }
                (Err(_), [b'a'..=b'z' | b'A'..=b'Z', b'a'..=b'z', ..]) => return Err(Fault::UnknownCode),
                (cell, _) => cell?,
            }
        };
        self.buffer.push(symbol)?;
        self.scanner.advance(length);
        Ok(Level::Cell)
    }

    /// Skips `opener`, and lets `read` take what follows up to the closing bracket.
    fn nested(
        &mut self,
        opener: &str,
        read: impl FnOnce(&mut Self) -> Result<Level, Fault>,
    ) -> Result<Level, Fault> {
        if self.depth == MAX_DEPTH {
            return Err(Fault::UnknownCode);
        }
        self.scanner.advance(opener.len());
        self.depth += 1;
        self.skip_space(true)?;
        let level = read(self)?;
        self.depth -= 1;
        Ok(level)
    }

    /// The one value in a call or in a JSON object.
    fn wrapped(&mut self, closer: u8, sizes: &[Option<usize>]) -> Result<Level, Fault> {
        self.skip_space(false)?;
        let level = self.value(sizes, false)?;
        self.scanner.skip_blanks(Reach::AnyLine)?;
        let dtype = words::dtype_length(line_ahead(self.scanner, MAX_SPELLING));
        self.scanner.advance(dtype);
        self.skip_space(false)?;
        if self.close(closer)? { Ok(level) } else { Err(Fault::UnknownCode) }
    }

    fn list(&mut self, closer: u8, sizes: &[Option<usize>]) -> Result<Level, Fault> {
        if let Some(key) =
            words::key_length(line_ahead(self.scanner, MAX_SPELLING)).filter(|_| closer == b'}')
        {
            skip_text(self.scanner, key);
            return self.wrapped(closer, sizes);
        }
        // C lets the rows of `int maze[5][5]` go without braces.
        let width = if let [_, width] = *sizes { width } else { None };
        let (mut held, mut count, first_row) = (None, 0, self.buffer.rows());
        while !self.close(closer)? {
            let level = self.value(sizes.get(1..).unwrap_or_default(), true)?;
            if *held.get_or_insert(level) != level || level == Level::Layers {
                return Err(Fault::UnclearRows);
            } else if level == Level::Cell && Some(self.buffer.row_length()) == width {
                self.buffer.end_row()?;
            }
            count += 1;
            self.skip_separator(level == Level::Cell)?;
        }
        if held.is_none() || self.buffer.row_length() > 0 {
            self.buffer.end_row()?;
        }
        let rows = self.buffer.rows() - first_row;
        let level = match held {
            None | Some(Level::Cell) if rows == 1 => Level::Row,
            Some(Level::Layer) => Level::Layers,
            _ => self.buffer.end_layer().map(|()| Level::Layer)?,
        };
        // C fills the rest of a short list with zeros, which would be cells too.
        let found = if held == Some(Level::Cell) && width.is_some() { rows } else { count };
        match sizes.first() {
            Some(&Some(declared)) if declared != found && self.legend.has(b'0') => {
                Err(Fault::DeclaredSize(declared, found))
            }
            _ => Ok(level),
        }
    }

    /// A string is one row.
    fn string(&mut self, quote: u8) -> Result<Level, Fault> {
        if line_ahead(self.scanner, 3) == [quote; 3] {
            return Err(Fault::UnknownCode);
        }
        self.scanner.advance(1);
        let mut separator = None;
        loop {
            let (is_first, text) = (self.buffer.row_length() == 0, line_ahead(self.scanner, MAX_SPELLING));
            match text {
                [] => return Err(Fault::Unclosed(quote.into())),
                [first, ..] if *first == quote => break,
                [b'\\', b'n' | b'r', ..] => return Err(Fault::UnknownCode),
                _ => {}
            }
            // Only a gap between two cells is a separator. Any other would be a cell.
            let gap = Gap::at(text, self.legend);
            let is_separator = !is_first && !self.legend.has(b' ') && text.get(gap.length) != Some(&quote);
            let gap = if is_separator { gap } else { Gap::default() };
            let start = gap.length + escape_length(&text[gap.length..]);
            let cell = bare_cell(&text[start..], self.legend, b'.', is_first || gap.length > 0);
            let (symbol, length) = cell.inspect_err(|_| skip_text(self.scanner, start))?;
            if !is_first {
                gap.check(&mut separator)?;
            }
            skip_text(self.scanner, start);
            self.buffer.push(symbol)?;
            self.scanner.advance(length);
        }
        self.scanner.advance(1);
        skip_word(self.scanner, SUFFIX);
        self.buffer.end_row().map(|()| Level::Row)
    }

    /// Skips `closer` if it comes next, and returns whether it did.
    fn close(&mut self, closer: u8) -> Result<bool, Fault> {
        match self.scanner.peek(0) {
            Some(next) if next == closer => self.scanner.advance(1),
            Some(b',') => return Err(Fault::EmptyCell),
            Some(next) if self.legend.has(next) || !b"]})`".contains(&next) => return Ok(false),
            _ => return Err(Fault::Unclosed(closer.into())),
        }
        Ok(true)
    }

    /// A comma or white space must follow a value, unless its list ends there.
    fn skip_separator(&mut self, may_be_cell: bool) -> Result<(), Fault> {
        let value_end = self.scanner.offset();
        self.skip_space(may_be_cell)?;
        if skip_word(self.scanner, ",") {
            self.skip_space(may_be_cell)?;
        }
        let is_separated = self.scanner.offset() > value_end;
        let ends_list = self.scanner.peek(0).is_none_or(|next| b"]})".contains(&next));
        if is_separated || ends_list { Ok(()) } else { Err(Fault::UnknownCode) }
    }

    /// Skips white space and comments, but no comma or semicolon.
    fn skip_space(&mut self, may_be_cell: bool) -> Result<(), Fault> {
        for _ in 0..MAX_COMMENTS {
            let next = self.scanner.skip_blanks_but(Reach::AnyLine, |byte| b",;".contains(&byte))?;
            if !matches!(next, Some(b'#' | b'/')) || !self.skip_comment(may_be_cell)? {
                return Ok(());
            }
        }
        Err(Fault::Endless)
    }

    /// Returns whether there was one.
    fn skip_comment(&mut self, may_be_cell: bool) -> Result<bool, Fault> {
        match words::comment_length(line_ahead(self.scanner, MAX_CODE), self.legend, may_be_cell) {
            None => return Ok(false),
            Some(MAX_CODE) => return Err(Fault::Endless),
            Some(length) => skip_text(self.scanner, length),
        }
        Ok(true)
    }
}
