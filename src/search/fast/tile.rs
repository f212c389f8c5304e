//! Moves whole sets of cells within a tile and between tiles. It is meant for constant moves, with which
//! each function folds to a few instructions.

use crate::map::cell::{Cell, Move, Moves};
use crate::map::tiling::{TOP_ROW, Tiling};
use crate::simd::Bits;

/// An unrolled `for` loop. In a real loop over moves, their shifts would be computed at run time.
macro_rules! unrolled {
    (for $item:pat in [$($value:expr),*] $body:block) => {
        $({
            let $item = $value;
            $body
        })*
    };
}

pub(super) use unrolled;

/// What `of` gives for each move of the default order.
#[inline(always)]
pub fn each_way<T>(mut of: impl FnMut(Move) -> T) -> [T; 4] {
    [of(Move::Down), of(Move::Right), of(Move::Up), of(Move::Left)]
}

/// `cells` moved by this many rows and columns, as far as they stay in their tile.
#[inline(always)]
fn shift<B: Bits>(cells: B, rows: isize, cols: isize) -> B {
    if rows.abs() >= 8 || cols.abs() >= 8 {
        return cells.masked(0);
    }
    let kept_rows = if rows >= 0 { 0xff << rows & 0xff } else { 0xff >> -rows };
    let cells =
        if rows >= 0 { cells << rows as i32 } else { cells >> -rows as i32 }.masked(kept_rows * TOP_ROW);
    if cols >= 0 { cells << (8 * cols as i32) } else { cells >> (-8 * cols as i32) }
}

/// Where `cells` get to by one move, as far as they stay in their tile.
#[inline(always)]
pub fn within<B: Bits>(cells: B, towards: Move) -> B {
    let (_, rows, cols) = towards.leap();
    shift(cells, rows, cols)
}

/// Where `cells` get to by one of the four moves, as far as they enter the next tile.
#[inline(always)]
pub fn across<B: Bits>(cells: B, towards: Move) -> B {
    let (_, rows, cols) = towards.leap();
    shift(cells, -7 * rows, -7 * cols)
}

/// The cells of a tile whose neighbour `towards` is among `here` or, in the next tile, `there`.
#[inline(always)]
pub fn facing<B: Bits>(here: B, there: B, towards: Move) -> B {
    within(here, towards.reverse()) | across(there, towards.reverse())
}

/// Where any of `moves` takes `cells` in the tile that lies this many `bands` down and `tiles` right.
#[inline(always)]
pub fn landing<B: Bits>(cells: B, moves: Moves, bands: isize, tiles: isize) -> B {
    let mut landed = cells.masked(0);
    unrolled!(for index in [0, 1, 2, 3, 4, 5, 6, 7] {
        if let Some(towards) = moves.list().get(index) {
            let (_, rows, cols) = towards.leap();
            landed = landed | shift(cells, rows - 8 * bands, cols - 8 * tiles);
        }
    });
    landed
}

/// The neighbours of `cells` in their tile.
#[inline(always)]
pub fn around(cells: u64) -> u64 {
    landing(cells, Moves::Four, 0, 0)
}

/// Calls `visit` with each other tile that `moves` can reach from `tile`, and where they take `cells` in it.
#[inline(always)]
pub fn spill(tiling: Tiling, tile: usize, cells: u64, moves: Moves, mut visit: impl FnMut(usize, u64)) {
    unrolled!(for (bands, tiles) in [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)] {
        if moves != Moves::Four || bands * tiles == 0 {
            let beyond = shifted(tiling, tile, bands * tiling.stride as isize + tiles);
            visit(beyond, landing(cells, moves, bands, tiles));
        }
    });
    if tiling.layer < tiling.last {
        visit(next(tiling, tile, Move::NextLayer), cells);
        visit(next(tiling, tile, Move::PreviousLayer), cells);
    }
}

/// The open `cells`, and all that they reach within the tile by going on `towards` through `entered`:
/// the cells that this move may enter.
#[inline(always)]
pub fn slide(mut cells: u64, entered: u64, towards: Move) -> u64 {
    let mut passable = entered & within(!0, towards);
    if towards == Move::Down {
        // A carry runs down through the passable cells, and the next column's top row stops it.
        let runs = passable >> 1;
        return cells | ((runs + (cells & runs)) ^ runs);
    }
    // Otherwise the reach doubles three times.
    let (_, rows, cols) = towards.leap();
    let moved = |bits: u64, by: isize| if by > 0 { bits << by } else { bits >> -by };
    for steps in [1, 2, 4] {
        cells |= moved(cells, steps * (rows + 8 * cols)) & passable;
        passable &= moved(passable, steps * (rows + 8 * cols));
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

/// Whether a tile's open cells lack a square of four, as in a maze.
#[inline(always)]
pub fn is_narrow(open: u64) -> bool {
    let pairs = open & within(open, Move::Down);
    pairs & within(pairs, Move::Right) == 0
}

/// What a move adds to a tile's index.
#[inline(always)]
pub fn offset(tiling: Tiling, towards: Move) -> isize {
    let (layers, bands, tiles) = towards.leap();
    layers * tiling.layer as isize + bands * tiling.stride as isize + tiles
}

/// The tile at an offset; off the map, the empty last tile.
#[inline(always)]
pub fn shifted(tiling: Tiling, tile: usize, offset: isize) -> usize {
    tile.wrapping_add_signed(offset).min(tiling.last)
}

/// The neighbouring tile.
#[inline(always)]
pub fn next(tiling: Tiling, tile: usize, towards: Move) -> usize {
    shifted(tiling, tile, offset(tiling, towards))
}

/// Some cells of one tile.
#[derive(Clone, Copy, Default)]
pub struct Patch {
    pub tile: usize,
    pub cells: u64,
}

impl Patch {
    #[inline(always)]
    pub fn of(tiling: Tiling, cell: Cell) -> Patch {
        let (tile, cells) = tiling.locate(cell);
        Patch { tile, cells }
    }
}
