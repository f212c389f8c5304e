//! Maps of up to 32x32, held whole in vector registers: a 32-bit lane per column, a bit per row.
//!
//! One wave of a breadth-first search is then a few shifts and masks per eight columns. For the
//! distance, both ends grow at once, which halves the waves and stops as soon as either is shut in.

use super::super::grid::{Case, Cell, Grid, Move, Order};
use super::super::simd::{Bits, Simd};

/// A board in memory: two columns a word.
type Stored = [u64; 16];

pub fn fits(grid: &Grid) -> bool {
    grid.rows <= 32 && grid.cols <= 32
}

/// `N` vectors of eight columns each.
#[derive(Clone, Copy)]
struct Board<S: Simd, const N: usize>([S::Vector; N]);

impl<S: Simd, const N: usize> Board<S, N> {
    #[inline(always)]
    fn of_grid(simd: S, grid: &Grid) -> Self {
        let (stride, last) = (grid.stride(), grid.tile_count() - 1);
        let tiles = &grid.tiles[..=last];
        let mut board = [simd.zero(); N];
        for (index, columns) in board.iter_mut().enumerate() {
            for band in 0..4 {
                let tile = tiles[(band * stride + index).min(last)];
                *columns = *columns | simd.widen(tile) << (8 * band as u32);
            }
            *columns = columns.masked(u64::from(index < stride).wrapping_neg());
        }
        Board(board)
    }

    #[inline(always)]
    fn of_cell(simd: S, cell: Cell) -> Self {
        let column = simd.widen(1 << (cell.col % 8 * 8)) << cell.row as u32;
        let mut board = [column; N];
        for (index, columns) in board.iter_mut().enumerate() {
            *columns = column.masked(u64::from(index == cell.col / 8).wrapping_neg());
        }
        Board(board)
    }

    /// Takes one more step from every cell, and tells whether that reached anything new.
    #[inline(always)]
    fn grow(&mut self, simd: S, open: &Self) -> bool {
        let (old, mut new) = (self.0, simd.zero());
        for index in 0..N {
            let left = if index > 0 { old[index - 1] } else { simd.zero() };
            let right = if index + 1 < N { old[index + 1] } else { simd.zero() };
            self.0[index] = simd.grow(left, old[index], right) & open.0[index];
            new = new | self.0[index] & !old[index];
        }
        !simd.is_zero(new)
    }

    #[inline(always)]
    fn meets(&self, simd: S, other: &Self) -> bool {
        let mut both = simd.zero();
        for index in 0..N {
            both = both | self.0[index] & other.0[index];
        }
        !simd.is_zero(both)
    }

    #[inline(always)]
    fn distance(simd: S, case: &Case, limit: usize) -> Option<usize> {
        let open = Self::of_grid(simd, &case.grid);
        let (mut near, mut far) = (Self::of_cell(simd, case.start), Self::of_cell(simd, case.goal));
        // Every route is as odd or even as the Manhattan distance, so the count can go by twos.
        let mut steps = case.start.manhattan(case.goal) % 2;
        let mut ahead = near;
        ahead.grow(simd, &open);
        for index in 0..N {
            near.0[index] = near.0[index] | ahead.0[index].masked((steps as u64).wrapping_neg());
        }
        while !near.meets(simd, &far) {
            steps += 2;
            if !(near.grow(simd, &open) & far.grow(simd, &open) & (steps <= limit)) {
                return None;
            }
        }
        Some(steps)
    }

    /// Grows from the goal to the start, keeping every wave.
    #[inline(always)]
    fn waves(simd: S, case: &Case, limit: usize, waves: &mut Vec<Stored>) -> Option<usize> {
        let open = Self::of_grid(simd, &case.grid);
        let (start, mut reached) = (Self::of_cell(simd, case.start), Self::of_cell(simd, case.goal));
        waves.clear();
        while !reached.meets(simd, &start) {
            let mut stored = [0; 16];
            for index in 0..N {
                stored[index * 4..][..4].copy_from_slice(&simd.words(reached.0[index]));
            }
            waves.push(stored);
            if !(reached.grow(simd, &open) & (waves.len() <= limit)) {
                return None;
            }
        }
        Some(waves.len())
    }
}

/// Both ends must be open, and `limit` at least their Manhattan distance.
#[inline(always)]
pub fn distance<S: Simd>(simd: S, case: &Case, limit: usize) -> Option<usize> {
    match case.grid.cols {
        0..=16 => Board::<S, 2>::distance(simd, case, limit),
        17..=24 => Board::<S, 3>::distance(simd, case, limit),
        _ => Board::<S, 4>::distance(simd, case, limit),
    }
}

#[derive(Default)]
pub struct Waves(Vec<Stored>);

impl Waves {
    /// Like `distance`, and appends the route to `moves`.
    #[inline(always)]
    pub fn route<S: Simd>(
        &mut self,
        simd: S,
        case: &Case,
        limit: usize,
        order: Order,
        moves: &mut Vec<Move>,
    ) -> Option<usize> {
        let steps = match case.grid.cols {
            0..=16 => Board::<S, 2>::waves(simd, case, limit, &mut self.0),
            _ => Board::<S, 4>::waves(simd, case, limit, &mut self.0),
        }?;
        let offsets = order.map(|towards| Cell::new(0, 0).step(towards));
        let mut at = case.start;
        for nearer in self.0.iter().rev() {
            let next = offsets.map(|by| Cell::new(at.row.wrapping_add(by.row), at.col.wrapping_add(by.col)));
            let mut choices = 8;
            for (rank, cell) in next[..3].iter().enumerate() {
                let bit = cell.col % 32 * 32 + cell.row % 32;
                choices |= (nearer[bit / 64] >> (bit % 64) & u64::from((cell.row | cell.col) < 32)) << rank;
            }
            let rank = choices.trailing_zeros() as usize % 4;
            moves.push(order[rank]);
            at = next[rank];
        }
        Some(steps)
    }
}
