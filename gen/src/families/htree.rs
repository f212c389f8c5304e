//! An H, with a half-size H on each of its four tips, and so on. All the last tips are equally far
//! from the middle, so a breadth-first search from there queues them all at once: 65,536 on a map
//! of 1023x1023. A map of another size shows the middle of a larger tree, or a row of trees.

use super::family::Family;
use crate::Rng;
use crate::map::{Map, Orientation, Plan};
use rand::RngExt;
use rescue::Cell;

pub const HTREE: Family = Family {
    name: "htree",
    defeats: "a ring queue that is too small",
    is_sealed: false,
    is_maze: true,
    build,
};

fn build(rng: &mut Rng, plan: Plan) -> Map {
    let transposed = if plan.rows == plan.cols { rng.random() } else { plan.rows > plan.cols };
    let orientation = Orientation::new(rng, plan, transposed);
    let middle = Cell::new(orientation.plan.rows / 2, orientation.plan.cols / 2);
    let reach = (orientation.plan.rows - 1) / 2;
    // An H of level `k` has its middle on odd multiples of 2^k, and arms of 2^(k-1).
    let top = reach.checked_ilog2().map_or(0, |log| log + 1);
    let drawing = move |cell: Cell| {
        let place = |index: usize, middle: usize| (index + (1 << top)).wrapping_sub(middle);
        let (y, x) = (place(cell.row, middle.row), place(cell.col, middle.col));
        let on_arm = |along: usize, level: u32| {
            (2..=top).contains(&level) && (along % (2 << level)).abs_diff(1 << level) <= 1 << (level - 1)
        };
        cell.row == middle.row || on_arm(x, y.trailing_zeros()) || on_arm(y, x.trailing_zeros() + 1)
    };
    let mut tip = [0usize; 2];
    for arm in (1..top).rev().map(|level| 1 << level) {
        tip = tip.map(|at| if at < arm || (at + arm <= reach && rng.random()) { at + arm } else { at - arm });
    }
    let tip =
        if top < 2 { Cell::new(middle.row, 0) } else { Cell::new(middle.row + tip[0], middle.col + tip[1]) };
    orientation.lay(rng, drawing, [middle, tip])
}
