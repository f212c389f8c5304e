//! What cases are asked for, and whether their format allows them.

use crate::Rng;
use crate::families::Family;
use crate::random::some_up_to;
use crate::rules::counts::are_kept_by_ends;
use crate::size::{Size, margin};
use rand::RngExt;
use rescue::cli::counted;
use rescue::{Format, Promise, Rule, Rules};
use std::ops::RangeInclusive;

pub type Sides = RangeInclusive<usize>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Deadline {
    Tight,
    Loose,
    /// This T, as the file states it.
    Fixed(i64),
}

#[derive(Clone)]
pub struct Request {
    /// `None` is any family of `mixed`, case by case.
    pub family: Option<Family>,
    pub layers: Sides,
    pub rows: Sides,
    pub cols: Sides,
    /// `None` is chosen at random for each case.
    pub wall_percent: Option<u32>,
    pub deadline: Deadline,
    /// Whether the ends go where the shape is hardest. `None` is chosen at random for each case.
    pub has_hard_ends: Option<bool>,
    /// The breaks, for a format in which each case states them. `None` is chosen at random for each case.
    pub breaks: Option<usize>,
}

impl Request {
    pub fn new(layers: Sides, rows: Sides, cols: Sides) -> Request {
        let deadline = Deadline::Tight;
        Request {
            family: None,
            layers,
            rows,
            cols,
            wall_percent: None,
            deadline,
            has_hard_ends: None,
            breaks: None,
        }
    }

    pub fn largest(&self) -> Size {
        Size { layers: *self.layers.end(), rows: *self.rows.end(), cols: *self.cols.end() }
    }

    /// This request with its longest sides shortened until its largest map `fits`, or as far as possible.
    pub fn cut_until(&self, fits: impl Fn(Size) -> bool) -> Request {
        let cut = |longest: usize| {
            let [layers, rows, cols] = [&self.layers, &self.rows, &self.cols]
                .map(|sides| *sides.start()..=longest.clamp(*sides.start(), *sides.end()));
            Request { layers, rows, cols, ..self.clone() }
        };
        let bits = (0..usize::BITS).rev().map(|bit| 1 << bit);
        cut(bits.fold(0, |longest, bit| longest + bit * usize::from(fits(cut(longest + bit).largest()))))
    }

    /// This request, shortened to at most `cells` per map and to the limits of the format's rules.
    pub fn within(&self, format: &Format, cells: u64) -> Request {
        let rules = with_breaks(format, 1);
        self.cut_until(|size| size.cells() <= cells && rules.fits(size.layers, size.rows, size.cols))
    }

    /// Fails with the reason if the request cannot be met. The generator takes only requests that pass.
    pub fn check(&self, format: &Format) -> Result<(), String> {
        let (layout, bounds) = (format.layout(), format.bounds());
        let (heights, widths, limits) = (bounds.rows(), bounds.cols(), bounds.limits());
        let is_within =
            |asked: &Sides, allowed: &Sides| allowed.contains(asked.start()) && allowed.contains(asked.end());
        let (all_rows, all_cols) = self.sides(format);
        let (layers, rows, cols) = (*self.layers.end(), *all_rows.end(), *all_cols.end());
        let (largest, rules) = (Size { layers, rows, cols }, with_breaks(format, 1));
        Err(match self.deadline {
            _ if !is_within(&self.rows, &heights) || !is_within(&self.cols, &widths) => {
                format!(
                    "this format's sides are {}; --min-side and --max-side change that",
                    describe_sides(&heights, &widths)
                )
            }
            _ if all_rows.is_empty() => {
                "this format's maps are square, so --rows and --cols must overlap".into()
            }
            _ if !rules.fits(layers, rows, cols) => format!(
                "{}a map has at most {} cells",
                if format.is_plain() { "" } else { "under these rules " },
                rules.max_cells(layers, rows, cols)
            ),
            _ if largest.cells() > max_cells(format) => too_many_cells(format),
            _ if self.is_sealed() && bounds.promises(Promise::Reachable) => {
                "this format promises a route, and a sealed map has none".into()
            }
            _ if !largest.holds_ends(format, self.is_sealed()) => self.lack_of_room(format, largest),
            Deadline::Fixed(_) if !layout.states_limit() => {
                "this format has no T for --deadline to set".into()
            }
            Deadline::Fixed(stated) if !limits.contains(&layout.limit_of(stated)) => format!(
                "this format's T is {}..{}; --min-limit and --max-limit change that",
                layout.stated_limit(*limits.start()),
                layout.stated_limit(*limits.end())
            ),
            _ => return Ok(()),
        })
    }

    fn lack_of_room(&self, format: &Format, largest: Size) -> String {
        let lacks_route = format.bounds().promises(Promise::Reachable)
            && !largest.inside(margin(format)).hangs_together(format);
        format!(
            "a map of {} x {} has no room for the ends{}{}{}{}",
            largest.rows,
            largest.cols,
            if self.is_sealed() { " and a wall between them" } else { "" },
            if are_kept_by_ends(format) { "" } else { " and the symbols of --count" },
            if lacks_route { " and the promised route" } else { "" },
            if margin(format) > 0 { " inside its border" } else { "" }
        )
    }

    /// A random size that has room for the ends.
    pub fn random_size(&self, format: &Format, rng: &mut Rng) -> Size {
        let (is_square, (all_rows, all_cols)) = (format.layout().is_square(), self.sides(format));
        let rows = rng.random_range(all_rows.clone());
        let cols = if is_square { rows } else { rng.random_range(all_cols.clone()) };
        let layers = format.layout().fixed_layers().unwrap_or_else(|| rng.random_range(self.layers.clone()));
        let mut size = Size { layers, rows, cols };
        while !size.holds_ends(format, self.is_sealed()) {
            let grows = if is_square { [true; 2] } else { [rng.random(), rng.random()] };
            size.layers = (size.layers + 1).min(*self.layers.end());
            size.rows = (size.rows + usize::from(grows[0])).min(*all_rows.end());
            size.cols = (size.cols + usize::from(grows[1])).min(*all_cols.end());
        }
        size
    }

    /// The rules for a map of `size`. Breaks are mostly few, since many make every map an open one.
    pub fn random_rules(&self, format: &Format, size: Size, rng: &mut Rng) -> Rules {
        if !format.layout().states_breaks() {
            return format.rules();
        }
        let mut breaks = self.breaks.unwrap_or_else(|| some_up_to(rng, *format.bounds().breaks().end()));
        while !with_breaks(format, breaks).fits(size.layers, size.rows, size.cols) {
            breaks /= 2;
        }
        with_breaks(format, breaks)
    }

    fn is_sealed(&self) -> bool {
        self.family.is_some_and(|family| family.is_sealed)
    }

    fn sides(&self, format: &Format) -> (Sides, Sides) {
        let (rows, cols) = (self.rows.clone(), self.cols.clone());
        let shared = *rows.start().max(cols.start())..=*rows.end().min(cols.end());
        if format.layout().is_square() { (shared.clone(), shared) } else { (rows, cols) }
    }
}

/// The format's rules, with this many breaks if each case states its own.
pub fn with_breaks(format: &Format, breaks: usize) -> Rules {
    let rules = format.rules();
    if format.layout().states_breaks() { rules.with(Rule::Breaks(breaks)) } else { rules }
}

/// The most cases that one file may hold.
pub fn max_cases(format: &Format) -> u64 {
    format.bounds().max_cases().unwrap_or(u64::MAX)
}

/// The most cells that one file may hold.
pub fn max_cells(format: &Format) -> u64 {
    format.bounds().max_cells().unwrap_or(u64::MAX)
}

pub fn too_many_cells(format: &Format) -> String {
    format!(
        "a file of this format holds at most {}; --max-cells changes that",
        counted(max_cells(format), "cell")
    )
}

/// `1..20`, or `1..20 x 1..50` where rows and columns differ.
pub fn describe_sides(rows: &Sides, cols: &Sides) -> String {
    let describe = |sides: &Sides| format!("{}..{}", sides.start(), sides.end());
    if rows == cols { describe(rows) } else { format!("{} x {}", describe(rows), describe(cols)) }
}
