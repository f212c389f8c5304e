//! A terrain with its ends placed, and with the clearings, barrier and border laid over it.

use super::plan::Plan;
use super::terrain::Terrain;
use crate::Rng;
use rescue::Cell;

pub struct Map {
    terrain: Box<dyn Terrain>,
    rows: usize,
    cols: usize,
    pub ends: [Cell; 2],
    /// Cells within this many steps of each end are open. `None` leaves even its own cell as it is.
    pub clearings: [Option<usize>; 2],
    /// Cells exactly this many steps from the goal are walls, whatever else holds.
    pub barrier: Option<usize>,
    border: usize,
}

impl Map {
    /// Places the ends, which differ unless there is only one cell or both are pinned.
    pub fn new(rng: &mut Rng, plan: Plan, terrain: impl Terrain + 'static, hard_ends: [Cell; 2]) -> Map {
        let mut ends = hard_ends;
        if !plan.has_hard_ends {
            ends = [(); 2].map(|()| {
                let open_cell = (0..32).map(|_| plan.random_cell(rng)).find(|&cell| terrain.is_open(cell));
                open_cell.unwrap_or_else(|| plan.random_cell(rng))
            });
        }
        let corners = [Cell::new(0, 0), plan.far_corner()];
        ends = [0, 1].map(|end| plan.pinned[end].unwrap_or(ends[end]));
        if ends[0] == ends[1]
            && let Some(free) = plan.pinned.iter().rposition(Option::is_none)
        {
            ends[free] = corners[usize::from(ends[free] == corners[0])];
        }
        // An end that falls inside a thick wall has its neighbours opened.
        let is_buried = |end: Cell| !terrain.is_open(end);
        let clearings = ends.map(|end| Some(usize::from(is_buried(end))));
        let terrain = Box::new(terrain);
        Map { terrain, rows: plan.rows, cols: plan.cols, ends, clearings, barrier: None, border: 0 }
    }

    /// On a large map, clears the ground around ends that are meant to be far apart, so that they
    /// are seldom shut in by chance.
    pub fn with_clearings(mut self, plan: Plan, least_radius: usize) -> Map {
        let side = plan.rows.min(plan.cols);
        if plan.has_hard_ends && side >= 8 * least_radius {
            self.clearings = [Some((side / 32).clamp(least_radius, 100)); 2];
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
            if let Some(reach) = radius.and_then(|radius| reach(end, radius)) {
                (end.col.saturating_sub(reach)..=end.col + reach).for_each(|col| set(col, true));
            }
        }
        if let Some(reach) = self.barrier.and_then(|radius| reach(self.ends[1], radius)) {
            set(self.ends[1].col.wrapping_sub(reach), false);
            set(self.ends[1].col + reach, false);
        }
    }
}
