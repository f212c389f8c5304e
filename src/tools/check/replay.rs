//! Follows the route that a program printed, step by step.

use super::tokens::{Mismatch, Tokens};
use crate::text::counted;
use crate::{Case, Cell, DEFAULT_ORDER, Format, Move, Piece};
use std::io::Read;

/// How far a route is followed past the shortest length, to tell how long it is.
const PATIENCE: usize = 1 << 16;

pub struct Replay<'a, R> {
    pub format: &'a Format,
    pub case: &'a Case,
    pub tokens: &'a mut Tokens<R>,
    /// The steps so far, a bad last one included.
    pub moves: &'a mut Vec<Move>,
}

impl<R: Read> Replay<'_, R> {
    /// Reads a route as letters or as points, until it reaches the goal or goes wrong.
    pub fn follow(&mut self, piece: &Piece, shortest: usize) -> Result<(), Mismatch> {
        let (case, as_points) = (self.case, *piece == Piece::Path);
        self.moves.clear();
        if as_points {
            self.point(case.start, 0)?;
        }
        let mut at = case.start;
        while at != case.goal {
            let step = self.moves.len() + 1;
            if step > shortest + PATIENCE {
                return Err(Mismatch::wrong(format!(
                    "the route is far longer than the shortest, {shortest}"
                )));
            }
            let towards = if as_points { self.next_point(at) } else { self.next_letter() };
            let towards = towards.map_err(|mismatch| Mismatch {
                malformed: mismatch.malformed && step <= shortest,
                reason: format!("step {step}, from {}: {}", self.name(at), mismatch.reason),
            })?;
            self.moves.push(towards);
            at = at.step(towards);
            if !case.grid.is_open(at) {
                let deed = if case.grid.contains(at) { "enters a wall" } else { "leaves the map" };
                return Err(Mismatch::wrong(format!("step {step} {deed} at {}", self.name(at))));
            }
        }
        match self.moves.len() {
            steps if steps == shortest => Ok(()),
            steps => Err(Mismatch::wrong(format!(
                "the route takes {}, but the shortest takes {shortest}",
                counted(steps, "step")
            ))),
        }
    }

    #[inline]
    fn next_letter(&mut self) -> Result<Move, Mismatch> {
        let letter = self.tokens.peek();
        let Some(towards) = DEFAULT_ORDER.into_iter().find(|&towards| Some(towards as u8) == letter) else {
            return Err(self.tokens.unexpected("D, R, U or L on the way to the goal", b""));
        };
        self.tokens.advance();
        Ok(towards)
    }

    fn next_point(&mut self, at: Cell) -> Result<Move, Mismatch> {
        self.tokens.expect(self.format.wording().join().as_bytes())?;
        let next = self.point(at, 1)?;
        let towards = DEFAULT_ORDER.into_iter().find(|&towards| at.step(towards) == next);
        towards.ok_or_else(|| Mismatch::wrong(format!("{} is no neighbour", self.name(next))))
    }

    /// Reads a point whose row and column are each within `reach` of those of `near`.
    fn point(&mut self, near: Cell, reach: u64) -> Result<Cell, Mismatch> {
        let (mut point, near, base) = ([None; 2], [near.row, near.col], self.format.layout().base() as i64);
        for piece in self.format.wording().point() {
            if let Piece::Text(text) = piece {
                self.tokens.expect(text.as_bytes())?;
                continue;
            }
            let (axis, number) = (usize::from(*piece == Piece::Col), self.tokens.number()?);
            let (side, due) = (["row", "column"][axis], near[axis] as i64 + base);
            if number.abs_diff(due) > reach {
                let place = if reach == 0 { "a route from" } else { "a cell next to" };
                return Err(Mismatch::wrong(format!("expected {place} {side} {due}, found {side} {number}")));
            } else if *point[axis].get_or_insert(number) != number {
                return Err(Mismatch::wrong("a point contradicts itself".into()));
            }
        }
        let [row, col] = point.map(|number| number.map_or(0, |number| (number - base) as usize));
        Ok(Cell::new(row, col))
    }

    /// Counted as the format counts.
    fn name(&self, cell: Cell) -> String {
        let number = |index: usize| index.wrapping_add(self.format.layout().base()) as isize;
        format!("row {}, column {}", number(cell.row), number(cell.col))
    }
}
