//! Follows a printed route to its end.
//! Usually the route ends at the first goal that it reaches. But where any route is accepted, or cells cost
//! nothing, a right route may pass a goal and go on. Then it ends where no further step follows, or where the
//! rest of its answer ends the output. `ambiguity` refuses the formats in which that could be the wrong
//! place.

use crate::map::cell::{Cell, Move};
use crate::problem::format::Format;
use crate::problem::wording::{Accept, Piece};
use crate::search::solver::Answer;
use crate::text::counted;
use crate::tools::check::judge::{Judge, Required};
use crate::tools::check::mismatch::{Kind, Mismatch};
use crate::tools::check::route_text::Notation;
use crate::tools::check::walk::{Context, Walk};

/// How far a route is followed past the best length, to tell how long it is.
const PATIENCE: usize = 1 << 16;
/// No route may have this many more moves than its map has cells.
const MAX_DETOUR: usize = 10_000_000;

/// Whether a step can cost nothing, so that a route can grow without getting longer.
pub fn has_free_cells(format: &Format) -> bool {
    format.legend().entries().iter().any(|entry| entry.1.square().cost() == 0)
}

impl Context<'_> {
    /// A best route may come back to a cell with each further key.
    pub fn max_moves(&self) -> usize {
        self.query.grid().cell_count() * (usize::from(self.query.rules().keys()) + 1) + MAX_DETOUR
    }

    pub fn has_costs(&self) -> bool {
        self.query.rules().has_costs() || self.query.rules().has_turns()
    }

    fn accepts_any(&self) -> bool {
        self.format.wording().accept() == Accept::Any
    }
}

impl Judge<'_, '_> {
    /// Reads a route, and after it the `rest` of the template.
    pub fn route(&mut self, notation: Notation, required: Required, rest: &[Piece]) -> Result<(), Mismatch> {
        self.match_expected()?;
        let context = &self.task.context;
        let start = notation.start(self.tokens, context)?;
        let mut walk = context.begin(start)?;
        self.note_start(start, required)?;
        loop {
            // The verdict if the route ends here, and how far the output is then read.
            let mut ending = None;
            if self.may_end(walk, required) {
                let here = self.tokens.bookmark();
                let outcome = self.pieces(rest, Required { length: Some(walk.length), start: Some(start) });
                if !self.may_go_on(required) || (outcome.is_ok() && self.tokens.peek().is_none()) {
                    return outcome;
                }
                ending = Some((outcome, self.tokens.bookmark()));
                self.tokens.go_to(here);
            }
            self.check_progress(walk, required)?;
            let step = match (notation.next_move(self.tokens, context, walk.at), ending) {
                (Ok(step), _) => step,
                (Err(_), Some((outcome, place))) if outcome.is_ok() || place >= self.tokens.bookmark() => {
                    self.tokens.go_to(place);
                    return outcome;
                }
                (Err(mismatch), _) => return Err(self.breaks_off(walk, required, mismatch)),
            };
            walk = context.step(walk, step)?;
            self.note_move(walk, step.0, required)?;
            self.check_moves(walk)?;
        }
    }

    fn may_end(&self, walk: Walk, required: Required) -> bool {
        let query = self.task.context.query;
        required.length.is_none_or(|length| walk.length == length)
            && query.is_goal(walk.at)
            && walk.length as i64 <= query.limit()
            && walk.moves == self.buffers.moves.len()
    }

    /// Whether a longer route than one that may end could be right too.
    fn may_go_on(&self, required: Required) -> bool {
        required.start.is_none() && (required.length.is_none() || has_free_cells(self.task.context.format))
    }

    /// Rejects a route that is already too long to be accepted.
    fn check_progress(&self, walk: Walk, required: Required) -> Result<(), Mismatch> {
        let context = &self.task.context;
        match required.length.filter(|&best| walk.length > best && !context.accepts_any()) {
            Some(best) if context.query.is_goal(walk.at) => Err(self.wrong_length(walk, Some(best))),
            Some(best) if walk.length > best + PATIENCE => {
                let than = if context.has_costs() {
                    "more expensive than the cheapest"
                } else {
                    "longer than the shortest"
                };
                Err(Mismatch::wrong(format!("the route is far {than}, {best}")))
            }
            _ if walk.moves > context.max_moves() => {
                Err(Mismatch::wrong(format!("the route goes on for more than {} steps", context.max_moves())))
            }
            _ => Ok(()),
        }
    }

    /// Under `--accept short`, only a best route may have more moves than its map has cells.
    fn check_moves(&self, walk: Walk) -> Result<(), Mismatch> {
        let (context, cells) = (&self.task.context, self.task.context.query.grid().cell_count());
        let is_no_best = matches!(self.task.answer, Answer::Distance(best) if walk.length > best);
        if context.format.wording().caps_moves() && walk.moves > cells && is_no_best {
            return Err(Mismatch::wrong(format!(
                "the route takes more steps than the map's {}",
                counted(cells, "cell")
            )));
        }
        Ok(())
    }

    /// Says what is wrong with a route whose next move cannot be read.
    #[cold]
    fn breaks_off(&self, walk: Walk, required: Required, mismatch: Mismatch) -> Mismatch {
        let context = &self.task.context;
        let is_cut_short = mismatch.kind == Kind::Malformed
            && required.length.is_none_or(|expected| walk.length <= expected);
        let has_wrong_length = required.length.is_some_and(|expected| walk.length != expected)
            || walk.length as i64 > context.query.limit();
        if context.query.is_goal(walk.at) && has_wrong_length {
            return self.wrong_length(walk, required.length);
        }
        let is_spent = !context.has_costs() && required.length == Some(walk.length);
        let kind = if is_cut_short && !is_spent { Kind::Malformed } else { Kind::Wrong };
        Mismatch { kind, ..mismatch }.at(format_args!(
            "step {}, from {}",
            walk.moves + 1,
            context.name(walk.at)
        ))
    }

    fn wrong_length(&self, walk: Walk, expected: Option<usize>) -> Mismatch {
        let context = &self.task.context;
        let (length, best) = match context.has_costs() {
            true => (format!("costs {}", walk.length), "the cheapest costs"),
            false => (format!("takes {}", counted(walk.length, "step")), "the shortest takes"),
        };
        Mismatch::wrong(match expected.filter(|&expected| expected != walk.length) {
            Some(expected) if context.accepts_any() => {
                format!("the route {length}, but its stated length is {expected}")
            }
            Some(expected) => format!("the route {length}, but {best} {expected}"),
            None => {
                let stated = context.format.layout().stated_limit(context.query.limit());
                let than = if stated == context.query.limit() { "more than" } else { "not less than" };
                format!("the route {length}, which is {than} T = {stated}")
            }
        })
    }

    /// Begins a new route, or compares `start` with the start of the required route.
    fn note_start(&mut self, start: Cell, required: Required) -> Result<(), Mismatch> {
        match required.start {
            None => {
                self.buffers.moves.clear();
                self.buffers.landings.clear();
            }
            Some(expected) if expected != start => {
                let [start, expected] = [start, expected].map(|cell| self.task.context.name(cell));
                return Err(Mismatch::wrong(format!(
                    "the route begins at {start}, but {} at {expected}",
                    self.model()
                )));
            }
            Some(_) => {}
        }
        Ok(())
    }

    /// Adds the last move of `walk` to a new route, or compares it with the move of the required route.
    fn note_move(&mut self, walk: Walk, towards: Move, required: Required) -> Result<(), Mismatch> {
        let is_jump = towards == Move::Jump;
        if required.start.is_none() {
            self.buffers.moves.push(towards);
            self.buffers.landings.extend(is_jump.then_some(walk.at));
            return Ok(());
        }
        let Some(&expected) = self.buffers.moves.get(walk.moves - 1) else { return Ok(()) };
        // All earlier jumps agree, so an expected jump has the next landing.
        let landing =
            (expected == Move::Jump).then(|| self.buffers.landings[walk.jumps - usize::from(is_jump)]);
        if expected == towards && landing.is_none_or(|landing| landing == walk.at) {
            return Ok(());
        }
        let [printed, expected] =
            [(towards, is_jump.then_some(walk.at)), (expected, landing)].map(|step| match step {
                (_, Some(landing)) => format!("jumps to {}", self.task.context.name(landing)),
                (towards, None) => format!("goes {towards:?}"),
            });
        Err(Mismatch::wrong(format!("step {} {printed}, but {} {expected}", walk.moves, self.model())))
    }

    /// What messages call the required route.
    fn model(&self) -> &'static str {
        match self.task.answer {
            Answer::Route(_) => "the first route in the required order",
            _ => "the route printed before",
        }
    }
}
