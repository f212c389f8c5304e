//! A quick look for a route without detours, which no route can beat.
//!
//! It follows a single chain of tiles towards the goal, carrying every cell of a tile that moves
//! towards the goal can reach. It never turns back and needs no memory, so on open ground it settles
//! a case in the time of one row and one column, and elsewhere it soon gives up.

use super::super::grid::{Case, Move};
use super::tile::{across, sweep, Tiling};

/// True proves that the distance is the Manhattan distance. Where the ends share a row or a column,
/// false proves that it is not.
#[inline(always)]
pub fn finds_direct_route(case: &Case, tiling: Tiling) -> bool {
    let (start, goal) = (case.start, case.goal);
    let (top, bottom) = if start.row <= goal.row { (start, goal) } else { (goal, start) };
    let (mut tile, mut cells) = case.grid.locate(top);
    let sideways = if top.col <= bottom.col { Move::Right } else { Move::Left };
    let mut bands_to_go = bottom.row / 8 - top.row / 8;
    let mut tiles_to_go = (bottom.col / 8).abs_diff(top.col / 8);
    let tiles = &case.grid.tiles;
    loop {
        cells = match sideways {
            Move::Right => sweep(cells, tiles[tile], [Move::Down, Move::Right]),
            _ => sweep(cells, tiles[tile], [Move::Down, Move::Left]),
        };
        if bands_to_go + tiles_to_go == 0 {
            return cells & case.grid.locate(bottom).1 != 0;
        }
        let (below, beside) = (tiling.next(tile, Move::Down), tiling.next(tile, sideways));
        let down = across(cells, Move::Down) & tiles[below];
        let side = across(cells, sideways) & tiles[beside];
        let can_go_side = side != 0 && tiles_to_go > 0;
        if down != 0 && bands_to_go > 0 && (bands_to_go > tiles_to_go || !can_go_side) {
            (tile, cells, bands_to_go) = (below, down, bands_to_go - 1);
        } else if can_go_side {
            (tile, cells, tiles_to_go) = (beside, side, tiles_to_go - 1);
        } else {
            return false;
        }
    }
}
