//! Compares one answer with its template. Text and numbers are gathered and matched as they are, and each
//! list is read by a file of its own.

use crate::map::cell::{Cell, Move};
use crate::problem::wording::{Accept, Piece, Question};
use crate::search::solver::Answer;
use crate::tools::check::mismatch::Mismatch;
use crate::tools::check::route_text::Notation;
use crate::tools::check::tokens::Tokens;
use crate::tools::check::walk::Context;
use crate::write::answer::number;
use std::io::Write;

/// A case and what is known of its answer.
#[derive(Clone, Copy)]
pub struct Task<'a> {
    pub context: Context<'a>,
    /// Counted from 1, and its line in the input.
    pub number: u64,
    pub line: u64,
    /// It holds a route only if no other route is accepted.
    pub answer: Answer<'a>,
}

/// What the rest of an answer must agree with.
#[derive(Clone, Copy)]
pub struct Required {
    /// The route's length.
    pub length: Option<usize>,
    /// Its start, if its moves are required too.
    pub start: Option<Cell>,
}

/// Buffers that are reused for every case.
#[derive(Default)]
pub struct Buffers {
    /// The text that must come next.
    pub expected: Vec<u8>,
    /// The route that is being read, or the one that it must be.
    pub moves: Vec<Move>,
    /// Where each of its jumps lands.
    pub landings: Vec<Cell>,
}

pub struct Judge<'a, 'source> {
    pub task: &'a Task<'a>,
    pub tokens: &'a mut Tokens<'source>,
    pub buffers: &'a mut Buffers,
}

impl Judge<'_, '_> {
    /// Reads one whole answer.
    pub fn answer(&mut self) -> Result<(), Mismatch> {
        let wording = self.task.context.format.wording();
        let is_free = wording.accept() == Accept::Any && self.task.prints_route();
        let required = match self.task.answer {
            Answer::Route(route) => {
                route.moves().clone_into(&mut self.buffers.moves);
                Required { length: Some(route.steps()), start: Some(route.start()) }
            }
            Answer::Distance(steps) if !is_free => Required { length: Some(steps), start: None },
            _ => Required { length: None, start: None },
        };
        let has_failed = matches!(self.task.answer, Answer::Failed);
        self.pieces(if has_failed { wording.failed() } else { wording.found() }, required)
    }

    /// Reads the end of an answer, of which `pieces` are left.
    pub fn pieces(&mut self, pieces: &[Piece], mut required: Required) -> Result<(), Mismatch> {
        self.buffers.expected.clear();
        for (index, piece) in pieces.iter().enumerate() {
            let (answer, rest) =
                (required.length.map_or(self.task.answer, Answer::Distance), &pieces[index + 1..]);
            match (piece, answer) {
                (Piece::Text(text), _) => self.buffers.expected.extend_from_slice(text.as_bytes()),
                (Piece::Steps | Piece::Cells, _) if required.length.is_none() => {
                    self.match_expected()?;
                    required.length = Some(self.stated_length(piece)?);
                }
                (Piece::Table, Answer::Table(table)) => self.table(table, rest)?,
                (Piece::Sizes, Answer::Regions(regions)) => self.sizes(regions, rest)?,
                _ => match Notation::of(piece) {
                    Some(notation) => return self.route(notation, required, rest),
                    None => self.add_expected(
                        number(piece, self.task.number, &answer).expect("the field is a number"),
                    ),
                },
            }
        }
        self.match_expected()
    }

    pub fn add_expected(&mut self, number: u64) {
        write!(self.buffers.expected, "{number}").expect("memory takes any write");
    }

    pub fn match_expected(&mut self) -> Result<(), Mismatch> {
        let outcome = self.tokens.expect(&self.buffers.expected);
        self.buffers.expected.clear();
        outcome
    }

    fn stated_length(&mut self, piece: &Piece) -> Result<usize, Mismatch> {
        let stated = self.tokens.number()?;
        let of_no_steps = number(piece, 0, &Answer::Distance(0)).unwrap_or(0);
        usize::try_from(stated - of_no_steps as i64)
            .map_err(|_| Mismatch::wrong(format!("expected the length of a route, found '{stated}'")))
    }
}

impl Task<'_> {
    pub fn prints_route(&self) -> bool {
        self.context.format.question() == Question::Route
    }
}
