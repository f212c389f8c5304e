//! The route that an answer prints, whatever its numbers say, and the step at which it goes wrong.

use crate::map::cell::{Cell, Move};
use crate::map::query::Query;
use crate::map::route::Route;
use crate::map::rules::Twist;
use crate::map::square::Square;
use crate::problem::wording::{Accept, Piece};
use crate::search::solver::Solver;
use crate::tools::check::route_text::Notation;
use crate::tools::check::tokens::Tokens;
use crate::tools::check::walk::{Ground, Walk};

/// A route as a program printed it, up to and including its first illegal step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PrintedRoute {
    start: Cell,
    moves: Vec<Move>,
    /// Of its legal part.
    length: usize,
    bad_step: Option<usize>,
    slip: Option<String>,
}

impl PrintedRoute {
    /// The route itself.
    pub fn route(&self) -> Route<'_> {
        Route::new(self.start, &self.moves).counting(self.length)
    }

    /// Its illegal step, counted from 1, or else the first after which it could no longer be accepted. It
    /// is 0 if the start is at fault, and `None` if every step that it has is good.
    pub fn bad_step(&self) -> Option<usize> {
        self.bad_step
    }

    /// The rule that it breaks, if it breaks one, as in `step 2 enters a wall at row 0, column 2`.
    pub fn slip(&self) -> Option<&str> {
        self.slip.as_deref()
    }

    /// Reads an answer as if the case were found. Only an illegal step is noted as bad.
    pub(super) fn read(tokens: &mut Tokens, ground: &Ground) -> Option<PrintedRoute> {
        let notation = skip_to_route(tokens, ground.format.wording().found())?;
        let start = notation.start(tokens, ground).ok()?;
        let (mut moves, mut length, mut outcome) = (Vec::new(), 0, ground.begin(start));
        // Where only white space separates two points, those after a goal may be the next answer's.
        let may_run_on = notation == Notation::Points && ground.format.wording().join().trim().is_empty();
        let is_over =
            |walk: Walk| (may_run_on && ground.query.is_goal(walk.at)) || walk.moves > ground.max_moves();
        while let Ok(walk) = outcome {
            length = walk.length;
            let Some(Ok(towards)) = (!is_over(walk)).then(|| notation.next_move(tokens, ground, walk.at))
            else {
                break;
            };
            moves.push(towards);
            outcome = ground.step(walk, towards);
        }
        let slip = outcome.err().map(|mismatch| mismatch.reason);
        let is_there = notation == Notation::Points || !moves.is_empty();
        let bad_step = slip.is_some().then_some(moves.len());
        is_there.then_some(PrintedRoute { start, moves, length, bad_step, slip })
    }

    /// Notes the first step after which a legal route cannot be accepted.
    pub(super) fn find_lost_step(&mut self, ground: &Ground, solver: &mut Solver) {
        let (query, wording) = (ground.query, ground.format.wording());
        let Some(best) = solver.route(query.unlimited(), wording.order()).filter(|_| self.slip.is_none())
        else {
            return;
        };
        let allowed = match wording.accept() {
            Accept::First => {
                let agreed =
                    self.moves.iter().zip(best.moves()).take_while(|(ours, due)| ours == due).count();
                self.bad_step = (agreed < self.moves.len()).then_some(agreed + 1);
                return;
            }
            Accept::Best => best.steps() as i64,
            Accept::Any => query.limit(),
        };
        let mut moves = self.moves.iter();
        let walks = std::iter::successors(ground.begin(self.start).ok(), |&walk| {
            ground.step(walk, *moves.next()?).ok()
        });
        // No search can begin inside a wall, so a loss there shows at the next open cell.
        let walks: Vec<Walk> = walks.filter(|walk| query.grid().is_open(walk.at)).collect();
        // What a route has lost it never gains back, so the good steps come first.
        let good = walks.partition_point(|&walk| can_finish(ground, walk, allowed, solver));
        self.bad_step = walks.get(good).map(|walk| walk.moves);
    }
}

/// Passes the text and the numbers before the first route of `template`.
fn skip_to_route(tokens: &mut Tokens, template: &[Piece]) -> Option<Notation> {
    for piece in template {
        match (piece, Notation::of(piece)) {
            (_, Some(notation)) => return Some(notation),
            (Piece::Text(text), _) => tokens.expect(text.as_bytes()).ok()?,
            _ => drop(tokens.number().ok()?),
        }
    }
    None
}

/// Whether `walk` can go on to a goal, for a length of at most `allowed` in all.
fn can_finish(ground: &Ground, walk: Walk, allowed: i64, solver: &mut Solver) -> bool {
    let (query, mut burnt) = (ground.query, None);
    let twist = match query.rules().twist() {
        Twist::Breaks(breaks) => Twist::Breaks(breaks - walk.walls_broken),
        twist => twist,
    };
    if let Twist::Fire { .. } = twist {
        let grid = burnt.insert(query.grid().clone());
        let cells = grid.cells().filter(|&cell| ground.fire.burning_at(cell, walk.moves).is_some());
        cells.for_each(|cell| grid.set_square(cell, Square::Fire));
    }
    let rest = Query::new(burnt.as_ref().unwrap_or(query.grid()), walk.at, query.goal());
    let rest = rest.under(query.rules().with_twist(twist)).starting_at(walk.at);
    solver.is_reachable(rest.within(allowed.saturating_sub(walk.length as i64)))
}
