//! Several layers, laid one below the other in one flat maze. Rows of margin part
//! them, and a whole layer of margin comes before the first and after the last.

use super::maze::Maze;

/// The rows of margin after each layer: as far as any move leaps.
const GAP: usize = 2;

pub struct Layers {
    /// The rows from one layer to the next.
    pub pitch: usize,
}

impl Layers {
    /// Makes room in `maze` for `count` layers.
    pub fn new(maze: &mut Maze, count: usize, rows: usize, cols: usize) -> Layers {
        let pitch = rows + GAP;
        maze.reset((count + 2) * pitch, cols);
        Layers { pitch }
    }

    /// The maze's row that holds a layer's `row`.
    pub fn row(&self, layer: usize, row: usize) -> usize {
        (layer + 1) * self.pitch + row
    }

    /// What a move to the next layer adds to a cell.
    pub fn offset(&self, maze: &Maze) -> isize {
        maze.offset(self.pitch as isize, 0)
    }
}
