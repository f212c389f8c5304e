//! Holds one answer against its template. Text and numbers are gathered and matched as they are, and each
//! list is read by a file of its own.

use crate::map::cell::{Cell, Move};
use crate::problem::wording::{Accept, Piece, Question};
use crate::search::solver::Answer;
use crate::tools::check::mismatch::Mismatch;
use crate::tools::check::route_text::Notation;
use crate::tools::check::tokens::Tokens;
use crate::tools::check::walk::Ground;
use crate::write::answer::number;
use std::io::Write;

/// A case and what is known of its answer.
#[derive(Clone, Copy)]
pub struct Task<'a> {
    pub ground: Ground<'a>,
    /// Counted from 1, and its line in the input.
    pub number: u64,
    pub line: u64,
    /// It holds the route itself only if no other will do.
    pub answer: Answer<'a>,
}

/// What the rest of an answer must agree with.
#[derive(Clone, Copy)]
pub struct Settled {
    /// The route's length.
    pub length: Option<usize>,
    /// Its start, if its moves are settled too.
    pub start: Option<Cell>,
}

/// Memory that serves case after case.
#[derive(Default)]
pub struct Buffers {
    /// Text that is due next.
    pub due: Vec<u8>,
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
        let wording = self.task.ground.format.wording();
        let is_free = wording.accept() == Accept::Any && self.task.prints_route();
        let settled = match self.task.answer {
            Answer::Route(route) => {
                route.moves().clone_into(&mut self.buffers.moves);
                Settled { length: Some(route.steps()), start: Some(route.start()) }
            }
            Answer::Distance(steps) if !is_free => Settled { length: Some(steps), start: None },
            _ => Settled { length: None, start: None },
        };
        let has_failed = matches!(self.task.answer, Answer::Failed);
        self.pieces(if has_failed { wording.failed() } else { wording.found() }, settled)
    }

    /// Reads the end of an answer, of which `pieces` are left.
    pub fn pieces(&mut self, pieces: &[Piece], mut settled: Settled) -> Result<(), Mismatch> {
        self.buffers.due.clear();
        for (index, piece) in pieces.iter().enumerate() {
            let (answer, rest) =
                (settled.length.map_or(self.task.answer, Answer::Distance), &pieces[index + 1..]);
            match (piece, answer) {
                (Piece::Text(text), _) => self.buffers.due.extend_from_slice(text.as_bytes()),
                (Piece::Steps | Piece::Cells, _) if settled.length.is_none() => {
                    self.expect_due()?;
                    settled.length = Some(self.stated_length(piece)?);
                }
                (Piece::Table, Answer::Table(table)) => self.table(table, rest)?,
                (Piece::Sizes, Answer::Regions(regions)) => self.sizes(regions, rest)?,
                _ => match Notation::of(piece) {
                    Some(notation) => return self.route(notation, settled, rest),
                    None => {
                        self.add_due(number(piece, self.task.number, &answer).expect("the field is a number"))
                    }
                },
            }
        }
        self.expect_due()
    }

    #[inline]
    pub fn add_due(&mut self, number: u64) {
        write!(self.buffers.due, "{number}").expect("memory takes any write");
    }

    #[inline]
    pub fn expect_due(&mut self) -> Result<(), Mismatch> {
        let outcome = self.tokens.expect(&self.buffers.due);
        self.buffers.due.clear();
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
        self.ground.format.question() == Question::Route
    }
}
