//! Checks a case against its format's bounds and promises.

use crate::map::cell::{Cell, DEFAULT_ORDER};
use crate::map::grid::{Grid, MAX_SIDE};
use crate::map::legend::End;
use crate::map::query::{Case, Query};
use crate::map::rules::Goals;
use crate::problem::bounds::Promise;
use crate::problem::count::Count;
use crate::problem::ends::Place;
use crate::problem::format::Format;
use crate::search::solver::Solver;
use crate::text::counted;
use crate::write::outline::check_case;
use std::collections::VecDeque;
use std::fmt;
use std::ops::RangeInclusive;

/// A bound or promise that a case does not keep.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Breach {
    /// A side, then the least and the most allowed.
    Side(usize, usize, usize),
    /// The number of layers, then the least and the most allowed.
    Layers(usize, usize, usize),
    /// The number of breaks, then the least and the most allowed.
    Breaks(usize, usize, usize),
    /// The limit, then the least and the most allowed.
    Limit(i64, i64, i64),
    /// A number that the rules ignore, then the least and the most allowed.
    Number(i64, i64, i64),
    /// The cells that hold the symbols of one entry of `--count`, and that entry.
    Count(usize, Count),
    /// The cells of the largest region, then the most allowed.
    Region(usize, usize),
    /// The format cannot state this case, for this reason.
    Unwritable(&'static str),
    /// The start or the goal is a wall.
    EndOnWall,
    /// This cell of the border is open.
    OpenBorder(Cell),
    /// Another promise is broken.
    Promise(Promise),
}

impl fmt::Display for Breach {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Breach::Side(side, least, most) => write!(out, "a side of {side} is outside {least}..{most}"),
            Breach::Layers(layers, least, most) => write!(out, "layers is {layers}, outside {least}..{most}"),
            Breach::Breaks(breaks, least, most) => write!(out, "breaks is {breaks}, outside {least}..{most}"),
            Breach::Limit(limit, least, most) => write!(out, "T is {limit}, outside {least}..{most}"),
            Breach::Number(number, least, most) => {
                write!(out, "the number {number} is outside {least}..{most}")
            }
            Breach::Count(cells, ref count) => {
                write!(out, "the map has {} for --count '{count}'", counted(cells, "cell"))
            }
            Breach::Region(cells, most) => write!(out, "a region has {cells} cells, and the most is {most}"),
            Breach::Unwritable(why) => out.write_str(why),
            Breach::EndOnWall => write!(out, "the start or the goal is a wall"),
            Breach::OpenBorder(Cell { layer, row, col }) => {
                let layer = if layer > 0 { format!("layer {}, ", layer + 1) } else { String::new() };
                write!(
                    out,
                    "a wall border is promised, but {layer}row {}, column {} is open",
                    row + 1,
                    col + 1
                )
            }
            Breach::Promise(promise) => out.write_str(match promise {
                Promise::Reachable => "a route is promised, but there is none",
                Promise::Unique => "one shortest route is promised, but there are several",
                Promise::Walled => "a wall border is promised, but there is a gap",
                Promise::Distinct => "distinct ends are promised, but the start is the goal",
                Promise::OneRoute => "one route is promised, but there is a second",
                Promise::CornerStart => "a start in the first cell is promised, but there is none",
                Promise::PlainEnds => "ends on the first open symbol are promised, but one is on another",
            }),
        }
    }
}

impl std::error::Error for Breach {}

/// The first bound or promise of `format` that `case` breaks, among those that concern a single case.
pub fn breach(format: &Format, case: &Case, solver: &mut Solver) -> Option<Breach> {
    let bounds = format.bounds();
    let must_be_open =
        |place: Place| place.is_one_cell() && !(place.is_unmarked_cell() && bounds.allows_blocked_ends());
    let is_on_wall =
        ends(format, case).iter().any(|&(place, cell)| must_be_open(place) && !case.grid.is_open(cell));
    out_of_bounds(format, case)
        .or(is_on_wall.then_some(Breach::EndOnWall))
        .or_else(|| check_case(format, case).err().map(Breach::Unwritable))
        .or_else(|| bounds.counts().iter().find_map(|count| miscounted(count, format, case)))
        .or_else(|| large_region(bounds.max_region()?, case, solver))
        .or_else(|| bounds.all_promises().iter().find_map(|&promise| broken(promise, format, case, solver)))
}

fn ends(format: &Format, case: &Case) -> [(Place, Cell); 2] {
    [(format.place(End::Start), case.start), (format.place(End::Goal), case.goal)]
}

fn miscounted(count: &Count, format: &Format, case: &Case) -> Option<Breach> {
    let cells = count.cells_in(format.legend(), case);
    (!count.allowed().contains(&cells)).then(|| Breach::Count(cells, count.clone()))
}

fn large_region(most: usize, case: &Case, solver: &mut Solver) -> Option<Breach> {
    let largest = solver.regions(case).largest();
    (largest > most).then_some(Breach::Region(largest, most))
}

fn outside<T: Copy + PartialOrd>(
    value: T,
    allowed: RangeInclusive<T>,
    breach: fn(T, T, T) -> Breach,
) -> Option<Breach> {
    (!allowed.contains(&value)).then(|| breach(value, *allowed.start(), *allowed.end()))
}

fn out_of_bounds(format: &Format, case: &Case) -> Option<Breach> {
    let (layout, bounds, grid) = (format.layout(), format.bounds(), &case.grid);
    let layers = outside(grid.layers(), 1..=bounds.max_layers().unwrap_or(MAX_SIDE), Breach::Layers);
    let breaks = case.rules.breaks().filter(|_| layout.states_breaks());
    let breaks = breaks.and_then(|breaks| outside(breaks, bounds.breaks(), Breach::Breaks));
    let (least, most) = bounds.limits().into_inner();
    let [stated, least, most] = [case.limit, least, most].map(|limit| layout.stated_limit(limit));
    let mut numbers = case.numbers.iter().zip(bounds.numbers());
    outside(grid.rows(), bounds.rows(), Breach::Side)
        .or(outside(grid.cols(), bounds.cols(), Breach::Side))
        .or(layers.filter(|_| layout.fixed_layers().is_none()))
        .or(breaks)
        .or(outside(stated, least..=most, Breach::Limit).filter(|_| layout.states_limit()))
        .or(numbers.find_map(|(&number, range)| outside(number, range.clone()?, Breach::Number)))
}

fn broken(promise: Promise, format: &Format, case: &Case, solver: &mut Solver) -> Option<Breach> {
    let query = case.query().unlimited();
    let is_broken = match promise {
        Promise::Walled => return gap_in_border(query.grid()).map(Breach::OpenBorder),
        Promise::Reachable => !solver.is_reachable(query),
        Promise::Unique => has_rival_routes(query, solver),
        Promise::OneRoute => has_second_route(query, solver),
        Promise::Distinct => {
            query.rules().goals() != Goals::All && query.starts().any(|start| query.is_goal(start))
        }
        Promise::CornerStart => !query.is_start(Cell::default()),
        Promise::PlainEnds => ends(format, case).iter().any(|&(place, cell)| {
            let first_open = format.legend().entries()[0].1;
            place.is_unmarked_cell() && case.grid.is_open(cell) && case.grid.meaning(cell) != first_open
        }),
    };
    is_broken.then_some(Breach::Promise(promise))
}

fn gap_in_border(grid: &Grid) -> Option<Cell> {
    grid.edge().find(|&cell| grid.is_open(cell))
}

/// There is only one shortest route if the first of them is also the last.
fn has_rival_routes(query: Query, solver: &mut Solver) -> bool {
    let mut backwards = DEFAULT_ORDER;
    backwards.reverse();
    let first = solver.route(query, DEFAULT_ORDER).map(|route| route.to_vec());
    first.as_deref() != solver.route(query, backwards).map(|route| route.moves())
}

/// A second route leaves a shortest one at some cell, and comes back to it at another.
fn has_second_route(query: Query, solver: &mut Solver) -> bool {
    let Some(route) = solver.route(query, DEFAULT_ORDER) else { return false };
    let mut off_route = query.grid().clone();
    route.cells().for_each(|cell| off_route.set_open(cell, false));
    let (mut unseen, mut queue) = (off_route.clone(), VecDeque::new());
    for fork in route.cells() {
        queue.push_back(fork);
        while let Some(cell) = queue.pop_front() {
            for next in DEFAULT_ORDER.map(|towards| cell.step(towards)) {
                let is_on_route = query.grid().is_open(next) && !off_route.is_open(next);
                if is_on_route && cell != fork && next != fork {
                    return true;
                } else if unseen.is_open(next) {
                    unseen.set_open(next, false);
                    queue.push_back(next);
                }
            }
        }
    }
    false
}
