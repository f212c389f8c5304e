//! What stands between the cells of a row. Without a stated width, only this shows how many cells there are.
//!
//! ```text
//! 0,0;1,0;0,0     three cells with decimal commas
//! 0 0 1; 1 0 0    refused: one row, or two?
//! 0,,1            refused: two cells, or three?
//! ```

use crate::map::legend::Legend;
use crate::read::blanks::blank_length;
use crate::read::fault::Fault;
use crate::read::lenient::ahead::MAX_LOOK;
use crate::read::lenient::spelling::{bare_cell, cell};
use crate::read::pattern::MAX_PART;

/// In a gap that holds several kinds, the last of these is the separator and the others are padding.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Separator {
    #[default]
    None,
    Space,
    Tab,
    Comma,
    Semicolon,
}

/// A run of blanks that are not cell symbols.
#[derive(Clone, Copy, Default)]
pub struct Gap {
    pub length: usize,
    separator: Separator,
    count: usize,
}

impl Gap {
    /// The one that `text` begins with, which may be empty.
    pub fn at(text: &[u8], legend: &Legend) -> Gap {
        let mut gap = Gap::default();
        while let rest @ [first, ..] = &text[gap.length..]
            && !legend.has(*first)
            && let length @ 1.. = blank_length(|ahead| rest.get(ahead).copied())
        {
            let separator = match str::from_utf8(&rest[..length]) {
                Ok("\t") => Separator::Tab,
                Ok("," | "，" | "、") => Separator::Comma,
                Ok(";" | "；") => Separator::Semicolon,
                _ => Separator::Space,
            };
            if separator > gap.separator {
                (gap.separator, gap.count) = (separator, 0);
            }
            gap.count += usize::from(separator == gap.separator);
            gap.length += length;
        }
        gap
    }

    /// Checks a gap between two cells. `usual` is the separator of the row's earlier gaps, if it has any.
    pub fn check(self, usual: &mut Option<Separator>) -> Result<(), Fault> {
        if self.separator > Separator::Space && self.count > 1 {
            Err(Fault::EmptyCell)
        } else if *usual.get_or_insert(self.separator) != self.separator {
            Err(Fault::MixedSeparators)
        } else {
            Ok(())
        }
    }
}

/// How a row is laid out.
#[derive(Clone, Copy, Default)]
pub struct Columns {
    /// The empty columns on its left, as in a spreadsheet that begins at column B.
    pub margin: usize,
    /// Whether tabs, commas or semicolons separate its cells, as in a spreadsheet.
    pub is_table: bool,
}

/// Checks the gaps of `line` up to the first thing that is not a cell. A fault comes with its offset.
pub fn check_row(line: &[u8], legend: &Legend, point: u8) -> Result<Columns, (usize, Fault)> {
    let (indent, mut separator) = (Gap::at(line, legend), None);
    let (mut at, mut gap) = (0, indent);
    while let Ok((_, length)) = cell(&line[at + gap.length..], legend, point, at == 0 || gap.length > 0) {
        if at > 0 {
            gap.check(&mut separator).map_err(|fault| (at, fault))?;
        }
        at += gap.length + length;
        gap = Gap::at(&line[at..], legend);
    }
    // Tabs are only an indent, unless they separate the cells too.
    let widest_indent = if separator == Some(Separator::Tab) { Separator::Space } else { Separator::Tab };
    let margin = if indent.separator > widest_indent { indent.count } else { 0 };
    // The packer would not hold the next rows to a margin that it cannot learn.
    if margin > 0 && (indent.length > MAX_PART || !line[..indent.length].is_ascii()) {
        return Err((0, Fault::EmptyCell));
    }
    Ok(Columns { margin, is_table: separator > Some(Separator::Space) })
}

/// A comma if `line` has several cells such as `0,0`, unless the map's `cols` say that those are two each.
pub fn decimal_point(line: &[u8], legend: &Legend, cols: Option<usize>) -> u8 {
    let is_decimal = |field: &[u8]| {
        let has_zeros = field.windows(2).any(|pair| pair == b",0");
        has_zeros && bare_cell(field, legend, b',', true).is_ok_and(|(_, length)| length == field.len())
    };
    let mut fields = line.split(|byte| b"; \t".contains(byte)).filter(|field| !field.is_empty());
    if line.len() == MAX_LOOK {
        // The last field may be cut short.
        fields.next_back();
    }
    let has_decimal_commas = fields.clone().all(is_decimal) && fields.nth(1).is_some();
    let symbols = || line.iter().filter(|&&byte| legend.has(byte)).count();
    if has_decimal_commas && cols != Some(symbols()) { b',' } else { b'.' }
}
