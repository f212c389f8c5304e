//! Puts a grid on a [`Board`], for the queries that do not come straight from text. A line of its string is a
//! column, so that each byte of a tile can be copied as it is.

use crate::cpu::Cpu;
use crate::map::cell::{Cell, Move, Order};
use crate::map::query::Query;
use crate::search::fast::board::Board;
use crate::search::fast::thresholds::{BOARD_BUDGET, BOARD_SIDE};
use crate::simd::Simd;
use std::task::Poll;

/// Room for a board whose sides are below `BOARD_SIDE`, and for the rest of its last tile.
const BYTES: usize = BOARD_SIDE / 8 * (BOARD_SIDE + 8);

/// The distance of a plain query whose ends are on the map, if it is within the limit.
pub fn distance(cpu: Cpu, board: &mut Board, query: &Query) -> Poll<Option<usize>> {
    dispatch!(cpu, |simd| {
        let (ends, _) = load(simd, board, query);
        board.search::<_, false>(simd, ends, query.limit(), BOARD_BUDGET)
    })
}

/// Sets `moves` to its route, and returns whether there is one within the limit.
pub fn route(cpu: Cpu, board: &mut Board, query: &Query, order: Order, moves: &mut Vec<Move>) -> Poll<bool> {
    dispatch!(cpu, |simd| {
        let (ends, pitch) = load(simd, board, query);
        let offsets = order.map(|towards| towards.leap().1 + towards.leap().2 * pitch as isize);
        board.search::<_, true>(simd, ends, query.limit(), BOARD_BUDGET).map(|steps| {
            moves.clear();
            if steps.is_some() {
                board.walk(ends[0], offsets, |rank| moves.push(order[rank]));
            }
            steps.is_some()
        })
    })
}

/// Returns the bits of the ends, and the pitch.
#[inline(always)]
fn load<S: Simd>(simd: S, board: &mut Board, query: &Query) -> ([usize; 2], usize) {
    let (grid, mut bytes) = (query.grid(), [0; BYTES]);
    let line = grid.rows() / 8 + 1;
    for (band, tiles) in
        grid.open().chunks_exact(grid.tiling().stride).take(grid.rows().div_ceil(8)).enumerate()
    {
        for (first, tile) in (band..).step_by(8 * line).zip(&tiles[..grid.cols().div_ceil(8)]) {
            for (col, column) in tile.to_le_bytes().into_iter().enumerate() {
                bytes[first + col * line] = column;
            }
        }
    }
    let pitch = 8 * line;
    let word = |at: usize| bytes[at / 8..].first_chunk().copied().map_or(0, u64::from_le_bytes);
    board.load(simd, (pitch * grid.cols(), pitch), |at, _, inside| word(at) & inside);
    let bit = |cell: Cell| cell.col * pitch + cell.row;
    ([bit(query.start()), bit(query.goal())], pitch)
}
