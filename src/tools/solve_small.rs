//! Solves small cases of the plain problem straight from their text, which is most of what judges send. A case
//! that is large or irregular in any way is left untouched, for the usual reader and solver.

use crate::cpu::Cpu;
use crate::map::cell::{Cell, Move};
use crate::map::route::Route;
use crate::problem::format::Format;
use crate::problem::wording::Question;
use crate::read::bit_string::{self, Models};
use crate::read::cases::Cases;
use crate::search::fast::board::{self, Board, MAX_BYTES};
use crate::search::fast::thresholds::{BOARD_BUDGET, SLOW_BOARD_BYTES};
use crate::search::solver::Answer;
use crate::simd::Simd;
use crate::write::answer::AnswerWriter;
use crate::write::output::Output;
use std::io::Write;
use std::task::Poll;

// The reader and the board may not import each other, so each states its own limit.
const _: () = assert!(bit_string::MAX_PITCH <= board::MAX_PITCH);

pub struct SmallSolver<'a> {
    format: &'a Format,
    models: Models,
    max_bytes: usize,
    board: Box<Board>,
    /// Those of the moves, in the format's order.
    leaps: [(isize, isize, isize); 4],
    moves: Vec<Move>,
}

impl<'a> SmallSolver<'a> {
    /// `None` if no case of this format would suit it.
    pub fn new(format: &'a Format, cpu: Cpu) -> Option<SmallSolver<'a>> {
        let (models, leaps) = (Models::new(format)?, format.wording().order().map(Move::leap));
        let is_slow = format.question() == Question::Route || cpu.is_portable();
        let max_bytes = if is_slow { SLOW_BOARD_BYTES } else { MAX_BYTES };
        Some(SmallSolver { format, models, max_bytes, board: Box::default(), leaps, moves: Vec::new() })
    }

    /// Answers the next cases, for as long as they suit it.
    #[inline(always)]
    pub fn answer_all<S: Simd>(
        &mut self,
        simd: S,
        cases: &mut Cases,
        writer: &AnswerWriter,
        output: &mut Output<&mut dyn Write>,
    ) {
        while let Some(answer) = self.solve_next(simd, cases) {
            writer.write(output, cases.count, &answer);
        }
    }

    #[inline(always)]
    fn solve_next<S: Simd>(&mut self, simd: S, cases: &mut Cases) -> Option<Answer<'_>> {
        let wants_route = self.format.question() == Question::Route;
        let case = cases.peek_small(self.max_bytes)?;
        let (mut string, pitch) = (self.models.read(&case), case.pitch);
        self.board.load(
            simd,
            (case.rows * pitch, pitch),
            #[inline(always)]
            |at, phase, inside| string.word(simd, at, phase, inside),
        );
        let ends = string.ends(&case)?;
        let outcome = match wants_route {
            true => self.board.search::<S, true>(simd, ends, case.limit, BOARD_BUDGET),
            false => self.board.search::<S, false>(simd, ends, case.limit, BOARD_BUDGET),
        };
        let Poll::Ready(steps) = outcome else { return None };
        let (bytes, lines) = (case.header.0 + case.rows * pitch, case.header.1 + case.rows);
        cases.skip(bytes, lines);
        if !wants_route || steps.is_none() {
            return Some(steps.map_or(Answer::Failed, Answer::Distance));
        }
        let order = self.format.wording().order();
        let mut offsets = [0; 4];
        for (offset, (_, down, right)) in offsets.iter_mut().zip(self.leaps) {
            *offset = down * pitch as isize + right;
        }
        self.moves.clear();
        self.board.walk(ends[0], offsets, |rank| self.moves.push(order[rank]));
        Some(Answer::Route(Route::new(Cell::new(ends[0] / pitch, ends[0] % pitch), &self.moves)))
    }
}
