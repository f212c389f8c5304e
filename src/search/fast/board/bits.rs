//! A set of cells as a few vectors: a lane per column, and a bit per row.
//!
//! The last row and the last column are always walls, so what is shifted out of one lane and into the next
//! lands on nothing.

use crate::map::cell::Cell;
use crate::map::tiling::Tiling;
use crate::simd::{Bits, Simd};

/// A single set bit, which a load at the right offset brings to any column of the largest board.
const ONE_CELL: [u8; 2 * MIDDLE] = {
    let mut bytes = [0; 2 * MIDDLE];
    bytes[MIDDLE] = 1;
    bytes
};
const MIDDLE: usize = 512;

/// `N` vectors, whose lanes have `ROWS` bits.
#[derive(Clone, Copy)]
pub struct Board<S: Simd, const ROWS: usize, const N: usize> {
    simd: S,
    vectors: [S::Vector; N],
}

impl<S: Simd, const ROWS: usize, const N: usize> Board<S, ROWS, N> {
    /// The columns in a vector.
    const LANES: usize = 256 / ROWS;
    /// Its size in words.
    pub const WORDS: usize = 4 * N;

    #[inline(always)]
    fn from_fn(simd: S, mut vector: impl FnMut(usize) -> S::Vector) -> Self {
        let mut vectors = [simd.zero(); N];
        for (index, slot) in vectors.iter_mut().enumerate() {
            *slot = vector(index);
        }
        Board { simd, vectors }
    }

    /// One layer of a plane. Past the map's width it may show other tiles, but walls part those from it.
    #[inline(always)]
    pub fn of_plane(simd: S, tiling: Tiling, plane: &[u64], layer: usize, rows: usize) -> Self {
        let (first, end) = (layer * tiling.layer, (layer + 1) * tiling.layer);
        let tile = |index: usize| plane[if index < end { index } else { tiling.last }];
        let bands = if ROWS == 64 { rows.div_ceil(8) } else { ROWS / 8 };
        let mut board = Self::from_fn(
            simd,
            #[inline(always)]
            |_| simd.zero(),
        );
        for band in (0..bands).rev() {
            board = Self::from_fn(
                simd,
                #[inline(always)]
                |index| {
                    let (col, row_start) = (index * Self::LANES, first + band * tiling.stride);
                    let columns = [
                        tile(row_start + col / 8) >> (col % 8 * 8),
                        if ROWS == 16 { tile(row_start + col / 8 + 1) } else { 0 },
                    ];
                    board.vectors[index] << 8 | simd.widen(columns, ROWS)
                },
            );
        }
        board
    }

    /// `cell`, if this board has it.
    #[inline(always)]
    pub fn only(&self, cell: Cell) -> Self {
        let at = MIDDLE - cell.col % (N * Self::LANES) * (ROWS / 8);
        Self::from_fn(
            self.simd,
            #[inline(always)]
            |index| self.vectors[index] & self.simd.load(&ONE_CELL[at + 32 * index..]) << cell.row as i32,
        )
    }

    /// Every cell next to one of these, walls too.
    #[inline(always)]
    pub fn neighbours(&self) -> Self {
        let simd = self.simd;
        Self::from_fn(
            simd,
            #[inline(always)]
            |index| {
                let left = if index > 0 { self.vectors[index - 1] } else { simd.zero() };
                let right = if index + 1 < N { self.vectors[index + 1] } else { simd.zero() };
                let middle = self.vectors[index];
                (middle << 1 | middle >> 1) | simd.beside(left, middle, right, ROWS)
            },
        )
    }

    #[inline(always)]
    pub fn and(&self, other: &Self) -> Self {
        Self::from_fn(
            self.simd,
            #[inline(always)]
            |index| self.vectors[index] & other.vectors[index],
        )
    }

    #[inline(always)]
    pub fn or(&self, other: &Self) -> Self {
        Self::from_fn(
            self.simd,
            #[inline(always)]
            |index| self.vectors[index] | other.vectors[index],
        )
    }

    #[inline(always)]
    pub fn xor(&self, other: &Self) -> Self {
        Self::from_fn(
            self.simd,
            #[inline(always)]
            |index| self.vectors[index] ^ other.vectors[index],
        )
    }

    /// These cells or none, without a branch.
    #[inline(always)]
    pub fn only_if(&self, is_kept: bool) -> Self {
        Self::from_fn(
            self.simd,
            #[inline(always)]
            |index| self.vectors[index].masked(u64::from(is_kept).wrapping_neg()),
        )
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.simd.is_zero(self.folded())
    }

    /// Whether it has cells of both colours of a chessboard.
    #[inline(always)]
    pub fn has_both_colours(&self) -> bool {
        const EVEN_ROWS: u64 = 0x5555_5555_5555_5555;
        let black = self.simd.load_words(&match ROWS {
            16 => [0xaaaa_5555_aaaa_5555; 4],
            32 => [0xaaaa_aaaa_5555_5555; 4],
            _ => [EVEN_ROWS, !EVEN_ROWS, EVEN_ROWS, !EVEN_ROWS],
        });
        let cells = self.folded();
        !self.simd.is_zero(cells & black) & !self.simd.is_zero(cells.without(black))
    }

    /// Adds it to `words`, in which a cell is bit `ROWS * col + row`.
    #[inline(always)]
    pub fn push_to(&self, words: &mut Vec<u64>) {
        let mut stored = [[0; 4]; N];
        for (stored, &vector) in stored.iter_mut().zip(&self.vectors) {
            *stored = self.simd.words(vector);
        }
        words.extend(stored.iter().flatten());
    }

    /// All vectors laid over each other, which keeps each cell's colour.
    #[inline(always)]
    fn folded(&self) -> S::Vector {
        let mut all = self.vectors[0];
        for &vector in &self.vectors[1..] {
            all = all | vector;
        }
        all
    }
}

/// The steps after which a board of so many vectors gives up. A step takes longer on a larger one, and along
/// one long corridor the tile search is then quicker.
#[inline(always)]
pub fn patience(vectors: usize) -> usize {
    if vectors <= 4 { usize::MAX } else { 2560 / vectors }
}

/// Evaluates `$body` with `$rows` and `$n` as the constants of the smallest board that holds `$grid`, or
/// declines.
macro_rules! on_smallest_board {
    ($grid:expr, |$rows:ident, $n:ident| $body:expr) => {
        on_smallest_board!($grid, $rows, $n, $body;
            (16, 1), (32, 3), (32, 4), (32, 8), (64, 10), (64, 13), (64, 16))
    };
    ($grid:expr, $rows:ident, $n:ident, $body:expr; $(($height:literal, $vectors:literal)),*) => {
        $(if ($grid.rows() < $height) & ($grid.cols() < $vectors * 256 / $height) {
            const $rows: usize = $height;
            const $n: usize = $vectors;
            $body
        } else)* {
            Err($crate::search::fast::decline::Declined)
        }
    };
}

pub(super) use on_smallest_board;
