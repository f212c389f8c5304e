//! Puts a grid on a [`Board`], for the queries that do not come straight from text. A line of its string is a
//! column, so that each byte of a tile can be copied as it is.

use crate::map::cell::{Cell, Move, Order};
use crate::map::query::Query;
use crate::search::fast::board::{Board, Shape};
use crate::search::fast::thresholds::{BOARD_BUDGET, BOARD_SIDE};
use crate::simd::Cpu;
use std::task::Poll;

/// Room for a board whose sides are below `BOARD_SIDE`, and for the rest of its last tile.
const BYTES: usize = BOARD_SIDE / 8 * (BOARD_SIDE + 8);

/// The distance of a plain query whose ends are on the map, if it is within the limit.
pub fn distance(cpu: Cpu, board: &mut Board, query: &Query) -> Poll<Option<usize>> {
    let (ends, _) = load(board, query);
    with_simd!(cpu, |simd| board.distance(simd, ends, query.limit(), BOARD_BUDGET))
}

/// Sets `moves` to its route, and tells whether there is one within the limit.
pub fn route(cpu: Cpu, board: &mut Board, query: &Query, order: Order, moves: &mut Vec<Move>) -> Poll<bool> {
    let (ends, pitch) = load(board, query);
    let offsets = order.map(|towards| towards.leap().1 + towards.leap().2 * pitch as isize);
    with_simd!(cpu, |simd| board.route(simd, ends, query.limit(), BOARD_BUDGET)).map(|steps| {
        moves.clear();
        if steps.is_some() {
            board.walk(ends[0], offsets, |rank| moves.push(order[rank]));
        }
        steps.is_some()
    })
}

/// Gives the bits of the ends, and the pitch.
fn load(board: &mut Board, query: &Query) -> ([usize; 2], usize) {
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
    let (pitch, mut words) = (8 * line, bytes.as_chunks().0.iter().copied().map(u64::from_le_bytes));
    board.load(Shape { bits: pitch * grid.cols(), pitch }, || words.next().unwrap_or(0));
    let bit = |cell: Cell| cell.col * pitch + cell.row;
    ([bit(query.start()), bit(query.goal())], pitch)
}
