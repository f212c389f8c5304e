//! A generated map, which can be written out without ever being held whole.

use crate::Rng;
use rand::RngExt;
use rescue::{Cell, Grid};

/// Walls that can be looked up anywhere.
pub trait Terrain {
    fn is_open(&self, cell: Cell) -> bool;

    /// The cells of one row from `first` on.
    fn fill(&self, first: Cell, open: &mut [bool]) {
        for (offset, open) in open.iter_mut().enumerate() {
            *open = self.is_open(Cell::new(first.row, first.col + offset));
        }
    }
}

impl<F: Fn(Cell) -> bool> Terrain for F {
    fn is_open(&self, cell: Cell) -> bool {
        self(cell)
    }
}

/// What a family is asked for. A wall border, if promised, goes round this.
#[derive(Clone, Copy)]
pub struct Plan {
    pub rows: usize,
    pub cols: usize,
    pub wall_percent: u32,
    /// Whether the ends go where the shape is hardest, or else anywhere.
    pub bites: bool,
    /// Whether the format pins the start, and the goal, to its corner.
    pub pinned: [bool; 2],
}

impl Plan {
    pub fn far_corner(self) -> Cell {
        Cell::new(self.rows - 1, self.cols - 1)
    }

    pub fn opposite_corners(self, rng: &mut Rng) -> [Cell; 2] {
        let turn = Turn::random(rng, self);
        [Cell::new(0, 0), turn.plan.far_corner()].map(|corner| turn.to_map(corner))
    }

    fn random_cell(self, rng: &mut Rng) -> Cell {
        Cell::new(rng.random_range(0..self.rows), rng.random_range(0..self.cols))
    }
}

/// One of the eight ways to lay a drawing on the map.
#[derive(Clone, Copy)]
pub struct Turn {
    /// The plan with the sides that the drawing must have.
    pub plan: Plan,
    transposed: bool,
    mirrored: [bool; 2],
}

impl Turn {
    pub fn new(rng: &mut Rng, plan: Plan, transposed: bool) -> Turn {
        let (rows, cols) = if transposed { (plan.cols, plan.rows) } else { (plan.rows, plan.cols) };
        Turn { plan: Plan { rows, cols, ..plan }, transposed, mirrored: [rng.random(), rng.random()] }
    }

    pub fn random(rng: &mut Rng, plan: Plan) -> Turn {
        let transposed = rng.random();
        Turn::new(rng, plan, transposed)
    }

    fn mirror(self, cell: Cell) -> Cell {
        let flip =
            |index: usize, side: usize, mirrored: bool| if mirrored { side - 1 - index } else { index };
        Cell::new(
            flip(cell.row, self.plan.rows, self.mirrored[0]),
            flip(cell.col, self.plan.cols, self.mirrored[1]),
        )
    }

    fn transpose(self, cell: Cell) -> Cell {
        if self.transposed { Cell::new(cell.col, cell.row) } else { cell }
    }

    pub fn to_map(self, cell: Cell) -> Cell {
        self.transpose(self.mirror(cell))
    }

    /// The drawing as it lies on the map.
    pub fn orient(self, drawing: impl Terrain) -> impl Terrain {
        Turned { turn: self, drawing }
    }

    /// Lays down a drawing whose shape is hardest between the two cells of `bite`.
    pub fn lay(self, rng: &mut Rng, drawing: impl Terrain + 'static, bite: [Cell; 2]) -> Map {
        let size = self.transpose(Cell::new(self.plan.rows, self.plan.cols));
        let plan = Plan { rows: size.row, cols: size.col, ..self.plan };
        Map::new(rng, plan, self.orient(drawing), bite.map(|end| self.to_map(end)))
    }
}

struct Turned<T> {
    turn: Turn,
    drawing: T,
}

impl<T: Terrain> Terrain for Turned<T> {
    fn is_open(&self, cell: Cell) -> bool {
        self.drawing.is_open(self.turn.mirror(self.turn.transpose(cell)))
    }

    /// Settles the direction once for the whole row.
    fn fill(&self, first: Cell, open: &mut [bool]) {
        let Turn { transposed, mirrored, .. } = self.turn;
        let from = self.turn.mirror(self.turn.transpose(first));
        let step = if mirrored[usize::from(!transposed)] { usize::MAX } else { 1 };
        let along = |start: usize| std::iter::successors(Some(start), move |at| Some(at.wrapping_add(step)));
        if transposed {
            open.iter_mut()
                .zip(along(from.row))
                .for_each(|(open, row)| *open = self.drawing.is_open(Cell { row, ..from }));
        } else {
            open.iter_mut()
                .zip(along(from.col))
                .for_each(|(open, col)| *open = self.drawing.is_open(Cell { col, ..from }));
        }
    }
}

pub struct Map {
    terrain: Box<dyn Terrain>,
    pub rows: usize,
    pub cols: usize,
    pub ends: [Cell; 2],
    /// Cells within this many steps of each end are open.
    pub clearings: [usize; 2],
    /// Cells exactly this many steps from the goal are walls, whatever else holds.
    pub barrier: Option<usize>,
    border: usize,
}

impl Map {
    /// Places the ends, which differ unless there is only one cell.
    pub fn new(rng: &mut Rng, plan: Plan, terrain: impl Terrain + 'static, bite: [Cell; 2]) -> Map {
        let mut ends = bite;
        if !plan.bites {
            ends = [(); 2].map(|()| {
                let open_cell = (0..32).map(|_| plan.random_cell(rng)).find(|&cell| terrain.is_open(cell));
                open_cell.unwrap_or_else(|| plan.random_cell(rng))
            });
        }
        let corners = [Cell::new(0, 0), plan.far_corner()];
        ends = [0, 1].map(|end| if plan.pinned[end] { corners[end] } else { ends[end] });
        if ends[0] == ends[1] {
            let free = usize::from(!plan.pinned[1]);
            ends[free] = corners[usize::from(ends[free] == corners[0])];
        }
        // An end that falls inside a thick wall gets a way out.
        let is_buried = |end: Cell| !terrain.is_open(end);
        let clearings = ends.map(|end| usize::from(is_buried(end)));
        let terrain = Box::new(terrain);
        Map { terrain, rows: plan.rows, cols: plan.cols, ends, clearings, barrier: None, border: 0 }
    }

    /// On a large map, clears the ground round ends that are meant to be far apart, so that they
    /// are seldom shut in by chance.
    pub fn with_clearings(mut self, plan: Plan, least_radius: usize) -> Map {
        let side = plan.rows.min(plan.cols);
        if plan.bites && side >= 8 * least_radius {
            self.clearings = [(side / 32).clamp(least_radius, 100); 2];
        }
        self
    }

    pub fn add_border(&mut self) {
        (self.rows, self.cols, self.border) = (self.rows + 2, self.cols + 2, 1);
        self.ends = self.ends.map(|end| Cell::new(end.row + 1, end.col + 1));
    }

    /// The cells of one row from `first` on.
    pub fn fill(&self, first: Cell, open: &mut [bool]) {
        let border = self.border;
        let inner = first.col.max(border)..(first.col + open.len()).min(self.cols - border);
        if border > 0 {
            open.fill(false);
        }
        if inner.is_empty() || !(border..self.rows - border).contains(&first.row) {
            return;
        }
        let open = &mut open[inner.start - first.col..inner.end - first.col];
        self.terrain.fill(Cell::new(first.row - border, inner.start - border), open);
        let mut set = |col: usize, is_open: bool| {
            if inner.contains(&col) {
                open[col - inner.start] = is_open;
            }
        };
        let reach = |end: Cell, radius: usize| radius.checked_sub(end.row.abs_diff(first.row));
        for (end, radius) in self.ends.into_iter().zip(self.clearings) {
            if let Some(reach) = reach(end, radius) {
                (end.col.saturating_sub(reach)..=end.col + reach).for_each(|col| set(col, true));
            }
        }
        if let Some(reach) = self.barrier.and_then(|radius| reach(self.ends[1], radius)) {
            set(self.ends[1].col.wrapping_sub(reach), false);
            set(self.ends[1].col + reach, false);
        }
    }

    pub fn to_grid(&self) -> Grid {
        const PIECE: usize = 256;
        let mut open = [false; PIECE];
        Grid::from_fn(self.rows, self.cols, |cell| {
            if cell.col % PIECE == 0 {
                self.fill(cell, &mut open[..PIECE.min(self.cols - cell.col)]);
            }
            open[cell.col % PIECE]
        })
    }
}
