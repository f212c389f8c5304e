//! Bit-parallel breadth-first search on a small map, with a bit for each cell: a bitboard.
//!
//! A word holds as many whole lines of the map's text as fit, and a line end is a wall between two rows. One
//! level of the search is then a few shifts of each word.
//!
//! ```text
//! text   S . * \n . . . \n * . P \n      down is a shift by 4, and right a shift by 1
//! open   1 1 0 0  1 1 1 0  0 1 1 0
//! ```
//!
//! Each step changes a cell's colour on a chessboard. So the cells that the start can be on after exactly
//! `t` steps all have one colour, and the goal's can have the other. Both sets share one board, and have met
//! when a cell of it lies next to another.

use crate::simd::{Bits, Simd, swap_bits};
use std::task::Poll;

/// The most bytes in the text of a map, and in one of its lines.
pub const MAX_BYTES: usize = MAX_PITCH * MAX_VECTORS;
pub const MAX_PITCH: usize = 128;
const MAX_VECTORS: usize = 128;

/// A word holds several lines, a single one, or half of one: first its even columns, then its odd ones.
const NARROW: u8 = 0;
const SINGLE: u8 = 1;
const WIDE: u8 = 2;

#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Words([u64; 4]);

/// Word `lane * vectors + index` of the map lies in that lane of vector `index`. So the words above and below
/// it are in the same lane of other vectors, and reaching them needs no shuffle.
#[derive(Default)]
pub struct Board {
    bytes: usize,
    /// The bytes of one line, and of all the lines that share a word.
    pitch: usize,
    span: usize,
    words: Vec<u64>,
    open: Vec<Words>,
    vectors: usize,
    sets: [Vec<Words>; 2],
    /// For a route, the vectors of each level.
    levels: Vec<Words>,
}

/// A quicker `/` for the small numbers of a board.
#[inline(always)]
fn divide(number: usize, divisor: usize) -> usize {
    const RECIPROCALS: [u64; 256] = {
        let (mut table, mut divisor) = ([0; 256], 1);
        while divisor < 256 {
            table[divisor] = (1 << 32) / divisor as u64 + 1;
            divisor += 1;
        }
        table
    };
    ((number as u64 * RECIPROCALS[divisor % 256]) >> 32) as usize
}

impl Board {
    /// Takes a text whose lines of `pitch` bytes each end in a wall. `read` gives the open cells among 64
    /// bytes. It gets their offset in the text and from the start of a line, and a mask of those that count.
    #[inline(always)]
    pub fn load<S: Simd>(
        &mut self,
        simd: S,
        (bytes, pitch): (usize, usize),
        mut read: impl FnMut(usize, usize, u64) -> u64,
    ) {
        assert!(bytes <= MAX_BYTES && pitch <= MAX_PITCH, "the map fits no board");
        if self.words.is_empty() {
            self.words.resize(4 * MAX_VECTORS + 8, 0);
            self.open.resize(MAX_VECTORS + 2, Words::default());
            self.sets.fill(self.open.clone());
        }
        let (span, is_wide) = (divide(64, pitch).max(1) * pitch, pitch > 64);
        let (in_first, in_pair) = if is_wide { (64, span) } else { (span, 2 * span) };
        let lowest = |bits: usize| u64::MAX.checked_shr(64 - bits as u32).unwrap_or(0);
        let (mut at, mut count) = (0, 0);
        while at < bytes {
            let (pair, left) = (&mut self.words[count..][..2], in_pair.min(bytes - at));
            pair[0] = read(at, 0, lowest(left.min(in_first)));
            pair[1] = read(at + in_first, in_first, lowest(left.saturating_sub(in_first)));
            (at, count) = (at + in_pair, count + 2);
        }
        self.words[count..][..8].fill(0);
        let vectors = if is_wide { 2 * count.div_ceil(8) } else { count.div_ceil(4) };
        (self.bytes, self.pitch, self.span, self.vectors) = (bytes, pitch, span, vectors);
        let words = &self.words[..4 * vectors];
        for (index, open) in self.open[..vectors].iter_mut().enumerate() {
            let word = |lane: usize| words[lane * vectors + index];
            open.0 = [word(0), word(1), word(2), word(3)];
        }
        if is_wide {
            for line in self.open[..vectors].chunks_exact_mut(2) {
                let mut halves = (simd.load_words(&line[0].0), simd.load_words(&line[1].0));
                for &place in &[32, 16, 8, 4, 2, 1] {
                    halves = swap_bits(halves.0, halves.1, place);
                }
                (line[0].0, line[1].0) = (simd.words(halves.0), simd.words(halves.1));
            }
        }
    }

    /// The steps between the bytes `ends`, if they are at most `limit`. It is pending once it has shifted
    /// `budget` vectors. With `ROUTE`, it keeps the levels for [`walk`](Board::walk).
    #[inline(always)]
    pub fn search<S: Simd, const ROUTE: bool>(
        &mut self,
        simd: S,
        ends: [usize; 2],
        limit: i64,
        budget: usize,
    ) -> Poll<Option<usize>> {
        let Board { pitch, span, vectors, .. } = *self;
        let rows = [divide(ends[0], pitch), divide(ends[1], pitch)];
        let direct =
            rows[0].abs_diff(rows[1]) + (ends[0] - rows[0] * pitch).abs_diff(ends[1] - rows[1] * pitch);
        if direct as i64 > limit {
            return Poll::Ready(None);
        }
        let (ends, shifts) = ([self.locate(ends[0]), self.locate(ends[1])], [pitch, span - pitch]);
        let search = Search { simd, open: &self.open, shifts, ends, direct, limit, budget };
        let ([set, other], levels, empty) = (&mut self.sets, &mut self.levels, Words::default());
        // The smallest boards get code of their own, and stay in registers.
        simd.enter(
            #[inline(always)]
            |_| match vectors {
                _ if pitch > 64 => search.run::<WIDE, ROUTE>(vectors, set, other, levels),
                1 => search.run::<NARROW, ROUTE>(1, &mut [empty; 3], &mut [empty; 3], levels),
                2 => search.run::<NARROW, ROUTE>(2, &mut [empty; 4], &mut [empty; 4], levels),
                _ if span > pitch => search.run::<NARROW, ROUTE>(vectors, set, other, levels),
                _ => search.run::<SINGLE, ROUTE>(vectors, set, other, levels),
            },
        )
    }

    /// Calls `visit` with the rank among `offsets` of each move of the first shortest route from the byte `at`.
    #[inline(always)]
    pub fn walk(&self, mut at: usize, offsets: [isize; 4], mut visit: impl FnMut(usize)) {
        for level in self.levels.chunks_exact(self.vectors).rev() {
            // If no other gets nearer, the last move must.
            for (rank, &offset) in offsets.iter().enumerate() {
                let next = at.wrapping_add_signed(offset);
                let (index, lane, bit) = self.locate(next % MAX_BYTES);
                if rank == 3 || (next < self.bytes && level[index].0[lane] & bit != 0) {
                    visit(rank);
                    at = next;
                    break;
                }
            }
        }
    }

    /// The vector, the lane and the bit of a cell.
    #[inline(always)]
    fn locate(&self, cell: usize) -> (usize, usize, u64) {
        let (spans, wide) = (divide(cell, self.span), usize::from(self.span > 64));
        let offset = cell - spans * self.span;
        let word = (spans << wide) + (offset & wide);
        let lane = divide(word, self.vectors);
        (word - lane * self.vectors, lane % 4, 1 << (offset >> wide))
    }
}

struct Search<'a, S> {
    simd: S,
    open: &'a [Words],
    /// The bits from the first line of a word to its second, and to its last.
    shifts: [usize; 2],
    ends: [(usize, usize, u64); 2],
    /// The steps between the ends if there were no walls.
    direct: usize,
    limit: i64,
    budget: usize,
}

impl<S: Simd> Search<'_, S> {
    /// A set of cells has room for two vectors after the board's own.
    #[inline(always)]
    fn run<const LAYOUT: u8, const ROUTE: bool>(
        mut self,
        vectors: usize,
        set: &mut [Words],
        other: &mut [Words],
        levels: &mut Vec<Words>,
    ) -> Poll<Option<usize>> {
        let (set, other) = (&mut set[..vectors + 2], &mut other[..vectors + 2]);
        self.open = &self.open[..vectors];
        if ROUTE { self.spread::<LAYOUT>(set, other, levels) } else { self.meet::<LAYOUT>(set, other) }
    }

    #[inline(always)]
    fn meet<const LAYOUT: u8>(&self, both: &mut [Words], other: &mut [Words]) -> Poll<Option<usize>> {
        let Search { direct, limit, .. } = *self;
        // With ends of one colour, the start takes a step first.
        let mut steps = 2 - direct % 2;
        other.fill(Words::default());
        let is_start_open = self.add(other, 0, steps == 2);
        if direct == 0 {
            return Poll::Ready(Some(0).filter(|_| is_start_open));
        }
        self.step::<LAYOUT>(other, both);
        self.add(both, 0, steps == 1);
        self.add(both, 1, true);
        // No route is shorter than the direct one, and these steps are quicker without their checks.
        while self.open.len() > 1 && steps + 4 <= direct {
            self.step::<LAYOUT>(both, other);
            self.step::<LAYOUT>(other, both);
            steps += 4;
        }
        for _ in 0..=divide(self.budget / 2, self.open.len()) {
            let has_met = self.step::<LAYOUT>(both, other).0;
            let (has_met_later, has_grown) = self.step::<LAYOUT>(other, both);
            if has_met_later | !has_grown | (steps as i64 + 4 > limit) {
                let distance = steps + if has_met { 0 } else { 2 };
                return Poll::Ready(Some(distance).filter(|_| has_met_later & (distance as i64 <= limit)));
            }
            steps += 4;
        }
        Poll::Pending
    }

    /// Searches from the goal, and sets `levels` to those before the one that holds the start.
    #[inline(always)]
    fn spread<const LAYOUT: u8>(
        &self,
        level: &mut [Words],
        other: &mut [Words],
        levels: &mut Vec<Words>,
    ) -> Poll<Option<usize>> {
        let ((index, lane, bit), vectors) = (self.ends[0], self.open.len());
        levels.clear();
        level.fill(Words::default());
        self.add(level, 1, true);
        // The start can only lie in every other level.
        let mut steps = self.direct % 2;
        while levels.len() <= self.budget {
            levels.extend_from_slice(&level[..vectors]);
            self.step::<LAYOUT>(level, other);
            levels.extend_from_slice(&other[..vectors]);
            let has_grown = self.step::<LAYOUT>(other, level).1;
            if levels[steps * vectors + index].0[lane] & bit != 0 {
                levels.truncate(steps * vectors);
                return Poll::Ready(Some(steps));
            }
            steps += 2;
            if !has_grown || steps as i64 > self.limit {
                return Poll::Ready(None);
            }
        }
        Poll::Pending
    }

    /// Adds an end to `set` if it `is_wanted` and open, and returns whether it has.
    #[inline(always)]
    fn add(&self, set: &mut [Words], end: usize, is_wanted: bool) -> bool {
        const ONE_LANE: [u64; 7] = [0, 0, 0, !0, 0, 0, 0];
        let ((index, lane, bit), simd) = (self.ends[end], self.simd);
        let bit = bit & self.open[index].0[lane] & u64::from(is_wanted).wrapping_neg();
        let added = simd.load_words(&ONE_LANE[3 - lane..]);
        // A variable index would take a small set out of its registers.
        for at in if self.open.len() <= 2 { 0..self.open.len() } else { index..index + 1 } {
            let added = added.masked(if at == index { bit } else { 0 });
            set[at].0 = simd.words(simd.load_words(&set[at].0) | added);
        }
        bit != 0
    }

    /// Sets `to` to the open neighbours of `from`. Returns whether one is in `from` too, and whether `to` has
    /// changed.
    #[inline(always)]
    fn step<const LAYOUT: u8>(&self, from: &mut [Words], to: &mut [Words]) -> (bool, bool) {
        let (simd, vectors, parts) = (self.simd, self.open.len(), if LAYOUT == WIDE { 2 } else { 1 });
        let (second, last, zero) = (self.shifts[0].min(63) as i32, self.shifts[1] as i32 % 64, simd.zero());
        // Above the first line of a lane is the last line of the lane before it.
        let (mut above, mut own) = ([zero; 2], [zero; 2]);
        for part in 0..parts {
            let bottom = simd.load_words(&from[vectors - parts + part].0);
            above[part] = simd.shuffle(bottom, [6, 7, 0, 1, 2, 3, 4, 5]) & simd.load_words(&[0, !0, !0, !0]);
            own[part] = simd.load_words(&from[part].0);
            let below = simd.shuffle(own[part], [2, 3, 4, 5, 6, 7, 0, 1]) & simd.load_words(&[!0, !0, !0, 0]);
            from[vectors + part].0 = simd.words(below);
        }
        let (from, to) = (&from[parts..][..vectors], &mut to[..vectors]);
        let (mut overlap, mut change, mut first) = (zero, zero, 0);
        while first + parts - 1 < vectors {
            let mut below = own;
            for part in 0..parts {
                let (cells, index) = (own[part], first + part);
                below[part] = simd.load_words(&from[index].0);
                let sideways = match (LAYOUT, part) {
                    (WIDE, 0) => own[1] | own[1] << 1,
                    (WIDE, _) => own[0] | own[0] >> 1,
                    _ => cells << 1 | cells >> 1,
                };
                let vertical = match LAYOUT {
                    NARROW => (cells << second | cells >> second) | (above[0] >> last | below[0] << last),
                    _ => above[part] | below[part],
                };
                let reached = (vertical | sideways) & simd.load_words(&self.open[index].0);
                overlap = overlap | reached & cells;
                change = change | (reached ^ simd.load_words(&to[index].0));
                to[index].0 = simd.words(reached);
            }
            (above, own, first) = (own, below, first + parts);
        }
        (simd.differences(overlap, zero) != 0, simd.differences(change, zero) != 0)
    }
}
