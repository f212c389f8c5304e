//! Bit-parallel breadth-first search on a small map, which is one string of bits: the bitboard.
//!
//! The string is laid out as the map's text is, so a line end is a wall between two rows. One level of the
//! search is then four shifts of the whole string.
//!
//! ```text
//! text   S . * \n . . . \n * . P \n      down is a shift by 4, and right a shift by 1
//! open   1 1 0 0  1 1 1 0  0 1 1 0
//! ```
//!
//! Each step changes a cell's colour on a chessboard. So the cells that the start can be on after exactly
//! `t` steps all have one colour, and the goal's can have the other. Both sets share one board, and have met
//! when a cell of it lies next to another.

use crate::simd::{Bits, Simd};
use std::task::Poll;

/// The most bits of a board, and the most in one of its lines.
pub const MAX_BITS: usize = 256 * MAX_VECTORS;
pub const MAX_PITCH: usize = 127;
const MAX_VECTORS: usize = 64;
/// The vectors before and after a board's own, from which its shifts take their carries.
const GUARDS: usize = 2;

/// How a map lies in its string. Each line must end in a wall.
#[derive(Clone, Copy, Default)]
pub struct Shape {
    pub bits: usize,
    /// The bits from one line to the next.
    pub pitch: usize,
}

/// Word `lane * vectors + index` of the string lies in that lane of vector `index`. So the word before it and
/// the word after it are in the same lane of other vectors, and a shift needs no shuffle.
pub struct Board {
    shape: Shape,
    vectors: usize,
    open: [[u64; 4]; MAX_VECTORS],
    /// For a route, the vectors of each level.
    levels: Vec<[u64; 4]>,
}

impl Default for Board {
    fn default() -> Board {
        Board { shape: Shape::default(), vectors: 0, open: [[0; 4]; MAX_VECTORS], levels: Vec::new() }
    }
}

/// Evaluates `$body` with the `Sets` for a board. Small ones get code of their own, and stay in registers.
macro_rules! by_size {
    ($sets:ident = $value:expr, $body:expr) => {{
        let $sets = $value;
        $body
    }};
    ($simd:expr, $board:expr, |$sets:ident| $body:expr) => {
        match ($board.vectors, $board.shape.pitch / 64) {
            (1, 0) => by_size!($sets = Sets::<S, 5, 0>::new($simd, $board, 1), $body),
            (2, 0) => by_size!($sets = Sets::<S, 6, 0>::new($simd, $board, 2), $body),
            (vectors @ 0..=12, 0) => by_size!($sets = Sets::<S, 16, 0>::new($simd, $board, vectors), $body),
            (vectors, 0) => by_size!($sets = Sets::<S, 68, 0>::new($simd, $board, vectors), $body),
            (vectors, _) => by_size!($sets = Sets::<S, 68, 1>::new($simd, $board, vectors), $body),
        }
    };
}

/// The vector, the lane and the bit of a cell. A loop divides only once, by way of the reciprocal.
#[inline(always)]
fn locate(cell: usize, vectors: usize) -> (usize, usize, u64) {
    let lane = (cell / 64 * ((1 << 16) / vectors as u32 + 1) as usize) >> 16;
    (cell / 64 - lane * vectors, lane % 4, 1 << (cell % 64))
}

impl Board {
    /// Takes the open cells, 64 bits at a time. Any past the end of the string must be 0.
    #[inline(always)]
    pub fn load(&mut self, shape: Shape, mut next_word: impl FnMut() -> u64) {
        assert!(shape.bits <= MAX_BITS && shape.pitch <= MAX_PITCH, "the map fits no board");
        self.shape = shape;
        self.vectors = shape.bits.div_ceil(256);
        let mut bits = 0;
        for lane in 0..4 {
            for words in &mut self.open[..self.vectors] {
                words[lane] = if bits < shape.bits { next_word() } else { 0 };
                bits += 64;
            }
        }
    }

    /// The steps between the bits `ends`, if they are at most `limit`. It is pending once it has shifted
    /// `budget` vectors.
    #[inline(always)]
    pub fn distance<S: Simd>(
        &self,
        simd: S,
        ends: [usize; 2],
        limit: i64,
        budget: usize,
    ) -> Poll<Option<usize>> {
        simd.enter(
            #[inline(always)]
            |simd| by_size!(simd, self, |sets| self.meet(sets, ends, limit, budget)),
        )
    }

    /// The same, and keeps each level of a search from the second end for [`walk`](Board::walk).
    #[inline(always)]
    pub fn route<S: Simd>(
        &mut self,
        simd: S,
        ends: [usize; 2],
        limit: i64,
        budget: usize,
    ) -> Poll<Option<usize>> {
        let mut levels = std::mem::take(&mut self.levels);
        let outcome = simd.enter(
            #[inline(always)]
            |simd| by_size!(simd, self, |sets| self.spread(sets, ends, limit, budget, &mut levels)),
        );
        self.levels = levels;
        outcome
    }

    /// Shows `visit` the rank among `offsets` of each move of the first shortest route from the bit `at`.
    #[inline(always)]
    pub fn walk(&self, mut at: usize, offsets: [isize; 4], mut visit: impl FnMut(usize)) {
        for level in self.levels.chunks_exact(self.vectors).rev() {
            // If no other gets nearer, the last move must.
            for (rank, &offset) in offsets.iter().enumerate() {
                let next = at.wrapping_add_signed(offset);
                let (index, lane, bit) = locate(next % MAX_BITS, self.vectors);
                if rank == 3 || (next < self.shape.bits && level[index][lane] & bit != 0) {
                    visit(rank);
                    at = next;
                    break;
                }
            }
        }
    }

    /// The steps between `ends` if there were no walls.
    #[inline(always)]
    fn manhattan(&self, [start, goal]: [usize; 2]) -> usize {
        let (start, goal, pitch) = (start as u32, goal as u32, self.shape.pitch as u32);
        ((start / pitch).abs_diff(goal / pitch) + (start % pitch).abs_diff(goal % pitch)) as usize
    }

    #[inline(always)]
    fn meet<S: Simd, const SIZE: usize, const WORDS: usize>(
        &self,
        sets: Sets<S, SIZE, WORDS>,
        ends: [usize; 2],
        limit: i64,
        budget: usize,
    ) -> Poll<Option<usize>> {
        let (mut both, mut other, direct) = (sets.empty(), sets.empty(), self.manhattan(ends));
        let is_start_open = sets.add(&mut other, ends[0]);
        if direct == 0 || direct as i64 > limit {
            return Poll::Ready(Some(0).filter(|_| is_start_open && direct as i64 <= limit));
        }
        // Ends of one colour: the start takes a step first.
        let mut steps = 2 - direct % 2;
        if steps == 2 {
            sets.step::<false>(&mut other, &mut both);
        } else {
            sets.add(&mut both, ends[0]);
        }
        sets.add(&mut both, ends[1]);
        // No route is shorter than the direct one, and these steps are quicker without their checks.
        while sets.vectors > 1 && steps + 4 <= direct {
            sets.step::<false>(&mut both, &mut other);
            sets.step::<false>(&mut other, &mut both);
            steps += 4;
        }
        for _ in 0..=budget / (2 * sets.vectors) {
            let has_met = sets.step::<false>(&mut both, &mut other).0;
            let (has_met_later, has_grown) = sets.step::<true>(&mut other, &mut both);
            if has_met | has_met_later | !has_grown | (steps as i64 + 4 > limit) {
                let distance = steps + if has_met { 0 } else { 2 };
                return Poll::Ready(
                    Some(distance).filter(|_| (has_met | has_met_later) & (distance as i64 <= limit)),
                );
            }
            steps += 4;
        }
        Poll::Pending
    }

    /// Sets `levels` to those before the one that holds the start.
    #[inline(always)]
    fn spread<S: Simd, const SIZE: usize, const WORDS: usize>(
        &self,
        sets: Sets<S, SIZE, WORDS>,
        ends: [usize; 2],
        limit: i64,
        budget: usize,
        levels: &mut Vec<[u64; 4]>,
    ) -> Poll<Option<usize>> {
        let (mut level, mut other, direct) = (sets.empty(), sets.empty(), self.manhattan(ends));
        let (index, lane, bit) = locate(ends[0], sets.vectors);
        levels.clear();
        if direct as i64 > limit || !sets.add(&mut level, ends[1]) {
            return Poll::Ready(None);
        }
        // The start can only lie in every other level.
        let mut steps = direct % 2;
        loop {
            sets.keep(&level, levels);
            sets.step::<false>(&mut level, &mut other);
            sets.keep(&other, levels);
            let has_grown = sets.step::<true>(&mut other, &mut level).1;
            if levels[steps * sets.vectors + index][lane] & bit != 0 {
                levels.truncate(steps * sets.vectors);
                return Poll::Ready(Some(steps));
            }
            steps += 2;
            if !has_grown || steps as i64 > limit {
                return Poll::Ready(None);
            } else if levels.len() > budget {
                return Poll::Pending;
            }
        }
    }
}

/// The operations on sets of a board's cells. A set is an array of `SIZE` vectors, guards included. A line
/// has so many whole `WORDS`.
#[derive(Clone, Copy)]
struct Sets<'a, S, const SIZE: usize, const WORDS: usize> {
    simd: S,
    board: &'a Board,
    vectors: usize,
}

impl<'a, S: Simd, const SIZE: usize, const WORDS: usize> Sets<'a, S, SIZE, WORDS> {
    #[inline(always)]
    fn new(simd: S, board: &'a Board, vectors: usize) -> Self {
        assert!(vectors + 2 * GUARDS <= SIZE);
        Sets { simd, board, vectors }
    }

    #[inline(always)]
    fn empty(&self) -> [S::Vector; SIZE] {
        [self.simd.zero(); SIZE]
    }

    /// Adds `cell` to `set` if it is open, and tells whether it is.
    #[inline(always)]
    fn add(&self, set: &mut [S::Vector; SIZE], cell: usize) -> bool {
        const ONE_LANE: [u64; 7] = [0, 0, 0, !0, 0, 0, 0];
        let (index, lane, bit) = locate(cell, self.vectors);
        let bit = bit & self.board.open[index][lane];
        let added = self.simd.load_words(&ONE_LANE[3 - lane..]);
        if SIZE <= 2 + 2 * GUARDS {
            // A variable index would take the set out of its registers.
            for at in 0..self.vectors {
                set[GUARDS + at] = set[GUARDS + at] | added.masked(if at == index { bit } else { 0 });
            }
        } else {
            set[GUARDS + index] = set[GUARDS + index] | added.masked(bit);
        }
        bit != 0
    }

    #[inline(always)]
    fn keep(&self, set: &[S::Vector; SIZE], levels: &mut Vec<[u64; 4]>) {
        for &vector in &set[GUARDS..][..self.vectors] {
            levels.push(self.simd.words(vector));
        }
    }

    /// Sets `to` to the open neighbours of `from`. Tells whether one is in `from` too and, if `COMPARES`,
    /// whether `to` has changed.
    #[inline(always)]
    fn step<const COMPARES: bool>(
        &self,
        from: &mut [S::Vector; SIZE],
        to: &mut [S::Vector; SIZE],
    ) -> (bool, bool) {
        let (simd, vectors) = (self.simd, self.vectors);
        let (but_first, but_last) = (simd.load_words(&[0, !0, !0, !0]), simd.load_words(&[!0, !0, !0, 0]));
        for guard in 0..WORDS + 1 {
            from[GUARDS - 1 - guard] =
                simd.shuffle(from[GUARDS + vectors - 1 - guard], [6, 7, 0, 1, 2, 3, 4, 5]) & but_first;
            from[GUARDS + vectors + guard] =
                simd.shuffle(from[GUARDS + guard], [2, 3, 4, 5, 6, 7, 0, 1]) & but_last;
        }
        let line = self.board.shape.pitch as i32 % 64;
        let (mut overlap, mut change) = (simd.zero(), simd.zero());
        let open = &self.board.open[..vectors];
        for ((near, to), open) in from.windows(2 * GUARDS + 1).zip(&mut to[GUARDS..]).zip(open) {
            let right = near[GUARDS] << 1 | near[GUARDS - 1] >> 63;
            let left = near[GUARDS] >> 1 | near[GUARDS + 1] << 63;
            let down = near[GUARDS - WORDS] << line | near[GUARDS - WORDS - 1] >> (64 - line);
            let up = near[GUARDS + WORDS] >> line | near[GUARDS + WORDS + 1] << (64 - line);
            let reached = ((right | left) | (down | up)) & simd.load_words(open);
            overlap = overlap | reached & near[GUARDS];
            change = change | (reached ^ *to);
            *to = reached;
        }
        (!simd.is_zero(overlap), COMPARES && !simd.is_zero(change))
    }
}
