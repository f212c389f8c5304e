//! Two layers joined by lifts. A step onto a lift ends on the same cell of the other
//! layer, and cannot be made if that is a wall or a lift.

use super::bfs::Bfs;
use super::layers::Layers;
use super::maze::{self, Maze};

/// Like `Bfs::search`. A cell entered by lift notes the move's index, plus the number
/// of moves for a ride to the second layer, or twice that for a ride back.
pub fn search(
    bfs: &mut Bfs,
    (maze, layers): (&Maze, &Layers),
    is_lift: impl Fn(u8) -> bool,
    moves: &[isize],
    limit: i64,
    is_goal: impl Fn(usize) -> bool,
) -> Option<usize> {
    let second_layer = maze.cell(layers.row(1, 0), 0);
    let ride = layers.offset(maze);
    while bfs.is_within(limit) {
        let end = bfs.tail;
        for index in bfs.head..end {
            let cell = bfs.queue[index] as usize;
            if is_goal(cell) {
                return Some(cell);
            }
            for (how, &offset) in moves.iter().enumerate() {
                let next = maze::step(cell, offset);
                let (landing, how) = match (is_lift(maze.symbols[next]), next < second_layer) {
                    (false, _) => (next, how),
                    (true, true) => (maze::step(next, ride), how + moves.len()),
                    (true, false) => (maze::step(next, -ride), how + 2 * moves.len()),
                };
                if !is_lift(maze.symbols[landing]) {
                    bfs.enter(landing, how as u8);
                }
            }
        }
        bfs.head = end;
        bfs.steps += 1;
    }
    None
}
