//! Moving sets of cells within a tile and between tiles. Meant for constant moves, with which each
//! function folds to a few instructions.

use super::super::grid::{DEFAULT_ORDER, Grid, Move, TOP_ROW};
use super::super::simd::{Bits, prefetch};

const BOTTOM_ROW: u64 = TOP_ROW << 7;

/// Where `cells` get to by one move, as far as they stay in their tile.
#[inline(always)]
pub fn within<B: Bits>(cells: B, towards: Move) -> B {
    match towards {
        Move::Down => (cells << 1).masked(!TOP_ROW),
        Move::Right => cells << 8,
        Move::Up => (cells >> 1).masked(!BOTTOM_ROW),
        Move::Left => cells >> 8,
    }
}

/// Where `cells` get to by one move, as far as they enter the next tile.
#[inline(always)]
pub fn across<B: Bits>(cells: B, towards: Move) -> B {
    match towards {
        Move::Down => (cells >> 7).masked(TOP_ROW),
        Move::Right => cells >> 56,
        Move::Up => (cells << 7).masked(BOTTOM_ROW),
        Move::Left => cells << 56,
    }
}

/// The cells of a tile whose neighbour `towards` is among `here` or, in the next tile, `there`.
pub fn facing<B: Bits>(here: B, there: B, towards: Move) -> B {
    within(here, towards.reverse()) | across(there, towards.reverse())
}

/// The neighbours of `cells` in their tile.
pub fn around(cells: u64) -> u64 {
    DEFAULT_ORDER.iter().fold(0, |all, &towards| all | within(cells, towards))
}

/// `cells`, which must be `open`, and all that they reach in a straight line within the tile.
#[inline(always)]
pub fn slide(mut cells: u64, open: u64, towards: Move) -> u64 {
    let shift = |bits: u64, by: u32| match towards {
        Move::Down => bits << by,
        Move::Right => bits << (8 * by),
        Move::Up => bits >> by,
        Move::Left => bits >> (8 * by),
    };
    let mut passable = open & within(!0, towards);
    if towards == Move::Down {
        // A carry runs down through open cells, and the top row stops it.
        let runs = passable >> 1;
        return cells | ((runs + (cells & runs)) ^ runs);
    }
    for by in [1, 2, 4] {
        cells |= shift(cells, by) & passable;
        passable &= shift(passable, by);
    }
    cells
}

/// `cells`, which must be `open`, and all that they reach within the tile by these two moves.
#[inline(always)]
pub fn sweep(mut cells: u64, open: u64, [first, second]: [Move; 2]) -> u64 {
    while (within(cells, first) | within(cells, second)) & open & !cells != 0 {
        cells = slide(slide(cells, open, first), open, second);
        cells = slide(slide(cells, open, first), open, second);
    }
    cells
}

/// How tiles lie in a plane, that is, in a word per tile laid out like the grid's.
#[derive(Clone, Copy, Default)]
pub struct Tiling {
    pub stride: usize,
    /// The closing tile of wall.
    pub last: usize,
}

impl Tiling {
    pub fn of(grid: &Grid) -> Tiling {
        Tiling { stride: grid.stride(), last: grid.tile_count() - 1 }
    }

    /// What a move adds to a tile's index, wrapping round.
    pub fn offset(self, towards: Move) -> usize {
        match towards {
            Move::Down => self.stride,
            Move::Right => 1,
            Move::Up => self.stride.wrapping_neg(),
            Move::Left => usize::MAX,
        }
    }

    /// The tile at an offset; off the top or the bottom, the closing one.
    pub fn shift(self, tile: usize, offset: usize) -> usize {
        tile.wrapping_add(offset).min(self.last)
    }

    /// Asks for the tiles some bands above and below, which lie in other cache lines.
    #[inline(always)]
    pub fn prefetch(self, plane: &[u64], tile: usize, bands: usize) {
        prefetch(plane, tile + bands * self.stride);
        prefetch(plane, tile.wrapping_sub(bands * self.stride));
    }

    pub fn next(self, tile: usize, towards: Move) -> usize {
        self.shift(tile, self.offset(towards))
    }
}
