//! Turns a request into cases that keep their format's bounds and promises.

use crate::Rng;
use crate::families::FAMILIES;
use crate::map::{Map, Plan};
use crate::promises;
use crate::request::{Deadline, Request, border, holds_ends};
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rescue::{Case, CaseWriter, Format, Outline, Promise, Solver};
use std::io::{self, Write};

pub struct Generator<'a> {
    pub format: &'a Format,
    pub rng: Rng,
    pub solver: Solver,
}

impl<'a> Generator<'a> {
    pub fn new(format: &'a Format, seed: u64) -> Generator<'a> {
        Generator { format, rng: Rng::seed_from_u64(seed), solver: Solver::new() }
    }

    pub fn case(&mut self, request: &Request) -> Case {
        let map = self.map(request);
        let mut case = Case::new(map.to_grid(), map.ends[0], map.ends[1]);
        drop(map);
        if self.format.bounds().promises(Promise::Reachable) && !self.solver.is_reachable(&case) {
            promises::connect(&mut case);
        }
        if self.format.bounds().promises(Promise::OneRoute) {
            promises::leave_one_route(&mut case, &mut self.solver);
        } else if self.format.bounds().promises(Promise::Unique) {
            promises::make_unique(&mut case, &mut self.solver);
        }
        case.limit = self.fixed_limit(request).unwrap_or_else(|| self.tight_limit(&case));
        case
    }

    /// Writes a case, without holding its map unless it has to be searched.
    pub fn write(&mut self, request: &Request, writer: &mut CaseWriter<impl Write>) -> io::Result<()> {
        let bounds = self.format.bounds();
        let promises_routes = bounds.promises(Promise::Reachable)
            || bounds.promises(Promise::Unique)
            || bounds.promises(Promise::OneRoute);
        let Some(limit) = self.fixed_limit(request).filter(|_| !promises_routes) else {
            return writer.write(&self.case(request));
        };
        let map = self.map(request);
        let outline = Outline::new(map.rows, map.cols, map.ends[0], map.ends[1], limit);
        writer.write_with(outline, |first, open| map.fill(first, open))
    }

    fn map(&mut self, request: &Request) -> Map {
        let (format, (all_rows, all_cols), rng) = (self.format, request.sides(self.format), &mut self.rng);
        let mut rows = rng.random_range(all_rows.clone());
        let mut cols = if format.layout().is_square() { rows } else { rng.random_range(all_cols.clone()) };
        while !holds_ends(format, rows, cols, request.family.is_some_and(|family| family.is_sealed)) {
            let grows = if format.layout().is_square() { [true; 2] } else { [rng.random(), rng.random()] };
            rows = (rows + usize::from(grows[0])).min(*all_rows.end());
            cols = (cols + usize::from(grows[1])).min(*all_cols.end());
        }
        let may_seal = !format.bounds().promises(Promise::Reachable) && holds_ends(format, rows, cols, true);
        let mut any_family =
            || FAMILIES.into_iter().filter(|family| may_seal || !family.is_sealed).choose_stable(rng);
        let family = request.family.or_else(&mut any_family).expect("some families are not sealed");
        let plan = Plan {
            rows: rows - border(format),
            cols: cols - border(format),
            wall_percent: request.wall_percent.unwrap_or_else(|| rng.random_range(5..=42)),
            bites: request.bites.unwrap_or_else(|| rng.random()),
            pinned: crate::request::corner_ends(format),
        };
        let mut map = (family.build)(rng, plan);
        if format.bounds().promises(Promise::Walled) {
            map.add_border();
        }
        map
    }

    /// The limit, unless it depends on the distance.
    fn fixed_limit(&self, request: &Request) -> Option<i64> {
        match request.deadline {
            _ if !self.format.layout().states_limit() => self.format.layout().fixed_limit(),
            Deadline::Fixed(limit) => Some(limit),
            Deadline::Loose => Some(*self.format.bounds().limits().end()),
            Deadline::Tight => None,
        }
    }

    fn tight_limit(&mut self, case: &Case) -> i64 {
        let bounds = self.format.bounds();
        let limit = match self.solver.distance(case) {
            Some(distance) => distance as i64 + self.rng.random_range(-1..=1),
            None if self.rng.random() => *bounds.limits().end(),
            None => self.rng.random_range(0..=case.grid.rows() + case.grid.cols()) as i64,
        };
        limit.clamp(*bounds.limits().start(), *bounds.limits().end())
    }
}

/// Writes `cases` as one file.
pub fn write_file(format: &Format, cases: &[Case], sink: impl Write) -> io::Result<()> {
    let mut writer = CaseWriter::new(format, cases.len() as u64, sink);
    cases.iter().try_for_each(|case| writer.write(case))?;
    writer.finish().map(drop)
}
