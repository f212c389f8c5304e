//! The parts of a case that can be made without a search: its walls, starts and goals. It can be written row
//! by row, so the whole map need not be in memory.

use crate::Rng;
use crate::families::{Family, MIXED, OPEN};
use crate::map::{Layers, Plan};
use crate::palette::{ENDS, Palette, has_walls};
use crate::random::some_up_to;
use crate::request::Request;
use crate::size::{Size, margin, must_start_inside};
use rand::RngExt;
use rand::seq::IteratorRandom;
use rescue::{Case, Cell, End, Format, Goals, Grid, Moves, Outline, Place, Promise, Rules, Square};
use std::collections::BTreeMap;

/// The most starts, and the most goals, which bounds the memory of a map that streams.
const MOST_MARKS: usize = 100_000;

pub struct LazyCase {
    layers: Layers,
    /// What lies over the walls: the ends, and the gaps in a frame.
    marks: BTreeMap<Cell, Square>,
    /// How thick the wall around each layer is.
    margin: usize,
    pub size: Size,
    pub rules: Rules,
    pub has_hard_ends: bool,
    /// Whether there is to be no route.
    pub is_sealed: bool,
}

impl LazyCase {
    pub fn random(format: &Format, palette: &Palette, request: &Request, rng: &mut Rng) -> LazyCase {
        let size = request.random_size(format, rng);
        let rules = request.random_rules(format, size, rng);
        let may_seal = !format.bounds().promises(Promise::Reachable) && size.holds_ends(format, true);
        let mut any_family =
            || MIXED.into_iter().filter(|family| may_seal || !family.is_sealed).choose_stable(rng);
        let family = request.family.or_else(&mut any_family).expect("some families are not sealed");
        let family = if palette.shows_shapes() { family } else { OPEN };
        let wall_percent = request.wall_percent.unwrap_or_else(|| rng.random_range(5..=densest(rules, size)));
        let has_hard_ends = request.has_hard_ends.unwrap_or_else(|| rng.random());
        let margin = margin(format).max(usize::from(wants_frame(
            format,
            size,
            has_hard_ends || family.is_sealed,
            rng,
        )));
        // Other rules leave so many ways round a wall that chance alone would seldom stop a walker.
        let needs_more_failures =
            request.family.is_none() && !format.is_plain() && format.question().has_goal();
        let is_sealed = family.is_sealed || (needs_more_failures && may_seal && rng.random_ratio(1, 6));

        let (Size { rows, cols, .. }, pins) = (size.inside(margin), size.pins(format));
        let pinned = pins.map(|pin| pin.map(|pin| Cell::new(pin.row - margin, pin.col - margin)));
        let plan = Plan { rows, cols, wall_percent, has_hard_ends, pinned };
        let layers = build_layers(format, family, plan, size.layers, margin, rng);
        let is_sealed = is_sealed && has_walls(format);
        let mut lazy_case =
            LazyCase { layers, marks: BTreeMap::new(), margin, size, rules, has_hard_ends, is_sealed };
        lazy_case.settle_ends(format, palette);
        // Extra ends would only shorten the long route through a maze.
        if !(is_sealed || has_hard_ends && family.is_maze) {
            lazy_case.add_further_ends(format, palette, rng);
        }
        lazy_case
    }

    fn settle_ends(&mut self, format: &Format, palette: &Palette) {
        let (pins, ends) = (self.size.pins(format), &mut self.layers.ends);
        if ends[0] == ends[1] {
            (ends[0].layer, ends[1].layer) = (0, self.size.layers - 1);
        }
        *ends = [0, 1].map(|end| pins[end].unwrap_or(ends[end]));
        if self.size.layers > 1 && ends[0] == ends[1] {
            let free = usize::from(pins[1].is_none());
            ends[free].layer = (ends[free].layer + 1) % self.size.layers;
        }
        if self.rules.goals().are_on_edge() && !self.is_sealed {
            self.lead_goal_to_edge(pins[0].is_none());
        }
        for (cell, square) in self.layers.ends.into_iter().zip(palette.ends).rev() {
            self.marks.extend(square.map(|square| (cell, square)));
        }
    }

    /// Opens the straight way out from the goal, or from the start if that is nearer and `may_swap`.
    fn lead_goal_to_edge(&mut self, may_swap: bool) {
        let (size, ends) = (self.size, &mut self.layers.ends);
        let way_out = |from: Cell| edge_cells(size, from).into_iter().min_by_key(|&gap| from.manhattan(gap));
        let depth = |from: Cell| way_out(from).map(|gap| from.manhattan(gap));
        if may_swap && depth(ends[0]) < depth(ends[1]) {
            ends.swap(0, 1);
        }
        let (from, gap) = (ends[1], way_out(ends[1]).expect("a map has an edge"));
        for row in from.row.min(gap.row)..=from.row.max(gap.row) {
            let cols = from.col.min(gap.col)..=from.col.max(gap.col);
            self.marks.extend(cols.map(|col| (Cell::new(row, col), Square::OPEN)));
        }
        ends[1] = gap;
    }

    fn add_further_ends(&mut self, format: &Format, palette: &Palette, rng: &mut Rng) {
        let cells = self.size.cells() as usize;
        let seeks_nearest = format.question().has_goal() && self.rules.goals() != Goals::All;
        let most = if self.has_hard_ends || seeks_nearest { cells.isqrt() } else { cells / 4 };
        for (end, square) in ENDS.into_iter().zip(palette.ends) {
            let (Place::Marked(_), Some(square)) = (format.place(end), square) else { continue };
            for _ in 1..some_up_to(rng, most.min(MOST_MARKS)) {
                let open_cell = (0..8).map(|_| self.random_cell(rng)).find(|&cell| self.layers.is_open(cell));
                if let Some(cell) = open_cell {
                    self.marks.entry(cell).or_insert(square);
                }
            }
        }
        if self.rules.goals().are_on_edge() && self.margin > 0 && !self.has_hard_ends {
            for _ in 1..some_up_to(rng, cells.isqrt()) {
                let gap = edge_cells(self.size, self.random_cell(rng))[rng.random_range(0..4)];
                self.marks.entry(gap).or_insert(Square::OPEN);
            }
        }
    }

    fn random_cell(&self, rng: &mut Rng) -> Cell {
        self.size.random_cell(self.margin, rng)
    }

    pub fn outline(&self, limit: i64) -> Outline {
        let (Size { layers, rows, cols }, [start, goal]) = (self.size, self.layers.ends);
        Outline::new(rows, cols, start, goal, limit).with_layers(layers).under(self.rules)
    }

    /// Whether every cell is ordinary ground or a wall, so that [`fill`](Self::fill) describes the map fully.
    pub fn has_only_walls(&self) -> bool {
        self.marks.values().all(|&square| square == Square::OPEN)
    }

    /// Which cells of one row are open, from `first` on.
    pub fn fill(&self, first: Cell, open: &mut [bool]) {
        self.layers.fill(first, open);
        self.marks_along(first, open.len()).for_each(|(offset, _)| open[offset] = true);
    }

    /// The marks on `length` cells of one row, by their distance from `first`.
    pub fn marks_along(&self, first: Cell, length: usize) -> impl Iterator<Item = (usize, Square)> {
        let marks = self.marks.range(first..Cell { col: first.col + length, ..first });
        marks.map(move |(cell, &square)| (cell.col - first.col, square))
    }

    /// The whole case in memory, with no limit yet.
    pub fn into_case(self) -> Case {
        const PIECE: usize = 256;
        let (Size { layers, rows, cols }, mut open) = (self.size, [false; PIECE]);
        let mut grid = Grid::layered(layers, rows, cols, |cell| {
            if cell.col % PIECE == 0 {
                self.layers.fill(cell, &mut open[..PIECE.min(cols - cell.col)]);
            }
            open[cell.col % PIECE]
        });
        self.marks.iter().for_each(|(&cell, &square)| grid.set_square(cell, square));
        Case { rules: self.rules, ..Case::new(grid, self.layers.ends[0], self.layers.ends[1]) }
    }
}

fn build_layers(
    format: &Format,
    family: Family,
    plan: Plan,
    layers: usize,
    margin: usize,
    rng: &mut Rng,
) -> Layers {
    let draw = |rng: &mut Rng| {
        let mut map = (family.build)(rng, plan);
        if margin > 0 {
            map.add_border();
        }
        for (end, clearing) in ENDS.into_iter().zip(&mut map.clearings) {
            *clearing = clearing.filter(|_| format.place(end) != Place::Nowhere);
        }
        map
    };
    if layers > 2 && plan.has_hard_ends && family.is_maze {
        Layers::of_floors(layers, draw(rng))
    } else {
        Layers::of_maps(rng, layers, plan.has_hard_ends, draw)
    }
}

/// About the share of walls, in percent, at which noise stops letting the walker across.
fn densest(rules: Rules, size: Size) -> u32 {
    let has_more_ways =
        rules.moves() != Moves::Four || rules.breaks().is_some() || (size.layers > 1 && !rules.has_lifts());
    if has_more_ways { 70 } else { 42 }
}

/// Where any cell of the edge is a goal, most shapes are hard only behind a wall with few gaps.
fn wants_frame(format: &Format, size: Size, is_hard: bool, rng: &mut Rng) -> bool {
    let has_room =
        || size.inside(1).cells() > 0 && size.pins(format)[0].is_none_or(|pin| size.surrounds(pin, 1));
    must_start_inside(format)
        || (format.place(End::Goal) == Place::Border
            && has_walls(format)
            && has_room()
            && (is_hard || rng.random()))
}

/// The cells of the edge straight above, below, left and right of `from`.
fn edge_cells(size: Size, from: Cell) -> [Cell; 4] {
    [(0, from.col), (size.rows - 1, from.col), (from.row, 0), (from.row, size.cols - 1)]
        .map(|(row, col)| Cell::new(row, col))
}
