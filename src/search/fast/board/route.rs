//! The first shortest route on a board.
//!
//! The search runs from the goal and keeps each wave: the cells that can be on the goal after exactly so
//! many steps. From the start, the route takes the first move in order that lands in the wave before.

use crate::map::cell::{Move, Order};
use crate::map::query::Query;
use crate::search::fast::board::bits::{Board, on_smallest_board, patience};
use crate::search::fast::decline::{Declined, require};
use crate::simd::{Cpu, Simd, dispatch};

#[derive(Default)]
pub struct Routes {
    /// One board after another, behind a word of walls for a step off the first one's left.
    waves: Vec<u64>,
}

impl Routes {
    /// Sets `moves` to the route of a plain query whose ends are on the map, and tells whether there is one
    /// within the limit.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn find(
        &mut self,
        cpu: Cpu,
        query: &Query,
        order: Order,
        moves: &mut Vec<Move>,
    ) -> Result<bool, Declined> {
        if query.limit() < query.start().manhattan(query.goal()) as i64 {
            return Ok(false);
        }
        on_smallest_board!(query.grid(), |ROWS, N| dispatch!(cpu, |simd| {
            let Some(steps) = self.spread::<_, ROWS, N>(simd, query)? else { return Ok(false) };
            self.walk::<ROWS, N>(query, steps, order, moves);
            Ok(true)
        }))
    }

    /// Keeps the waves before the one that holds the start, and gives their number.
    #[inline(always)]
    fn spread<S: Simd, const ROWS: usize, const N: usize>(
        &mut self,
        simd: S,
        query: &Query,
    ) -> Result<Option<usize>, Declined> {
        let grid = query.grid();
        let open = Board::<S, ROWS, N>::of_plane(simd, grid.tiling(), grid.open(), 0, grid.rows());
        let (start, mut wave) = (open.only(query.start()), open.only(query.goal()));
        self.waves.clear();
        self.waves.push(0);
        loop {
            let before = wave;
            for _ in 0..2 {
                let steps = self.waves.len() / Board::<S, ROWS, N>::WORDS;
                if steps as i64 > query.limit() {
                    return Ok(None);
                } else if !wave.and(&start).is_empty() {
                    return Ok(Some(steps));
                }
                require(steps <= patience(N))?;
                wave.push_to(&mut self.waves);
                wave = wave.neighbours().and(&open);
            }
            if wave.xor(&before).is_empty() {
                return Ok(None);
            }
        }
    }

    /// A place is a bit's number in `waves`, so a move and the change of wave are one addition.
    #[inline(always)]
    fn walk<const ROWS: usize, const N: usize>(
        &self,
        query: &Query,
        steps: usize,
        order: Order,
        moves: &mut Vec<Move>,
    ) {
        let wave_bits = 256 * N;
        let offsets = order.map(|towards| {
            let (_, rows, cols) = towards.leap();
            rows + cols * ROWS as isize - wave_bits as isize
        });
        let mut place = 64 + steps * wave_bits + query.start().col * ROWS + query.start().row;
        moves.clear();
        moves.extend((0..steps).map(|_| {
            let gets_nearer = |rank: usize| {
                let next = place.wrapping_add_signed(offsets[rank]);
                self.waves[next / 64] >> (next % 64) & 1
            };
            // If no other does, the last move must.
            let choices = gets_nearer(0) | gets_nearer(1) << 1 | gets_nearer(2) << 2 | 1 << 3;
            let rank = choices.trailing_zeros() as usize % 4;
            place = place.wrapping_add_signed(offsets[rank]);
            order[rank]
        }));
    }
}
