//! One window: its cells as vectors, and the steps of the search within it.

use crate::simd::{Simd, swap_bits};

/// The tiles along a core, and its cells.
pub const CORE_TILES: usize = 6;
pub const CORE: usize = 8 * CORE_TILES;

/// The open cells of a map in tiles of 8x8, with a byte for each column and a bit for each row.
#[derive(Clone, Copy)]
pub struct Plane<'a> {
    pub tiles: &'a [u64],
    /// The tiles across the map, and down it.
    pub stride: usize,
    pub bands: usize,
}

/// A row and a column.
pub type Point = [usize; 2];

/// The cells of one colour in a window. Column `8 * tile + index` is a lane of 32 bits in vector `index`, and
/// every other row has a bit in it.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Cells(pub [[u64; 4]; 8]);

pub type Vectors<S> = [<S as Simd>::Vector; 8];

/// The lane of each of a window's eight columns of tiles.
pub const fn lane(tile: usize) -> usize {
    tile % 4 * 2 + tile / 4 % 2
}

/// The shuffle that gives each column of tiles what lay `ahead` of it, or else what lay in the margin.
pub const fn lanes_from(ahead: isize) -> [u32; 8] {
    let (mut lanes, mut tile) = ([0; 8], 0);
    while tile < 8 {
        let from = tile as isize + ahead;
        lanes[lane(tile)] = if 0 <= from && from < 8 { lane(from as usize) as u32 } else { 0 };
        tile += 1;
    }
    lanes
}

const CORE_ROWS: u64 = 0x0fff_fff0_0fff_fff0;
pub const CORE_CELLS: [u64; 4] = [CORE_ROWS << 32, CORE_ROWS, CORE_ROWS, CORE_ROWS >> 32];

impl Plane<'_> {
    pub fn is_open(&self, [row, col]: Point) -> bool {
        let is_inside = row / 8 < self.bands && col / 8 < self.stride;
        is_inside && self.tiles[row / 8 * self.stride + col / 8] >> (col % 8 * 8 + row % 8) & 1 != 0
    }

    /// `end` if it is black, and otherwise its open neighbours.
    pub fn nearest_black(&self, end: Point) -> impl Iterator<Item = Point> + '_ {
        let moves: &[_] = if is_black(end) { &[[0, 0]] } else { &[[1, 0], [0, 1], [-1, 0], [0, -1]] };
        moves.iter().map(move |&towards| step(end, towards)).filter(move |&cell| self.is_open(cell))
    }

    /// Sets `open` to the open cells of a window, by colour.
    #[inline(always)]
    pub fn read_window<S: Simd>(&self, simd: S, [row, col]: Point, open: &mut [Cells; 2]) {
        let (mut vectors, left) = ([simd.zero(); 16], (CORE_TILES * col).wrapping_sub(1));
        for (pair, band) in vectors.chunks_exact_mut(2).zip(CORE_TILES * row..) {
            let band = band.wrapping_sub(1);
            if band < self.bands {
                let (tiles, mut clipped) = (&self.tiles[band * self.stride..][..self.stride], [0; 8]);
                let tiles = tiles.get(left..left.wrapping_add(8)).unwrap_or_else(|| {
                    clipped =
                        std::array::from_fn(|tile| tiles.get(left.wrapping_add(tile)).copied().unwrap_or(0));
                    &clipped
                });
                pair.copy_from_slice(&[simd.load_words(tiles), simd.load_words(&tiles[4..])]);
            }
        }
        // A transposition: each swap trades one bit of a vector's index for one bit of the place in a word.
        swap::<S, 1, 32>(&mut vectors);
        swap::<S, 8, 16>(&mut vectors);
        swap::<S, 4, 8>(&mut vectors);
        swap::<S, 2, 4>(&mut vectors);
        swap::<S, 2, 2>(&mut vectors);
        swap::<S, 2, 1>(&mut vectors);
        for (colour, cells) in open.iter_mut().enumerate() {
            for (index, words) in cells.0.iter_mut().enumerate() {
                *words = simd.words(vectors[index % 4 * 4 + (colour + index) % 2 * 2 + index / 4]);
            }
        }
    }
}

#[inline(always)]
fn swap<S: Simd, const INDEX: usize, const PLACE: i32>(vectors: &mut [S::Vector; 16]) {
    for pair in 0..8 {
        let low = pair / INDEX * 2 * INDEX + pair % INDEX;
        (vectors[low], vectors[low + INDEX]) = swap_bits(vectors[low], vectors[low + INDEX], PLACE);
    }
}

pub fn is_black([row, col]: Point) -> bool {
    (row ^ col) % 2 == 0
}

pub fn step([row, col]: Point, [down, right]: [isize; 2]) -> Point {
    [row.wrapping_add_signed(down), col.wrapping_add_signed(right)]
}

/// The vector, the word and the bit of a black cell in the window whose core holds it.
pub fn locate([row, col]: Point) -> (usize, usize, u64) {
    let (row, col) = (row % CORE + 8, col % CORE + 8);
    (col % 8, lane(col / 8) / 2, 1 << (lane(col / 8) % 2 * 32 + row / 2))
}

#[inline(always)]
pub fn each<V>(vector: impl Fn(usize) -> V) -> [V; 8] {
    [vector(0), vector(1), vector(2), vector(3), vector(4), vector(5), vector(6), vector(7)]
}

/// A bit for each byte that is not zero in one of `vectors`.
#[inline(always)]
pub fn used_bytes<S: Simd>(simd: S, [a, b, c, d, e, f, g, h]: Vectors<S>) -> u32 {
    simd.differences(((a | b) | (c | d)) | ((e | f) | (g | h)), simd.zero())
}

/// The open neighbours of `cells`, which have the colour `COLOUR`. What a shift carries over the window's
/// edge lands on its outermost cells, too far out to reach the core.
#[inline(always)]
fn neighbours<S: Simd, const COLOUR: usize>(simd: S, cells: Vectors<S>, open: &[Cells; 2]) -> Vectors<S> {
    let mut next = cells;
    for index in 0..8 {
        let left = if index > 0 { cells[index - 1] } else { simd.shuffle(cells[7], lanes_from(-1)) };
        let right = if index < 7 { cells[index + 1] } else { simd.shuffle(cells[0], lanes_from(1)) };
        let shifted = if (COLOUR + index) % 2 == 0 { cells[index] >> 1 } else { cells[index] << 1 };
        next[index] = ((cells[index] | shifted) | (left | right)) & open[1 - COLOUR].get(simd, index);
    }
    next
}

#[inline(always)]
pub fn two_levels<S: Simd>(simd: S, black: Vectors<S>, open: &[Cells; 2]) -> Vectors<S> {
    // Portable code is vectorised only out of line.
    let white = simd.enter(|simd| neighbours::<S, 0>(simd, black, open));
    simd.enter(|simd| neighbours::<S, 1>(simd, white, open))
}

impl Cells {
    #[inline(always)]
    pub fn get<S: Simd>(&self, simd: S, index: usize) -> S::Vector {
        simd.load_words(&self.0[index])
    }

    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> Vectors<S> {
        each(|index| self.get(simd, index))
    }

    /// Sets each vector to `change` of its index and itself.
    #[inline(always)]
    pub fn update<S: Simd>(&mut self, simd: S, change: impl Fn(usize, S::Vector) -> S::Vector) {
        for index in 0..8 {
            self.0[index] = simd.words(change(index, self.get(simd, index)));
        }
    }
}
