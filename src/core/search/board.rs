//! Maps of up to 32x32, held whole in vector registers: a 32-bit lane per column, a bit per row.
//!
//! One wave of a breadth-first search is then a few shifts and masks per eight columns. For the
//! distance, both ends grow at once, which halves the waves and stops as soon as either is shut in.

use super::super::grid::{Case, Cell, Grid, Move, Order};
use super::super::simd::{Bits, Simd};
use super::Wanted;

/// A board in memory: two columns a word.
type Stored = [u64; 16];

/// A single set bit, which a load at the right offset brings to any column.
const ONE_CELL: [u8; 256] = {
    let mut bytes = [0; 256];
    bytes[128] = 1;
    bytes
};

/// `N` vectors of eight columns each, and as many times eight rows.
#[derive(Clone, Copy)]
struct Board<S: Simd, const N: usize>([S::Vector; N]);

impl<S: Simd, const N: usize> Board<S, N> {
    #[inline(always)]
    fn of_grid(simd: S, grid: &Grid) -> Self {
        let (stride, last) = (grid.stride(), grid.tile_count() - 1);
        let tiles = &grid.tiles[..=last];
        let mut board = [simd.zero(); N];
        for (index, columns) in board.iter_mut().enumerate() {
            for band in 0..N {
                let tile = tiles[(band * stride + index).min(last)];
                *columns = *columns | simd.widen(tile) << (8 * band as i32);
            }
            *columns = columns.masked(u64::from(index < stride).wrapping_neg());
        }
        Board(board)
    }

    /// The one cell, if this board has it.
    #[inline(always)]
    fn cell(&self, simd: S, cell: Cell) -> Self {
        let mut board = self.0;
        for (index, columns) in board.iter_mut().enumerate() {
            *columns =
                *columns & simd.load(&ONE_CELL[128 - cell.col % 32 * 4 + index * 32..]) << cell.row as i32;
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
            new = new | (self.0[index] ^ old[index]);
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

    /// With `waves`, only the goal's end grows, and each of its waves is kept.
    #[inline(always)]
    fn solve(simd: S, case: &Case, limit: usize, waves: Option<&mut Vec<Stored>>) -> Option<usize> {
        let open = Self::of_grid(simd, &case.grid);
        let (mut near, mut far) = (open.cell(simd, case.start), open.cell(simd, case.goal));
        if let Some(waves) = waves {
            waves.clear();
            while !near.meets(simd, &far) {
                let mut stored = [0; 16];
                for index in 0..N {
                    stored[index * 4..][..4].copy_from_slice(&simd.words(far.0[index]));
                }
                waves.push(stored);
                if waves.len() > limit || !far.grow(simd, &open) {
                    return None;
                }
            }
            return Some(waves.len());
        }
        // Every route is as odd or even as the Manhattan distance, so the count can go by twos.
        let (mut steps, mut first_step) = (case.start.manhattan(case.goal) % 2, open);
        for index in 0..N {
            first_step.0[index] = open.0[index].masked((steps as u64).wrapping_neg()) | near.0[index];
        }
        near.grow(simd, &first_step);
        while !near.meets(simd, &far) {
            steps += 2;
            if steps > limit || !near.grow(simd, &open) || !far.grow(simd, &open) {
                return None;
            }
        }
        Some(steps)
    }
}

#[derive(Default)]
pub struct Boards {
    waves: Vec<Stored>,
}

impl Boards {
    /// `limit` must be at least the ends' Manhattan distance.
    #[inline(always)]
    pub fn solve<S: Simd>(
        &mut self,
        simd: S,
        case: &Case,
        limit: usize,
        wanted: Wanted,
        moves: &mut Vec<Move>,
    ) -> Option<usize> {
        let waves = matches!(wanted, Wanted::Route(_)).then_some(&mut self.waves);
        let steps = match case.grid.rows.max(case.grid.cols) {
            0..=16 => Board::<S, 2>::solve(simd, case, limit, waves),
            17..=24 => Board::<S, 3>::solve(simd, case, limit, waves),
            _ => Board::<S, 4>::solve(simd, case, limit, waves),
        }?;
        if let Wanted::Route(order) = wanted {
            self.walk(case.start, order, moves);
        }
        Some(steps)
    }

    /// Takes from each cell the first move into the wave before its own.
    #[inline(always)]
    fn walk(&self, start: Cell, order: Order, moves: &mut Vec<Move>) {
        // A place is 64 times the column plus the row, so that a step off the board shows in bit 5
        // or bit 11.
        let offsets =
            order.map(|towards| Cell::new(0, 0).step(towards)).map(|by| (by.col << 6).wrapping_add(by.row));
        let mut at = start.col * 64 + start.row;
        moves.clear();
        moves.extend(self.waves.iter().rev().map(|nearer| {
            let mut choices = 8;
            for (rank, offset) in offsets[..3].iter().enumerate() {
                let next = at.wrapping_add(*offset);
                let column = (nearer[next / 128 % 16] >> (next / 64 % 2 * 32)) as u32;
                choices |= (column >> (next % 32) & u32::from(next & 0x820 == 0)) << rank;
            }
            let rank = choices.trailing_zeros() as usize % 4;
            at = at.wrapping_add(offsets[rank]);
            order[rank]
        }));
    }
}
