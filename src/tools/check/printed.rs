//! The route that an answer prints, whatever its numbers say, and the step at which it goes wrong.

use crate::map::cell::{Cell, Move};
use crate::map::route::Route;
use crate::problem::wording::{Accept, Piece};
use crate::search::solver::Solver;
use crate::tools::check::route_text::Notation;
use crate::tools::check::tokens::Tokens;
use crate::tools::check::walk::{Context, Walk};

/// A route as a program printed it, up to and including its first illegal step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PrintedRoute {
    start: Cell,
    moves: Vec<Move>,
    /// Where each jump lands.
    landings: Vec<Cell>,
    /// The length of its legal part.
    length: usize,
    bad_step: Option<usize>,
    slip: Option<String>,
}

impl PrintedRoute {
    /// The route itself.
    pub fn route(&self) -> Route<'_> {
        Route::new(self.start, &self.moves).landing_on(&self.landings).counting(self.length)
    }

    /// The number of its illegal step, from 1. If all are legal, it is the first step after which the route
    /// can no longer be accepted. It is 0 if the start is wrong, and `None` if every step is good.
    pub fn bad_step(&self) -> Option<usize> {
        self.bad_step
    }

    /// The rule that it breaks, if it breaks one, as in `step 2 enters a wall at row 0, column 2`.
    pub fn slip(&self) -> Option<&str> {
        self.slip.as_deref()
    }

    /// Reads an answer as if the case were found. Only an illegal step is noted as bad.
    pub(super) fn read(tokens: &mut Tokens, context: &Context) -> Option<PrintedRoute> {
        let notation = skip_to_route(tokens, context.format.wording().found())?;
        let start = notation.start(tokens, context).ok()?;
        let (mut moves, mut landings) = (Vec::new(), Vec::new());
        let (mut length, mut outcome) = (0, context.begin(start));
        // Where only white space separates two points, those after a goal may be the next answer's.
        let may_run_on = notation == Notation::Points && context.format.wording().join().trim().is_empty();
        let is_over =
            |walk: Walk| (may_run_on && context.query.is_goal(walk.at)) || walk.moves > context.max_moves();
        while let Ok(walk) = outcome {
            length = walk.length;
            let Some(Ok((towards, at))) =
                (!is_over(walk)).then(|| notation.next_move(tokens, context, walk.at))
            else {
                break;
            };
            moves.push(towards);
            landings.extend((towards == Move::Jump).then_some(at));
            outcome = context.step(walk, (towards, at));
        }
        let slip = outcome.err().map(|mismatch| mismatch.reason);
        let is_there = notation == Notation::Points || !moves.is_empty();
        let bad_step = slip.is_some().then_some(moves.len());
        is_there.then_some(PrintedRoute { start, moves, landings, length, bad_step, slip })
    }

    /// Notes the first step after which a legal route cannot be accepted.
    pub(super) fn find_lost_step(&mut self, context: &Context, solver: &mut Solver) {
        let (query, wording) = (context.query, context.format.wording());
        let Some(best) = solver.route(query.unlimited(), wording.order()).filter(|_| self.slip.is_none())
        else {
            return;
        };
        if wording.accept() == Accept::First {
            let agreed =
                self.moves.iter().zip(best.moves()).take_while(|(ours, expected)| ours == expected).count();
            self.bad_step = (agreed < self.moves.len()).then_some(agreed + 1);
            return;
        }
        let best = best.steps() as i64;
        let route = Route::new(self.start, &self.moves).landing_on(&self.landings);
        let mut steps = self.moves.iter().copied().zip(route.cells().skip(1));
        let walks = std::iter::successors(context.begin(self.start).ok(), |&walk| {
            context.step(walk, steps.next()?).ok()
        });
        let walks: Vec<Walk> = walks.collect();
        // After a bad step, no later step can make the route acceptable again. So the good steps come first.
        let good = walks
            .partition_point(|&walk| context.can_finish(walk, allowed_length(context, walk, best), solver));
        self.bad_step = walks.get(good).map(|walk| walk.moves);
    }
}

/// The most that a route which begins as `walk` may cost and still be accepted.
fn allowed_length(context: &Context, walk: Walk, best: i64) -> i64 {
    let (wording, limit, cells) =
        (context.format.wording(), context.query.limit(), context.query.grid().cell_count());
    match wording.accept() {
        Accept::Best | Accept::First => best,
        Accept::Any if !wording.caps_moves() => limit,
        // A cost does not tell how many steps are still to come, so only those so far are counted.
        Accept::Any if context.has_costs() => {
            if walk.moves <= cells {
                limit
            } else {
                limit.min(best)
            }
        }
        Accept::Any => limit.min(best.max(cells as i64)),
    }
}

/// Skips the text and the numbers before the first route of `template`.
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
