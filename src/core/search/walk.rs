//! Reads the route off a finished search from the goal.
//!
//! Neighbours differ in distance by exactly one, so a single bit tells the nearer from the farther:
//! whether a cell's number of detours is even or odd. From the start, the walk takes the first move
//! in order that gets nearer, which yields the first shortest route.

use super::super::grid::{DEFAULT_ORDER, Move, Order};
use super::planes::Planes;
use super::tile::{facing, slide};

/// Sets `moves` to the route from end 1 to end 0, which has `steps` of them. The labels count
/// detours from end 0 with these `free` moves.
pub fn walk(planes: &Planes, free: [Move; 2], steps: usize, order: Order, moves: &mut Vec<Move>) {
    let (tiling, labels, (mut tile, mut cell)) = (planes.tiling, &planes.labels, planes.ends[1]);
    let rank_of = |towards| order.iter().position(|&other| other == towards).unwrap_or(0);
    let ranks = DEFAULT_ORDER.map(rank_of);
    // A move that undoes a detour changes the label.
    let flips = order.map(|towards| usize::from(free.contains(&towards)));
    let not_back = order.map(|towards| !(1 << rank_of(towards.reverse())));
    let leaving = order.map(|towards| facing(0, !0u64, towards));
    let turns = order.map(|towards| match towards {
        Move::Down => [1, 57],
        Move::Right => [8, 8],
        Move::Up => [63, 7],
        Move::Left => [56, 56],
    });
    let mut parity = usize::from(labels[1][tile] & cell != 0);
    let (mut allowed, mut rank) = (!0u32, 0);
    moves.clear();
    moves.reserve_exact(steps);
    while moves.len() < steps {
        // By parity and rank, the cells of this tile from which that move gets nearer.
        let mut nearer = [[0u64; 4]; 2];
        for (side, towards) in DEFAULT_ORDER.iter().copied().enumerate() {
            let (next, rank) = (tiling.next(tile, towards), ranks[side] % 4);
            for (label, plane) in labels.iter().enumerate() {
                nearer[(label ^ flips[rank]) % 2][rank] = facing(plane[tile], plane[next], towards);
            }
        }
        let entered = moves.len();
        while moves.len() < steps {
            let mut choices = 0;
            for (rank, cells) in nearer[parity % 2].iter().enumerate() {
                choices |= u32::from(cells & cell != 0) << rank;
            }
            rank = (choices & allowed).trailing_zeros() as usize % 4;
            moves.push(order[rank]);
            (parity, allowed) = (parity ^ flips[rank], not_back[rank]);
            let leaves = cell & leaving[rank] != 0;
            cell = cell.rotate_left(turns[rank][usize::from(leaves)]);
            if leaves {
                tile = tiling.next(tile, order[rank]);
                break;
            }
        }
        if moves.len() == entered + 8 {
            // Both labels mark a corridor, and along a straight one there is nothing to choose.
            let line = slide(cell, !0, order[rank]);
            let corridor = |tile: usize| labels[0][tile] & labels[1][tile];
            let mut next = tiling.next(tile, order[rank]);
            while line & !corridor(tile) | cell & !corridor(next) == 0 {
                moves.extend_from_slice(&[order[rank]; 8]);
                (tile, next) = (next, tiling.next(next, order[rank]));
            }
        }
    }
}
