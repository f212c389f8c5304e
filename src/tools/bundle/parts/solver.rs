//! Turns a map's bytes into bits, for a board if it fits one and otherwise for windows.

use super::board::{self, Board};
use super::windows::{Plane, Windows};
use crate::simd::{self, Bits, Simd};
use std::task::Poll;

/// The vectors that a board may shift before it leaves a map to the windows.
const BOARD_BUDGET: usize = 40_000;

/// A map with a row and a cell of margin before it, and 8 rows and 128 cells after it.
pub struct Query<'a> {
    pub map: &'a [u8],
    pub rows: usize,
    pub width: usize,
    /// The symbols of walls and of the margin.
    pub closed: &'a [u8],
    pub ends: [usize; 2],
    pub limit: i64,
    /// If a route is wanted.
    pub moves: Option<[isize; 4]>,
}

#[derive(Default)]
pub struct Solver {
    board: Board,
    tiles: Vec<u64>,
    windows: Windows,
}

/// Evaluates `$body` with AVX2 if the CPU has it.
macro_rules! dispatch {
    (|$simd:ident| $body:expr) => {{
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = simd::avx2::Avx2::detect() {
            return avx2.enter(
                #[inline(always)]
                |$simd| $body,
            );
        }
        simd::portable::Portable.enter(|$simd| $body)
    }};
}

/// A bit for each of 32 bytes that is not `symbol`.
#[inline(always)]
fn others<S: Simd>(simd: S, bytes: &[u8], symbol: u8) -> u32 {
    simd.differences(simd.load(bytes), simd.load(&[symbol; 32]))
}

pub fn find(map: &[u8], symbol: u8) -> usize {
    dispatch!(|simd| {
        let mut at = 0;
        while others(simd, &map[at..], symbol) == !0 {
            at += 32;
        }
        at + others(simd, &map[at..], symbol).trailing_ones() as usize
    })
}

impl Solver {
    /// The distance, if it is within the limit. `route` gets the index of each move.
    pub fn solve(&mut self, query: Query, route: &mut Vec<u8>) -> Option<usize> {
        route.clear();
        dispatch!(|simd| self.solve_by(simd, &query, route))
    }

    #[inline(always)]
    fn solve_by<S: Simd>(&mut self, simd: S, query: &Query, route: &mut Vec<u8>) -> Option<usize> {
        let Query { rows, width, closed, ends: [start, goal], limit, moves, .. } = *query;
        let (text, ends) = (&query.map[width + 1..], [start - width - 1, goal - width - 1]);
        if rows * width <= board::MAX_BYTES && width <= board::MAX_PITCH {
            self.board.load(
                simd,
                (rows * width, width),
                #[inline(always)]
                |at, _, mut open| {
                    for &symbol in closed {
                        let high = others(simd, &text[at + 32..], symbol);
                        open &= u64::from(high) << 32 | u64::from(others(simd, &text[at..], symbol));
                    }
                    open
                },
            );
            let outcome = match moves {
                Some(_) => self.board.search::<S, true>(simd, ends, limit, BOARD_BUDGET),
                None => self.board.search::<S, false>(simd, ends, limit, BOARD_BUDGET),
            };
            if let Poll::Ready(steps) = outcome {
                if let Some(moves) = steps.and(moves) {
                    self.board.walk(ends[0], moves, |rank| route.push(rank as u8));
                }
                return steps;
            }
        }
        let (stride, bands) = (width.div_ceil(32) * 4, rows.div_ceil(8));
        self.tiles.clear();
        for band in 0..bands {
            for col in (0..width).step_by(32) {
                let mut open = simd.load(&[0xff; 32]);
                for &symbol in closed {
                    let text = &text[8 * band * width + col..];
                    open = open.without(simd.matches(text, width as u32, simd.load(&[symbol; 32])));
                }
                self.tiles.extend_from_slice(&simd.words(open));
            }
            // Past the margin, those bytes belonged to the next row.
            for col in width..8 * stride {
                self.tiles[band * stride + col / 8] &= !(0xff << (col % 8 * 8));
            }
        }
        if ends.iter().any(|&end| closed.contains(&text[end])) {
            return None;
        }
        let plane = Plane { tiles: &self.tiles, stride, bands };
        self.windows.begin(simd, plane, ends.map(|end| [end / width, end % width]), moves.is_some());
        let Poll::Ready(Some(steps)) = self.windows.run(simd, plane, limit, usize::MAX) else { return None };
        if let Some(moves) = moves {
            let leaps = moves.map(|offset| [offset / width as isize, offset % width as isize]);
            self.windows.walk(plane, steps, leaps, |rank| route.push(rank as u8));
        }
        Some(steps)
    }
}
