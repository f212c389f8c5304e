//! The distance on a board, from both ends for the price of one.
//!
//! Each step changes a cell's colour on a chessboard. So the cells that the start can be on after exactly
//! `t` steps all have one colour, and the goal's can be given the other. Both sets then share one board,
//! and one round of shifts moves both. They have met when a cell of the board lies next to another.
//!
//! ```text
//! s . . . . g      . s . . g .      s . s g . g
//! . . . . . .  ->  s . . . . g  ->  . s . . g .      2 + 1 + 2 steps
//! ```

use crate::map::query::Query;
use crate::search::fast::board::bits::{Board, on_smallest_board, patience};
use crate::search::fast::decline::{Declined, require};
use crate::simd::{Cpu, Simd, dispatch};

/// The distance of a plain query whose ends are on the map, if it is within the limit.
#[cfg_attr(not(debug_assertions), inline(always))]
pub fn find(cpu: Cpu, query: &Query) -> Result<Option<usize>, Declined> {
    if query.limit() < query.start().manhattan(query.goal()) as i64 {
        return Ok(None);
    }
    on_smallest_board!(query.grid(), |ROWS, N| dispatch!(cpu, |simd| meet::<_, ROWS, N>(simd, query)))
}

#[inline(always)]
fn meet<S: Simd, const ROWS: usize, const N: usize>(
    simd: S,
    query: &Query,
) -> Result<Option<usize>, Declined> {
    let (grid, direct) = (query.grid(), query.start().manhattan(query.goal()));
    let open = Board::<S, ROWS, N>::of_plane(simd, grid.tiling(), grid.open(), 0, grid.rows());
    let (start, goal) = (open.only(query.start()), open.only(query.goal()));
    if direct == 0 {
        return Ok((!start.is_empty()).then_some(0));
    }
    // Ends of one colour: the start takes a step first.
    let are_alike = direct % 2 == 0;
    let start = start.only_if(!are_alike).or(&start.neighbours().and(&open).only_if(are_alike));
    let (mut both, mut steps) = (start.or(&goal), 1 + usize::from(are_alike));
    loop {
        let before = both;
        for _ in 0..2 {
            let neighbours = both.neighbours();
            if steps as i64 > query.limit() {
                return Ok(None);
            } else if !neighbours.and(&both).is_empty() {
                return Ok(Some(steps));
            }
            both = neighbours.and(&open);
            steps += 2;
        }
        // An end that two steps have taken nowhere new is shut in.
        if !both.xor(&before).has_both_colours() {
            return Ok(None);
        }
        require(steps <= patience(N))?;
    }
}
