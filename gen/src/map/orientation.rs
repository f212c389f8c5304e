//! Turns and mirrors a drawing, so that a family draws its shape only one way up.

use super::overlay::Map;
use super::plan::Plan;
use super::terrain::Terrain;
use crate::Rng;
use rand::RngExt;
use rescue::Cell;

/// One of the eight ways to lay a drawing on the map.
#[derive(Clone, Copy)]
pub struct Orientation {
    /// The plan with the sides that the drawing must have.
    pub plan: Plan,
    transposed: bool,
    mirrored: [bool; 2],
}

impl Orientation {
    pub fn new(rng: &mut Rng, plan: Plan, transposed: bool) -> Orientation {
        let (rows, cols) = if transposed { (plan.cols, plan.rows) } else { (plan.rows, plan.cols) };
        Orientation { plan: Plan { rows, cols, ..plan }, transposed, mirrored: [rng.random(), rng.random()] }
    }

    pub fn random(rng: &mut Rng, plan: Plan) -> Orientation {
        let transposed = rng.random();
        Orientation::new(rng, plan, transposed)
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
        Oriented { orientation: self, drawing }
    }

    /// Lays down a drawing whose shape is hardest between the two cells of `hard_ends`.
    pub fn lay(self, rng: &mut Rng, drawing: impl Terrain + 'static, hard_ends: [Cell; 2]) -> Map {
        let size = self.transpose(Cell::new(self.plan.rows, self.plan.cols));
        let plan = Plan { rows: size.row, cols: size.col, ..self.plan };
        Map::new(rng, plan, self.orient(drawing), hard_ends.map(|end| self.to_map(end)))
    }
}

/// Either diagonal of the map, in either direction.
pub fn opposite_corners(rng: &mut Rng, plan: Plan) -> [Cell; 2] {
    let orientation = Orientation::random(rng, plan);
    [Cell::new(0, 0), orientation.plan.far_corner()].map(|corner| orientation.to_map(corner))
}

struct Oriented<T> {
    orientation: Orientation,
    drawing: T,
}

impl<T: Terrain> Terrain for Oriented<T> {
    fn is_open(&self, cell: Cell) -> bool {
        self.drawing.is_open(self.orientation.mirror(self.orientation.transpose(cell)))
    }

    /// Works out the direction once for the whole row.
    fn fill(&self, first: Cell, open: &mut [bool]) {
        let Orientation { transposed, mirrored, .. } = self.orientation;
        let from = self.orientation.mirror(self.orientation.transpose(first));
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
