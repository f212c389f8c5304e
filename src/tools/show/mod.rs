//! A case as a picture: walls, the waves of a breadth-first search, and a route.

mod svg;
mod terminal;

use crate::{Case, Cell, Move, Solver};

/// One spot of the picture: a cell, or on a large map a rectangle of them.
#[derive(Clone, Copy, Default)]
struct Spot {
    cells: u32,
    open: u32,
    /// The distance of the nearest cell that a wave reached.
    wave: Option<usize>,
    /// The route's last move from here.
    route: Option<Move>,
    /// Whether the route joins this spot to the one below, and to the one on the right.
    links: [bool; 2],
    letter: Option<char>,
}

/// A drawing of a case, scaled down as far as needed.
pub struct Picture {
    spots: Vec<Spot>,
    width: usize,
    /// The rows and the columns of the map.
    size: (usize, usize),
    /// The rows and the columns of the map that one spot covers.
    scale: (usize, usize),
    farthest: usize,
}

/// From the start to the farthest cell: yellow through green to blue, all light enough for dark ink.
fn wave_colour(distance: usize, farthest: usize) -> [u8; 3] {
    const STOPS: [[f64; 3]; 4] =
        [[255., 240., 150.], [150., 220., 150.], [110., 195., 225.], [165., 155., 235.]];
    let along = distance as f64 / farthest.max(1) as f64 * 3.;
    let stop = (along as usize).min(2);
    let (from, to, part) = (STOPS[stop], STOPS[stop + 1], along - stop as f64);
    [0, 1, 2].map(|channel| (from[channel] + (to[channel] - from[channel]) * part) as u8)
}

impl Picture {
    /// The walls and the ends, in at most `most` spots each way, or in one if that is 0. An end that
    /// is off the map is left out.
    pub fn new(case: &Case, most: usize) -> Picture {
        let (cols, most) = (case.grid.cols(), most.max(1));
        let rows = if cols == 0 { 0 } else { case.grid.rows() };
        // Both sides shrink alike, unless that leaves little of the short one.
        let even = rows.max(cols).div_ceil(most);
        let shrink = |side: usize| even.min(side.div_ceil((most / 4).max(1))).max(1);
        let scale = (shrink(rows), shrink(cols));
        let width = cols.div_ceil(scale.1).max(1);
        let spots = vec![Spot::default(); rows.div_ceil(scale.0) * width];
        let mut picture = Picture { spots, width, size: (rows, cols), scale, farthest: 0 };
        let mut open = vec![false; cols];
        for row in 0..rows {
            case.grid.read_row(Cell::new(row, 0), &mut open);
            for (spot, cells) in picture.spots[row / scale.0 * width..].iter_mut().zip(open.chunks(scale.1)) {
                spot.cells += cells.len() as u32;
                spot.open += cells.iter().map(|&is_open| u32::from(is_open)).sum::<u32>();
            }
        }
        picture.mark(case.goal, 'P');
        picture.mark(case.start, 'S');
        picture
    }

    /// Adds the distances from the start.
    pub fn add_waves(&mut self, case: &Case, solver: &mut Solver) {
        solver.waves(&case.grid, case.start, |cell, distance| {
            let place = self.place(cell);
            self.spots[place].wave.get_or_insert(distance);
            self.farthest = distance;
        });
    }

    /// Adds a route. If it leaves the open cells, an `X` marks the spot and it ends there.
    pub fn add_route(&mut self, case: &Case, moves: &[Move]) {
        if !case.grid.contains(case.start) {
            return;
        }
        let (mut at, mut from) = (case.start, self.place(case.start));
        for &towards in moves {
            self.spots[from].route = Some(towards);
            let next = at.step(towards);
            if !case.grid.is_open(next) {
                return self.mark(if case.grid.contains(next) { next } else { at }, 'X');
            }
            let to = self.place(next);
            self.spots[from.min(to)].links[usize::from(at.row == next.row)] |= from != to;
            (at, from) = (next, to);
        }
    }

    /// Puts `letter` on a cell, unless that is off the map.
    pub fn mark(&mut self, cell: Cell, letter: char) {
        if cell.row < self.size.0 && cell.col < self.size.1 {
            let place = self.place(cell);
            self.spots[place].letter = Some(letter);
        }
    }

    /// The rows and the columns of the map that one spot covers.
    pub fn scale(&self) -> (usize, usize) {
        self.scale
    }

    fn place(&self, cell: Cell) -> usize {
        let (row, col) = (cell.row as u32 / self.scale.0 as u32, cell.col as u32 / self.scale.1 as u32);
        row as usize * self.width + col as usize
    }
}
