//! The edge of the map, for problems that ask for a way out.

use super::maze::{self, Maze, OUTSIDE};

/// A cell is on the edge if the margin lies next to it.
pub fn is_on_edge(maze: &Maze, cell: usize) -> bool {
    let sides = [maze.offset(1, 0), maze.offset(0, 1), maze.offset(-1, 0), maze.offset(0, -1)];
    sides.iter().any(|&side| maze.symbols[maze::step(cell, side)] == OUTSIDE)
}
