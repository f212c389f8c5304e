//! Two small layers joined by lifts, as two boards.

use crate::map::query::Query;
use crate::map::rules::{Rule, Rules};
use crate::map::square::Mark;
use crate::search::fast::board::bits::Board;
use crate::search::fast::decline::{Declined, require};
use crate::simd::{Cpu, Simd, dispatch};

const ROWS: usize = 16;

/// The distance by four moves between two ends that are on the map, if it is within the limit.
#[cfg_attr(not(debug_assertions), inline(always))]
pub fn find(cpu: Cpu, query: &Query) -> Result<Option<usize>, Declined> {
    let grid = query.grid();
    require(query.rules() == Rules::default().with(Rule::Lifts))?;
    require(grid.rows().max(grid.cols()) < ROWS)?;
    let lifts = grid.marked(Mark::Lift).ok_or(Declined)?;
    Ok(dispatch!(cpu, |simd| spread(simd, query, lifts)))
}

struct Layer<S: Simd> {
    lifts: Board<S, ROWS, 1>,
    /// The open cells that are no lifts.
    floor: Board<S, ROWS, 1>,
    goal: Board<S, ROWS, 1>,
    reached: Board<S, ROWS, 1>,
}

impl<S: Simd> Layer<S> {
    #[inline(always)]
    fn new(simd: S, query: &Query, lifts: &[u64], layer: usize) -> Layer<S> {
        let (grid, start, goal) = (query.grid(), query.start(), query.goal());
        let open = Board::of_plane(simd, grid.tiling(), grid.open(), layer, grid.rows());
        let lifts = Board::of_plane(simd, grid.tiling(), lifts, layer, grid.rows());
        let (reached, goal) =
            (open.only(start).only_if(start.layer == layer), open.only(goal).only_if(goal.layer == layer));
        Layer { lifts, floor: open.xor(&lifts), goal, reached }
    }
}

#[inline(always)]
fn spread<S: Simd>(simd: S, query: &Query, lifts: &[u64]) -> Option<usize> {
    let (mut first, mut second) = (Layer::new(simd, query, lifts, 0), Layer::new(simd, query, lifts, 1));
    for steps in 0..=query.limit() {
        if !first.reached.and(&first.goal).or(&second.reached.and(&second.goal)).is_empty() {
            return Some(steps as usize);
        }
        let (near_first, near_second) = (first.reached.neighbours(), second.reached.neighbours());
        let on_first = near_first.or(&near_second.and(&second.lifts)).and(&first.floor).or(&first.reached);
        let on_second = near_second.or(&near_first.and(&first.lifts)).and(&second.floor).or(&second.reached);
        if on_first.xor(&first.reached).or(&on_second.xor(&second.reached)).is_empty() {
            break;
        }
        (first.reached, second.reached) = (on_first, on_second);
    }
    None
}
