//! What cases are asked for, and whether their format allows them.

use crate::families::Family;
use rescue::{End, Format, Framing, Grid, MAX_CELLS, Place, Promise};
use std::ops::RangeInclusive;

pub type Sides = RangeInclusive<usize>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Deadline {
    Tight,
    Loose,
    Fixed(i64),
}

#[derive(Clone)]
pub struct Request {
    /// `None` is any family, case by case.
    pub family: Option<Family>,
    pub rows: Sides,
    pub cols: Sides,
    /// `None` is drawn case by case.
    pub wall_percent: Option<u32>,
    pub deadline: Deadline,
    /// Whether the ends go where the shape is hardest. `None` is drawn case by case.
    pub bites: Option<bool>,
}

impl Request {
    pub fn new(family: Option<Family>, rows: Sides, cols: Sides) -> Request {
        Request { family, rows, cols, wall_percent: None, deadline: Deadline::Tight, bites: None }
    }

    pub fn most_cells(&self) -> u64 {
        *self.rows.end() as u64 * *self.cols.end() as u64
    }

    /// Says why it cannot be met. The generator needs one that can.
    pub fn check(&self, format: &Format) -> Result<(), String> {
        let bounds = format.bounds();
        let [heights, widths] = [bounds.rows(), bounds.cols()];
        let is_within =
            |asked: &Sides, allowed: &Sides| allowed.contains(asked.start()) && allowed.contains(asked.end());
        let (rows, cols) = self.sides(format);
        let is_sealed = self.family.is_some_and(|family| family.is_sealed);
        let limits = bounds.limits();
        Err(match self.deadline {
            _ if !is_within(&self.rows, &heights) || !is_within(&self.cols, &widths) => {
                format!(
                    "this format's sides are {}; --min-side and --max-side change that",
                    describe_sides(&heights, &widths)
                )
            }
            _ if rows.is_empty() => "this format's maps are square, so --rows and --cols must overlap".into(),
            _ if !Grid::fits(*rows.end(), *cols.end()) => format!("a map has at most {MAX_CELLS} cells"),
            _ if is_sealed && bounds.promises(Promise::Reachable) => {
                "this format promises a route, and a sealed map has none".into()
            }
            _ if !holds_ends(format, *rows.end(), *cols.end(), is_sealed) => format!(
                "a map of {} x {} has no room for the ends{}{}",
                rows.end(),
                cols.end(),
                if is_sealed { " and a wall between them" } else { "" },
                if bounds.promises(Promise::Walled) { " inside its border" } else { "" }
            ),
            Deadline::Fixed(_) if !format.layout().states_limit() => {
                "this format has no T for --deadline to set".into()
            }
            Deadline::Fixed(limit) if !limits.contains(&limit) => format!(
                "this format's T is {}..{}; --min-limit and --max-limit change that",
                limits.start(),
                limits.end()
            ),
            _ => return Ok(()),
        })
    }

    pub fn sides(&self, format: &Format) -> (Sides, Sides) {
        let (rows, cols) = (self.rows.clone(), self.cols.clone());
        let shared = *rows.start().max(cols.start())..=*rows.end().min(cols.end());
        if format.layout().is_square() { (shared.clone(), shared) } else { (rows, cols) }
    }
}

/// The most cases that one file may hold.
pub fn max_cases(format: &Format) -> u64 {
    if format.layout().framing() == Framing::One {
        1
    } else {
        format.bounds().max_cases().unwrap_or(u64::MAX)
    }
}

/// Whether the start, and the goal, lie in their corners.
pub fn corner_ends(format: &Format) -> [bool; 2] {
    [End::Start, End::Goal].map(|end| format.place(end) == Place::Corner)
}

/// The rows, and the columns, that a wall border takes.
pub fn border(format: &Format) -> usize {
    2 * usize::from(format.bounds().promises(Promise::Walled))
}

/// Whether a map of this size has room for the ends, and for a wall between them if `is_sealed`.
pub fn holds_ends(format: &Format, rows: usize, cols: usize, is_sealed: bool) -> bool {
    let are_apart = format.bounds().promises(Promise::Distinct)
        || [End::Start, End::Goal].iter().all(|&end| format.place(end).symbol().is_some());
    let cells = rows.saturating_sub(border(format)) as u64 * cols.saturating_sub(border(format)) as u64;
    cells >= if is_sealed { 3 } else { 1 + u64::from(are_apart) }
}

/// `1..20`, or `1..20 x 1..50` where rows and columns differ.
pub fn describe_sides(rows: &Sides, cols: &Sides) -> String {
    let describe = |sides: &Sides| format!("{}..{}", sides.start(), sides.end());
    if rows == cols { describe(rows) } else { format!("{} x {}", describe(rows), describe(cols)) }
}
