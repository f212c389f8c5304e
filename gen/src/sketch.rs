//! A case as far as it can be drawn without a search: its walls, its ends and any further ones. It
//! can be written out without ever being held whole.

use crate::Rng;
use crate::chance::some_up_to;
use crate::families::{Family, MIXED, OPEN};
use crate::map::{Plan, Stack};
use crate::palette::{ENDS, Palette, has_walls};
use crate::request::Request;
use crate::size::{Size, margin, must_start_inside};
use rand::RngExt;
use rand::seq::IteratorRandom;
use rescue::{Case, Cell, End, Format, Goals, Grid, Moves, Outline, Place, Promise, Rules, Square};
use std::collections::BTreeMap;

/// The most starts, and the most goals, which bounds the memory of a map that streams.
const MOST_MARKS: usize = 100_000;

pub struct Sketch {
    stack: Stack,
    /// What lies over the walls: the ends, and the doors in a frame.
    marks: BTreeMap<Cell, Square>,
    /// How thick the wall round each layer is.
    margin: usize,
    pub size: Size,
    pub rules: Rules,
    pub bites: bool,
    /// Whether there is to be no route.
    pub is_sealed: bool,
}

impl Sketch {
    pub fn draw(format: &Format, palette: &Palette, request: &Request, rng: &mut Rng) -> Sketch {
        let size = request.draw_size(format, rng);
        let rules = request.draw_rules(format, size, rng);
        let may_seal = !format.bounds().promises(Promise::Reachable) && size.holds_ends(format, true);
        let mut any_family =
            || MIXED.into_iter().filter(|family| may_seal || !family.is_sealed).choose_stable(rng);
        let family = request.family.or_else(&mut any_family).expect("some families are not sealed");
        let family = if palette.shows_shapes() { family } else { OPEN };
        let wall_percent = request.wall_percent.unwrap_or_else(|| rng.random_range(5..=densest(rules, size)));
        let bites = request.bites.unwrap_or_else(|| rng.random());
        let margin =
            margin(format).max(usize::from(wants_frame(format, size, bites || family.is_sealed, rng)));
        // Other rules leave so many ways round a wall that chance alone would seldom stop a walker.
        let needs_more_failures =
            request.family.is_none() && !format.is_plain() && format.question().has_goal();
        let is_sealed = family.is_sealed || (needs_more_failures && may_seal && rng.random_ratio(1, 6));

        let (Size { rows, cols, .. }, pins) = (size.inside(margin), size.pins(format));
        let pinned = pins.map(|pin| pin.map(|pin| Cell::new(pin.row - margin, pin.col - margin)));
        let plan = Plan { rows, cols, wall_percent, bites, pinned };
        let stack = draw_stack(format, family, plan, size.layers, margin, rng);
        let is_sealed = is_sealed && has_walls(format);
        let mut sketch = Sketch { stack, marks: BTreeMap::new(), margin, size, rules, bites, is_sealed };
        sketch.settle_ends(format, palette);
        // Further ends would only cut the long way through a maze short.
        if !(is_sealed || bites && family.is_maze) {
            sketch.add_further_ends(format, palette, rng);
        }
        sketch
    }

    fn settle_ends(&mut self, format: &Format, palette: &Palette) {
        let (pins, ends) = (self.size.pins(format), &mut self.stack.ends);
        if ends[0] == ends[1] {
            (ends[0].layer, ends[1].layer) = (0, self.size.layers - 1);
        }
        *ends = [0, 1].map(|end| pins[end].unwrap_or(ends[end]));
        if self.size.layers > 1 && ends[0] == ends[1] {
            let free = usize::from(pins[1].is_none());
            ends[free].layer = (ends[free].layer + 1) % self.size.layers;
        }
        if self.rules.goals() == Goals::Border && !self.is_sealed {
            self.lead_goal_to_edge(pins[0].is_none());
        }
        for (cell, square) in self.stack.ends.into_iter().zip(palette.ends).rev() {
            self.marks.extend(square.map(|square| (cell, square)));
        }
    }

    /// Opens the straight way out from the goal, or from the start if that is nearer and `may_swap`.
    fn lead_goal_to_edge(&mut self, may_swap: bool) {
        let (size, ends) = (self.size, &mut self.stack.ends);
        let way_out =
            |from: Cell| edge_cells(size, from).into_iter().min_by_key(|&door| from.manhattan(door));
        let depth = |from: Cell| way_out(from).map(|door| from.manhattan(door));
        if may_swap && depth(ends[0]) < depth(ends[1]) {
            ends.swap(0, 1);
        }
        let (from, door) = (ends[1], way_out(ends[1]).expect("a map has an edge"));
        for row in from.row.min(door.row)..=from.row.max(door.row) {
            let cols = from.col.min(door.col)..=from.col.max(door.col);
            self.marks.extend(cols.map(|col| (Cell::new(row, col), Square::OPEN)));
        }
        ends[1] = door;
    }

    fn add_further_ends(&mut self, format: &Format, palette: &Palette, rng: &mut Rng) {
        let cells = self.size.cells() as usize;
        let seeks_nearest = format.question().has_goal() && self.rules.goals() != Goals::All;
        let most = if self.bites || seeks_nearest { cells.isqrt() } else { cells / 4 };
        for (end, square) in ENDS.into_iter().zip(palette.ends) {
            let (Place::Marked(_), Some(square)) = (format.place(end), square) else { continue };
            for _ in 1..some_up_to(rng, most.min(MOST_MARKS)) {
                let open_cell = (0..8).map(|_| self.random_cell(rng)).find(|&cell| self.stack.is_open(cell));
                if let Some(cell) = open_cell {
                    self.marks.entry(cell).or_insert(square);
                }
            }
        }
        if self.rules.goals() == Goals::Border && self.margin > 0 && !self.bites {
            for _ in 1..some_up_to(rng, cells.isqrt()) {
                let door = edge_cells(self.size, self.random_cell(rng))[rng.random_range(0..4)];
                self.marks.entry(door).or_insert(Square::OPEN);
            }
        }
    }

    fn random_cell(&self, rng: &mut Rng) -> Cell {
        self.size.random_cell(self.margin, rng)
    }

    pub fn outline(&self, limit: i64) -> Outline {
        let (Size { layers, rows, cols }, [start, goal]) = (self.size, self.stack.ends);
        Outline::new(rows, cols, start, goal, limit).with_layers(layers).under(self.rules)
    }

    /// Whether [`fill`](Self::fill) tells all that there is to its cells.
    pub fn has_only_walls(&self) -> bool {
        self.marks.values().all(|&square| square == Square::OPEN)
    }

    /// Which cells of one row are open, from `first` on.
    pub fn fill(&self, first: Cell, open: &mut [bool]) {
        self.stack.fill(first, open);
        self.marks_along(first, open.len()).for_each(|(offset, _)| open[offset] = true);
    }

    /// The marks on `length` cells of one row, by their distance from `first`.
    pub fn marks_along(&self, first: Cell, length: usize) -> impl Iterator<Item = (usize, Square)> {
        let marks = self.marks.range(first..Cell { col: first.col + length, ..first });
        marks.map(move |(cell, &square)| (cell.col - first.col, square))
    }

    /// Without a limit.
    pub fn into_case(self) -> Case {
        const PIECE: usize = 256;
        let (Size { layers, rows, cols }, mut open) = (self.size, [false; PIECE]);
        let mut grid = Grid::layered(layers, rows, cols, |cell| {
            if cell.col % PIECE == 0 {
                self.stack.fill(cell, &mut open[..PIECE.min(cols - cell.col)]);
            }
            open[cell.col % PIECE]
        });
        self.marks.iter().for_each(|(&cell, &square)| grid.set_square(cell, square));
        Case { rules: self.rules, ..Case::new(grid, self.stack.ends[0], self.stack.ends[1]) }
    }
}

fn draw_stack(
    format: &Format,
    family: Family,
    plan: Plan,
    layers: usize,
    margin: usize,
    rng: &mut Rng,
) -> Stack {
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
    if layers > 2 && plan.bites && family.is_maze {
        Stack::of_floors(layers, draw(rng))
    } else {
        Stack::of_maps(rng, layers, plan.bites, draw)
    }
}

/// About the share of walls, in percent, at which noise stops letting the walker across.
fn densest(rules: Rules, size: Size) -> u32 {
    let has_more_ways =
        rules.moves() != Moves::Four || rules.breaks().is_some() || (size.layers > 1 && !rules.has_lifts());
    if has_more_ways { 70 } else { 42 }
}

/// Where any cell of the edge is a goal, most shapes are hard only behind a wall with few doors.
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
