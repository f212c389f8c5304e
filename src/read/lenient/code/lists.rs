//! Finds the rows and layers in source code.
//!
//! ```text
//! [[0, 1], [1, 0]]     a list in a list is a row, on however many lines
//! [0 1; 1 0]           in an outermost list, a semicolon or a line end ends a row
//! ["S.", ".P"]         a string is a row, unless it is one cell
//! ```
//!
//! A list that holds rows is a layer, so it must close where one ends.

use crate::map::legend::{Legend, Symbol};
use crate::read::builder::Dimensions;
use crate::read::fault::Fault;
use crate::read::lenient::ahead::pass_text;
use crate::read::lenient::buffer::RowBuffer;
use crate::read::lenient::code::preamble::{Declared, pass_preamble};
use crate::read::lenient::code::strings::read_string;
use crate::read::lenient::code::tokens::{After, Token, peek_token};
use crate::read::scanner::Scanner;

/// The most brackets that may be open.
const MAX_DEPTH: usize = 16;
/// The most tokens in a row that add nothing to the map.
const MAX_IDLE: usize = 1 << 16;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Holds {
    #[default]
    Nothing,
    Cells,
    Strings,
    Lists,
}

/// An open bracket, or the current line outside all of them.
#[derive(Clone, Copy, Default)]
struct List {
    closer: u8,
    makes_list: bool,
    holds: Holds,
    first_row: usize,
}

/// How the cells of the current row are written.
#[derive(Default)]
struct Row {
    has_bare: bool,
    has_touching: bool,
    has_apart: bool,
    has_semicolons: bool,
}

struct Lists<'a> {
    buffer: RowBuffer<'a>,
    declared: Declared,
    /// Bare cells could not be told from the code round them.
    needs_quotes: bool,
    /// The line, and then each open bracket.
    open: Vec<List>,
    row: Row,
    /// The last row would be something else if it were the only one: a column, or a flattened map.
    is_doubtful: bool,
}

/// Reads a map from its first bracket or quote to the end of its last line.
pub fn read_code<'a>(
    scanner: &mut Scanner,
    legend: &'a Legend,
    size: Dimensions,
    declared: Declared,
    heeds_blank_lines: bool,
) -> Result<RowBuffer<'a>, Fault> {
    let mut lists = Lists {
        buffer: RowBuffer::new(legend, size),
        declared,
        needs_quotes: b" ,;".iter().any(|&byte| legend.has(byte)),
        open: vec![List { makes_list: true, ..List::default() }],
        row: Row::default(),
        is_doubtful: false,
    };
    let (mut after, mut is_blank_line, mut idle) = (After::Start, false, 0);
    while idle < MAX_IDLE {
        let (token, length) = peek_token(scanner, legend, after)?;
        let is_outside = lists.open.len() == 1;
        match token {
            Token::Text => {
                lists.begin_string().and_then(|()| read_string(scanner, legend, &mut lists.buffer))?
            }
            Token::InputEnd if !is_outside => {
                return Err(Fault::Unclosed(lists.open[lists.open.len() - 1].closer.into()));
            }
            Token::LineEnd | Token::InputEnd => {
                lists.end_line()?;
                if is_outside && (token == Token::InputEnd || (is_blank_line && heeds_blank_lines)) {
                    lists.end_block()?;
                }
                scanner.end_line()?;
                if is_outside && (token == Token::InputEnd || lists.buffer.is_full()) {
                    return Ok(lists.buffer);
                } else if is_outside && lists.buffer.is_between_layers() {
                    pass_preamble(scanner, legend)?;
                }
            }
            token => lists.take(token)?,
        }
        pass_text(scanner, length);
        is_blank_line = token == Token::LineEnd;
        idle =
            if matches!(token, Token::Bare { .. } | Token::Quoted(_) | Token::Text) { 0 } else { idle + 1 };
        after = match token {
            Token::Bare { .. } => After::Bare,
            Token::Close(_) | Token::Quoted(_) | Token::Text => After::Closer,
            Token::Filler | Token::Semicolon if after == After::Closer => after,
            Token::LineEnd if !is_outside && lists.innermost().holds != Holds::Cells => after,
            _ => After::Start,
        };
    }
    Err(Fault::Endless)
}

impl Lists<'_> {
    fn take(&mut self, token: Token) -> Result<(), Fault> {
        match token {
            Token::Open { closer, makes_list } => self.open(closer, makes_list),
            Token::Close(closer) => self.close(closer),
            Token::Bare { .. } if self.needs_quotes => Err(Fault::UnclearRows),
            Token::Bare { symbol, is_apart } => self.bare_cell(symbol, is_apart),
            Token::Quoted(symbol) if self.innermost().holds == Holds::Strings => {
                self.buffer.push(symbol).and_then(|()| self.buffer.end_row())
            }
            Token::Quoted(symbol) => self.hold(Holds::Cells).and_then(|()| self.buffer.push(symbol)),
            Token::Key => self.key(),
            Token::Semicolon => self.semicolon(),
            _ => Ok(()),
        }
    }

    /// The list that the next item goes into.
    fn innermost(&mut self) -> &mut List {
        self.open.iter_mut().rfind(|list| list.makes_list).expect("the line is a list")
    }

    /// How many lists are open, the line aside.
    fn depth(&self) -> usize {
        self.open[1..].iter().filter(|list| list.makes_list).count()
    }

    /// A list holds one kind of item.
    fn hold(&mut self, kind: Holds) -> Result<(), Fault> {
        let before = std::mem::replace(&mut self.innermost().holds, kind);
        if before == kind || before == Holds::Nothing { Ok(()) } else { Err(Fault::UnclearRows) }
    }

    fn open(&mut self, closer: u8, makes_list: bool) -> Result<(), Fault> {
        if self.open.len() > MAX_DEPTH {
            return Err(Fault::UnclearRows);
        } else if makes_list {
            self.hold(Holds::Lists)?;
        }
        self.open.push(List { closer, makes_list, holds: Holds::Nothing, first_row: self.buffer.rows() });
        Ok(())
    }

    fn close(&mut self, closer: u8) -> Result<(), Fault> {
        let list = self.open[self.open.len() - 1];
        if list.closer != closer {
            return Err(if self.open.len() == 1 {
                Fault::UnknownSymbol
            } else {
                Fault::Unclosed(list.closer.into())
            });
        } else if list.makes_list && list.holds == Holds::Nothing {
            return Err(Fault::UnclearRows);
        } else if list.makes_list {
            self.end_row()?;
        }
        self.open.pop();
        let holds_rows = list.holds == Holds::Lists || self.buffer.rows() > list.first_row + 1;
        if list.makes_list && holds_rows { self.buffer.end_layer() } else { Ok(()) }
    }

    /// An object with one key stands for its value.
    fn key(&mut self) -> Result<(), Fault> {
        match &mut self.open[..] {
            [line, object @ List { closer: b'}', makes_list: true, holds: Holds::Nothing, .. }] => {
                (line.holds, object.makes_list) = (Holds::Nothing, false);
                Ok(())
            }
            _ => Err(Fault::UnknownSymbol),
        }
    }

    /// Cells that touch, among others that do not, are rather a longer number or a row of their own.
    fn bare_cell(&mut self, symbol: Symbol, is_apart: bool) -> Result<(), Fault> {
        self.hold(Holds::Cells)?;
        self.row.has_bare = true;
        self.row.has_touching |= !is_apart;
        self.row.has_apart |= is_apart && self.buffer.row_length() > 0;
        if self.row.has_touching && self.row.has_apart {
            Err(Fault::UnclearRows)
        } else {
            self.buffer.push(symbol)
        }
    }

    /// Any quoted cells before it were strings as well. Outside a list, several strings on one line may be
    /// the fields of a table.
    fn begin_string(&mut self) -> Result<(), Fault> {
        let is_field =
            self.depth() == 0 && self.open[0].holds != Holds::Nothing && self.buffer.size().rows.is_none();
        if is_field || self.row.has_bare || self.innermost().holds == Holds::Lists {
            return Err(Fault::UnclearRows);
        }
        self.innermost().holds = Holds::Strings;
        self.buffer.end_column()
    }

    /// After a single cell it is a separator, and stays one for that row.
    fn semicolon(&mut self) -> Result<(), Fault> {
        self.row.has_semicolons |= self.buffer.row_length() == 1 && self.buffer.size().cols != Some(1);
        match self.depth() {
            _ if self.row.has_semicolons || self.buffer.row_length() == 0 => Ok(()),
            0 | 1 => self.end_row(),
            _ if self.buffer.size().cols.is_some() => Ok(()),
            _ => Err(Fault::UnclearRows),
        }
    }

    fn end_line(&mut self) -> Result<(), Fault> {
        if self.depth() <= 1 {
            self.end_row()?;
        }
        if self.depth() == 0 {
            self.open[0].holds = Holds::Nothing;
        }
        Ok(())
    }

    fn end_row(&mut self) -> Result<(), Fault> {
        let (row, cells, is_flat) =
            (std::mem::take(&mut self.row), self.buffer.row_length(), self.depth() == 1);
        let may_be_column = !row.has_bare || row.has_semicolons;
        if cells == 0 {
            return Ok(());
        } else if may_be_column && self.buffer.size().cols == Some(1) {
            return self.buffer.end_column();
        } else if is_flat && row.has_bare && self.declared.cols.is_some_and(|cols| cols != cells) {
            return Err(Fault::UnclearRows);
        }
        self.is_doubtful = is_flat && cells > 1 && (may_be_column || self.declared.has_rows);
        self.buffer.end_row()
    }

    /// Rows that no list holds together have come to a blank line or the end.
    fn end_block(&mut self) -> Result<(), Fault> {
        match self.buffer.size() {
            Dimensions { rows: Some(_), .. } => Ok(()),
            Dimensions { cols: None, .. } if self.is_doubtful && self.buffer.rows() == 1 => {
                Err(Fault::UnclearRows)
            }
            _ => self.buffer.end_layer(),
        }
    }
}
