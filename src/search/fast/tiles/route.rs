//! Reads the first shortest route off a finished search.
//!
//! The goal's labels tell, for a whole tile at once, which moves get nearer to it. From the start, the walk
//! takes the first of those in order, and keeps to it for as long as that stays the first.

use crate::map::cell::{DEFAULT_ORDER, Move, Order};
use crate::map::query::Query;
use crate::map::tiling::Tiling;
use crate::search::fast::tile::{Patch, across, next, slide, within};
use crate::search::fast::tiles::retrace::{Slopes, retrace};
use crate::search::fast::tiles::search::Tiles;

/// Sets `moves` to the route that `tiles` has just found, which has this many `steps`.
#[inline(never)]
pub fn read(tiles: &mut Tiles, query: &Query, steps: usize, order: Order, moves: &mut Vec<Move>) {
    let (tiling, cpu) = (query.grid().tiling(), tiles.cpu);
    let mut traces = tiles.traces(query);
    let (goal_tile, goal_bit) = tiling.locate(query.goal());
    if traces.meetings.is_empty() && traces.from_start.closed()[goal_tile] & goal_bit != 0 {
        // The start got there alone, so they meet on the goal itself.
        traces.from_goal.begin(tiling, goal_tile, true);
        traces.from_goal.planes_mut().0[goal_tile] = goal_bit;
        traces.meetings.push(goal_tile as u32);
    }
    dispatch!(cpu, |_simd| {
        retrace(query, &mut traces, steps);
        let slopes = Slopes::new(
            tiling,
            traces.open,
            traces.from_goal.closed(),
            traces.from_goal.labels(),
            query.goal(),
        );
        walk(query, &slopes, steps, order, moves);
    });
}

/// The most steps in a straight line that begin in one tile.
const RUN: usize = 8;

#[inline(always)]
fn walk(query: &Query, slopes: &Slopes, steps: usize, order: Order, moves: &mut Vec<Move>) {
    let tiling = query.grid().tiling();
    let ranked = order.map(|towards| DEFAULT_ORDER.iter().position(|&other| other == towards).unwrap_or(0));
    let mut at = Patch::of(tiling, query.start());
    moves.clear();
    moves.reserve_exact(steps + RUN);
    while moves.len() < steps {
        // Each cell keeps only its first move.
        let (tile, mut chosen, mut taken) = (at.tile, slopes.downhill(at.tile), 0);
        for way in ranked {
            (chosen[way % 4], taken) = (chosen[way % 4] & !taken, taken | chosen[way % 4]);
        }
        let [down, right, up, left] = chosen;
        while at.tile == tile && moves.len() < steps {
            at = match at.cells {
                cell if cell & down != 0 => go_straight(tiling, at, down, Move::Down, moves),
                cell if cell & right != 0 => go_straight(tiling, at, right, Move::Right, moves),
                cell if cell & up != 0 => go_straight(tiling, at, up, Move::Up, moves),
                _ => go_straight(tiling, at, left, Move::Left, moves),
            };
        }
    }
}

/// Goes from the one cell `at` for as long as it is among `leaving` and in this tile, and returns the next.
#[inline(always)]
fn go_straight(tiling: Tiling, at: Patch, leaving: u64, towards: Move, moves: &mut Vec<Move>) -> Patch {
    let run = slide(at.cells, within(leaving, towards), towards);
    let length = moves.len() + (run & leaving).count_ones() as usize;
    moves.extend_from_slice(&[towards; RUN]);
    moves.truncate(length);
    match run & !leaving {
        0 => Patch { tile: next(tiling, at.tile, towards), cells: across(run, towards) },
        last => Patch { cells: last, ..at },
    }
}
