//! Follows a printed route to its end.
//!
//! As a rule that is the first goal. But where any route is accepted, or cells cost nothing, a right route
//! may pass a goal and go on. Then it ends where no further step follows, or where the rest of its answer
//! ends the output. `ambiguity` refuses the formats in which that could be the wrong place.

use crate::map::cell::{Cell, Move};
use crate::problem::format::Format;
use crate::problem::wording::{Accept, Piece};
use crate::search::solver::Answer;
use crate::text::counted;
use crate::tools::check::judge::{Judge, Settled};
use crate::tools::check::mismatch::{Kind, Mismatch};
use crate::tools::check::route_text::Notation;
use crate::tools::check::walk::{Ground, Walk};

/// How far a route is followed past the best length, to tell how long it is.
const PATIENCE: usize = 1 << 16;
/// No route may have this many more moves than its map has cells.
const MAX_DETOUR: usize = 10_000_000;

/// Whether a step can cost nothing, so that a route can grow without getting longer.
pub fn has_free_cells(format: &Format) -> bool {
    format.legend().entries().iter().any(|entry| entry.1.square().cost() == 0)
}

impl Ground<'_> {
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
    pub fn route(&mut self, notation: Notation, settled: Settled, rest: &[Piece]) -> Result<(), Mismatch> {
        self.expect_due()?;
        let ground = &self.task.ground;
        let start = notation.start(self.tokens, ground)?;
        let mut walk = ground.begin(start)?;
        self.note_start(start, settled)?;
        loop {
            // How the answer fares if the route ends here, and how far it then comes.
            let mut ending = None;
            if self.may_end(walk, settled) {
                let here = self.tokens.bookmark();
                let outcome = self.pieces(rest, Settled { length: Some(walk.length), start: Some(start) });
                if !self.may_go_on(settled) || (outcome.is_ok() && self.tokens.peek().is_none()) {
                    return outcome;
                }
                ending = Some((outcome, self.tokens.bookmark()));
                self.tokens.go_to(here);
            }
            self.check_progress(walk, settled)?;
            let step = match (notation.next_move(self.tokens, ground, walk.at), ending) {
                (Ok(step), _) => step,
                (Err(_), Some((outcome, place))) if outcome.is_ok() || place >= self.tokens.bookmark() => {
                    self.tokens.go_to(place);
                    return outcome;
                }
                (Err(mismatch), _) => return Err(self.breaks_off(walk, settled, mismatch)),
            };
            walk = ground.step(walk, step)?;
            self.note_move(walk, step.0, settled)?;
            self.check_moves(walk)?;
        }
    }

    #[inline]
    fn may_end(&self, walk: Walk, settled: Settled) -> bool {
        let query = self.task.ground.query;
        settled.length.is_none_or(|length| walk.length == length)
            && query.is_goal(walk.at)
            && walk.length as i64 <= query.limit()
            && walk.moves == self.buffers.moves.len()
    }

    /// Whether a longer route than one that may end could be right too.
    fn may_go_on(&self, settled: Settled) -> bool {
        settled.start.is_none() && (settled.length.is_none() || has_free_cells(self.task.ground.format))
    }

    /// Refuses a route that has come too far to end well.
    #[inline]
    fn check_progress(&self, walk: Walk, settled: Settled) -> Result<(), Mismatch> {
        let ground = &self.task.ground;
        match settled.length.filter(|&best| walk.length > best && !ground.accepts_any()) {
            Some(best) if ground.query.is_goal(walk.at) => Err(self.wrong_length(walk, Some(best))),
            Some(best) if walk.length > best + PATIENCE => {
                let than =
                    if ground.has_costs() { "dearer than the cheapest" } else { "longer than the shortest" };
                Err(Mismatch::wrong(format!("the route is far {than}, {best}")))
            }
            _ if walk.moves > ground.max_moves() => {
                Err(Mismatch::wrong(format!("the route goes on for more than {} steps", ground.max_moves())))
            }
            _ => Ok(()),
        }
    }

    /// Under `--accept short`, only a best route may have more moves than its map has cells.
    #[inline]
    fn check_moves(&self, walk: Walk) -> Result<(), Mismatch> {
        let (ground, cells) = (&self.task.ground, self.task.ground.query.grid().cell_count());
        let is_no_best = matches!(self.task.answer, Answer::Distance(best) if walk.length > best);
        if ground.format.wording().caps_moves() && walk.moves > cells && is_no_best {
            return Err(Mismatch::wrong(format!(
                "the route takes more steps than the map's {}",
                counted(cells, "cell")
            )));
        }
        Ok(())
    }

    /// Says what is wrong with a route whose next move cannot be read.
    #[cold]
    fn breaks_off(&self, walk: Walk, settled: Settled, mismatch: Mismatch) -> Mismatch {
        let ground = &self.task.ground;
        let is_cut_short =
            mismatch.kind == Kind::Malformed && settled.length.is_none_or(|due| walk.length <= due);
        let has_wrong_length =
            settled.length.is_some_and(|due| walk.length != due) || walk.length as i64 > ground.query.limit();
        if ground.query.is_goal(walk.at) && has_wrong_length {
            return self.wrong_length(walk, settled.length);
        }
        let is_spent = !ground.has_costs() && settled.length == Some(walk.length);
        let kind = if is_cut_short && !is_spent { Kind::Malformed } else { Kind::Wrong };
        Mismatch { kind, ..mismatch }.at(format_args!(
            "step {}, from {}",
            walk.moves + 1,
            ground.name(walk.at)
        ))
    }

    fn wrong_length(&self, walk: Walk, due: Option<usize>) -> Mismatch {
        let ground = &self.task.ground;
        let (length, best) = match ground.has_costs() {
            true => (format!("costs {}", walk.length), "the cheapest costs"),
            false => (format!("takes {}", counted(walk.length, "step")), "the shortest takes"),
        };
        Mismatch::wrong(match due.filter(|&due| due != walk.length) {
            Some(due) if ground.accepts_any() => {
                format!("the route {length}, but its stated length is {due}")
            }
            Some(due) => format!("the route {length}, but {best} {due}"),
            None => {
                let stated = ground.format.layout().stated_limit(ground.query.limit());
                let than = if stated == ground.query.limit() { "more than" } else { "not less than" };
                format!("the route {length}, which is {than} T = {stated}")
            }
        })
    }

    /// Begins a new route, or holds `start` against that of the settled one.
    fn note_start(&mut self, start: Cell, settled: Settled) -> Result<(), Mismatch> {
        match settled.start {
            None => {
                self.buffers.moves.clear();
                self.buffers.landings.clear();
            }
            Some(due) if due != start => {
                let [start, due] = [start, due].map(|cell| self.task.ground.name(cell));
                return Err(Mismatch::wrong(format!(
                    "the route begins at {start}, but {} at {due}",
                    self.model()
                )));
            }
            Some(_) => {}
        }
        Ok(())
    }

    /// Adds the last move of `walk` to a new route, or holds it against that of the settled one.
    #[inline]
    fn note_move(&mut self, walk: Walk, towards: Move, settled: Settled) -> Result<(), Mismatch> {
        let is_jump = towards == Move::Jump;
        if settled.start.is_none() {
            self.buffers.moves.push(towards);
            self.buffers.landings.extend(is_jump.then_some(walk.at));
            return Ok(());
        }
        let Some(&due) = self.buffers.moves.get(walk.moves - 1) else { return Ok(()) };
        // The jumps before this step agree, so one that is due has the next landing.
        let landing = (due == Move::Jump).then(|| self.buffers.landings[walk.jumps - usize::from(is_jump)]);
        if due == towards && landing.is_none_or(|landing| landing == walk.at) {
            return Ok(());
        }
        let [printed, due] = [(towards, is_jump.then_some(walk.at)), (due, landing)].map(|step| match step {
            (_, Some(landing)) => format!("jumps to {}", self.task.ground.name(landing)),
            (towards, None) => format!("goes {towards:?}"),
        });
        Err(Mismatch::wrong(format!("step {} {printed}, but {} {due}", walk.moves, self.model())))
    }

    /// What a settled route is called.
    fn model(&self) -> &'static str {
        match self.task.answer {
            Answer::Route(_) => "the first route in the order demanded",
            _ => "the route printed before",
        }
    }
}
