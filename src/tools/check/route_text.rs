//! Reads a printed route, as letters or as points, one move at a time.

use crate::map::cell::{Cell, Move, Moves};
use crate::map::rules::Starts;
use crate::map::square::Square;
use crate::problem::format::Format;
use crate::problem::wording::Piece;
use crate::tools::check::mismatch::Mismatch;
use crate::tools::check::tokens::Tokens;
use crate::tools::check::walk::Context;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Notation {
    Letters,
    Points,
}

impl Notation {
    pub fn of(piece: &Piece) -> Option<Notation> {
        match piece {
            Piece::Moves => Some(Notation::Letters),
            Piece::Path => Some(Notation::Points),
            _ => None,
        }
    }

    /// Reads where the route begins. Letters do not state that, so it is the case's start.
    pub fn start(self, tokens: &mut Tokens, context: &Context) -> Result<Cell, Mismatch> {
        let (start, is_one) = (context.query.start(), context.query.rules().starts() == Starts::One);
        match self {
            Notation::Letters => Ok(start),
            Notation::Points if is_one => point(tokens, context.format, start, 0),
            Notation::Points => point(tokens, context.format, Cell::default(), u64::MAX),
        }
    }

    /// Reads the move that leaves `at`, and the cell that it leads to.
    pub fn next_move(
        self,
        tokens: &mut Tokens,
        context: &Context,
        at: Cell,
    ) -> Result<(Move, Cell), Mismatch> {
        match self {
            Notation::Letters => next_letter(tokens).map(|towards| (towards, at.step(towards))),
            Notation::Points => next_point(tokens, context, at),
        }
    }
}

fn next_letter(tokens: &mut Tokens) -> Result<Move, Mismatch> {
    let is_move = |byte: u8| Move::from_letter(byte).is_some();
    let Some(towards) = tokens.peek().and_then(Move::from_letter) else {
        return Err(tokens.lacks("D, R, U or L on the way to the goal", is_move));
    };
    tokens.advance(1);
    Ok(towards)
}

fn next_point(tokens: &mut Tokens, context: &Context, at: Cell) -> Result<(Move, Cell), Mismatch> {
    let is_knight = context.query.rules().moves() == Moves::Knight;
    tokens.expect(context.format.wording().join().as_bytes())?;
    let held = context.query.grid().square(at);
    let may_jump = context.query.rules().has_portals() && matches!(held, Square::Portal(_));
    let reach = if may_jump { u64::MAX } else { 1 + u64::from(is_knight) };
    let next = point(tokens, context.format, at, reach)?;
    let is_twin = may_jump && next != at && context.query.grid().square(next) == held;
    let towards = context.query.moves().find(|&towards| at.step(towards) == next);
    towards.or(is_twin.then_some(Move::Jump)).map(|towards| (towards, next)).ok_or_else(|| {
        let what = if is_knight { "not a knight's move away" } else { "not a neighbour" };
        let twin = if may_jump { ", and not another portal of the same kind" } else { "" };
        Mismatch::wrong(format!("{} is {what}{twin}", context.name(next)))
    })
}

/// Reads a point whose row and column are each within `reach` of those of `near`.
fn point(tokens: &mut Tokens, format: &Format, near: Cell, reach: u64) -> Result<Cell, Mismatch> {
    let (mut row, mut col, base) = (None, None, format.layout().base() as i64);
    for piece in format.wording().point() {
        let (axis, expected, printed) = match piece {
            Piece::Text(text) => {
                tokens.expect(text.as_bytes())?;
                continue;
            }
            Piece::Row => ("row", (near.row as i64).wrapping_add(base), &mut row),
            _ => ("column", (near.col as i64).wrapping_add(base), &mut col),
        };
        let number = tokens.number()?;
        if number.abs_diff(expected) > reach {
            let place = match reach {
                0 => "a route from",
                1 => "a cell next to",
                _ => "a knight's move from",
            };
            return Err(Mismatch::wrong(format!(
                "expected {place} {axis} {expected}, found {axis} {number}"
            )));
        } else if *printed.get_or_insert(number) != number {
            return Err(Mismatch::wrong("a point contradicts itself".into()));
        }
    }
    let index = |number: Option<i64>| number.map_or(0, |number| (number - base) as usize);
    Ok(Cell::new(index(row), index(col)))
}
