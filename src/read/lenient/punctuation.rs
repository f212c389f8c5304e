//! Rows in which commas and semicolons may be more than separators.
//!
//! ```text
//! 0,0;1,0;0,0     three cells with decimal commas
//! 0 0 1; 1 0 0    two rows, or one
//! ```

use crate::map::legend::Legend;
use crate::read::fault::Fault;
use crate::read::lenient::spelling::cell;

/// The decimal point of `row`, of which only the start shows if it `is_cut`. `cols` is the map's width.
pub fn decimal_point(row: &[u8], is_cut: bool, legend: &Legend, cols: Option<usize>) -> Result<u8, Fault> {
    if has_decimal_commas(row, is_cut, legend) && cols != Some(count_cells(row, legend)) {
        Ok(b',')
    } else if cols.is_none() && has_like_groups(row, is_cut, legend) {
        Err(Fault::UnclearRows)
    } else {
        Ok(b'.')
    }
}

fn count_cells(text: &[u8], legend: &Legend) -> usize {
    text.iter().filter(|&&byte| legend.has(byte)).count()
}

/// The whole parts of `row` between `separators`.
fn fields<'a>(row: &'a [u8], is_cut: bool, separators: &'a [u8]) -> impl Iterator<Item = &'a [u8]> {
    let mut fields = row.split(|byte| separators.contains(byte));
    if is_cut {
        fields.next_back();
    }
    fields.map(<[u8]>::trim_ascii).filter(|field| !field.is_empty())
}

/// Whether there are several fields, and each is one cell with a comma and zeros.
fn has_decimal_commas(row: &[u8], is_cut: bool, legend: &Legend) -> bool {
    let is_decimal = |field: &[u8]| {
        let has_zeros = field.windows(2).any(|pair| pair == b",0");
        has_zeros && cell(field, legend, b',', true).is_ok_and(|(_, length)| length == field.len())
    };
    let fields = || fields(row, is_cut, b"; \t");
    fields().all(is_decimal) && fields().nth(1).is_some()
}

/// Whether semicolons part it into groups of several cells that are all laid out alike.
fn has_like_groups(row: &[u8], is_cut: bool, legend: &Legend) -> bool {
    if legend.has(b';') || !row.contains(&b';') {
        return false;
    }
    let is_one_cell =
        |group: &[u8]| cell(group, legend, b'.', true).is_ok_and(|(_, length)| length == group.len());
    let layout = |group: &[u8]| -> Vec<Option<u8>> {
        let unsigned = group.iter().filter(|&&byte| byte != b'-' || legend.has(byte));
        unsigned.map(|&byte| (!legend.has(byte)).then_some(byte)).collect()
    };
    let mut groups = fields(row, is_cut, b";").peekable();
    let first = groups.next().filter(|first| count_cells(first, legend) > 1 && !is_one_cell(first));
    first
        .map(layout)
        .is_some_and(|first| groups.peek().is_some() && groups.all(|group| layout(group) == first))
}
