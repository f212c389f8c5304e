//! Fills in a format's templates.

use crate::map::cell::Cell;
use crate::map::route::Route;
use crate::problem::format::Format;
use crate::problem::wording::Piece;
use crate::search::solver::Answer;
use crate::write::output::{Output, Phrase};
use crate::write::table::TableWriter;
use std::cell::RefCell;
use std::io::Write;

/// The number that `piece` stands for in the `answer` to the case numbered `case`, if it stands for one.
#[inline(always)]
pub fn number(piece: &Piece, case: u64, answer: &Answer) -> Option<u64> {
    let number = match (piece, answer) {
        (Piece::Case, _) => return Some(case),
        (Piece::Steps, Answer::Distance(steps)) => *steps,
        (Piece::Steps, Answer::Route(route)) => route.steps(),
        (Piece::Cells, Answer::Distance(steps)) => steps + 1,
        (Piece::Cells, Answer::Route(route)) => route.steps() + 1,
        (Piece::Reached, Answer::Reached(cells)) => *cells,
        (Piece::Reached, Answer::Table(table)) => table.reached(),
        (Piece::Regions, Answer::Regions(regions)) => regions.count(),
        (Piece::Largest, Answer::Regions(regions)) => regions.largest(),
        _ => return None,
    };
    Some(number as u64)
}

/// Fields, each with the text after it.
struct Template {
    opening: Phrase,
    fields: Vec<(Piece, Phrase)>,
}

impl Template {
    fn new(pieces: &[Piece]) -> Template {
        let mut template = Template { opening: Phrase::new(""), fields: Vec::new() };
        for piece in pieces {
            match (piece, template.fields.last_mut()) {
                (Piece::Text(text), None) => template.opening = Phrase::new(text),
                (Piece::Text(text), Some((_, after))) => *after = Phrase::new(text),
                (field, _) => template.fields.push((field.clone(), Phrase::new(""))),
            }
        }
        template
    }

    #[inline(always)]
    fn fill<W: Write>(&self, output: &mut Output<W>, mut write_field: impl FnMut(&mut Output<W>, &Piece)) {
        output.phrase(&self.opening);
        for (field, after) in &self.fields {
            write_field(output, field);
            output.phrase(after);
        }
    }
}

/// Writes the answers of one format.
pub struct AnswerWriter {
    found: Template,
    failed: Template,
    point: Template,
    join: Phrase,
    table: RefCell<TableWriter>,
    base: usize,
}

impl AnswerWriter {
    pub fn new(format: &Format) -> AnswerWriter {
        let wording = format.wording();
        AnswerWriter {
            found: Template::new(wording.found()),
            failed: Template::new(wording.failed()),
            point: Template::new(wording.point()),
            join: Phrase::new(wording.join()),
            table: RefCell::new(TableWriter::new(wording)),
            base: format.layout().base(),
        }
    }

    /// `answer` must be to the format's question.
    #[inline(always)]
    pub fn write<W: Write>(&self, output: &mut Output<W>, case: u64, answer: &Answer) {
        let template = if matches!(answer, Answer::Failed) { &self.failed } else { &self.found };
        template.fill(
            output,
            #[inline(always)]
            |output, field| match number(field, case, answer) {
                Some(number) => output.number(number),
                None => self.write_list(output, field, answer),
            },
        );
    }

    #[inline(never)]
    fn write_list<W: Write>(&self, output: &mut Output<W>, field: &Piece, answer: &Answer) {
        match (field, answer) {
            (Piece::Moves, Answer::Route(route)) => output.bytes(route, |towards| towards as u8),
            (Piece::Path, Answer::Route(route)) => self.write_path(output, route),
            (Piece::Table, Answer::Table(table)) => self.table.borrow_mut().write(output, table),
            (Piece::Sizes, Answer::Regions(regions)) => {
                joined(output, regions.sizes(), &self.join, |output, size| output.number(size as u64));
            }
            _ => unreachable!("a format's fields are those of its question"),
        }
    }

    fn write_path<W: Write>(&self, output: &mut Output<W>, route: &Route) {
        joined(output, route.cells(), &self.join, |output, Cell { row, col, .. }| {
            self.point.fill(output, |output, field| {
                output.number((self.base + if matches!(field, Piece::Row) { row } else { col }) as u64);
            });
        });
    }
}

#[inline(always)]
fn joined<W: Write, T>(
    output: &mut Output<W>,
    items: impl Iterator<Item = T>,
    between: &Phrase,
    mut write_item: impl FnMut(&mut Output<W>, T),
) {
    for (index, item) in items.enumerate() {
        if index > 0 {
            output.phrase(between);
        }
        write_item(output, item);
    }
}
