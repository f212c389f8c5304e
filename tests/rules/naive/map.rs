//! One case as its symbols and numbers. A cell is its index in reading order.

use super::problem::{Ask, Problem, Spot, World};
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

pub const FAR: i64 = 1_000_000;

#[derive(Clone, Debug)]
pub struct Map {
    pub problem: Problem,
    pub rows: usize,
    pub cols: usize,
    pub cells: Vec<u8>,
    pub limit: i64,
    pub breaks: usize,
    /// They count where that end is given by numbers.
    pub start: usize,
    pub goal: usize,
}

impl Map {
    /// Noise, or long walls with gaps, and a few of each thing that `problem` has.
    pub fn random(rng: &mut impl Rng, problem: Problem, rows: usize, cols: usize) -> Map {
        let layers = match problem.world {
            World::Layers => *[1, 2, 3, 3, 9].choose(rng).unwrap().min(&(2 + 500 / (rows * cols))),
            World::Lifts => 2,
            _ => 1,
        };
        let (count, has_rows_of_wall) = (layers * rows * cols, rng.random_bool(0.2));
        let walls = *[0., 0.1, 0.25, 0.35, 0.45, 0.6].choose(rng).unwrap();
        let ground: &[&[u8]] =
            if problem.world == World::Costs { &[b".039", b"0.", b"39", b"........3"] } else { &[b"."] };
        let ground = ground.choose(rng).unwrap();
        let symbol = |cell: usize| {
            let walls = if has_rows_of_wall { [0.01, 0.9][cell / cols % 2] } else { walls };
            let is_wall = problem.world != World::NoMap && rng.random_bool(walls);
            if is_wall { b'#' } else { *ground.choose(rng).unwrap() }
        };
        let mut cells: Vec<u8> = (0..count).map(symbol).collect();
        let scattered = [
            (problem.world == World::Lifts, b'L', count / 3),
            (problem.world == World::Fire, b'F', count / 60),
            (problem.start == Spot::Many, b'S', count / 20),
            (problem.goal == Spot::Many, b'P', count / 20),
        ];
        for (_, symbol, many) in scattered.into_iter().filter(|kind| kind.0) {
            for _ in 0..*[0, 1, 1, 1, 2, 3, many].choose(rng).unwrap() {
                cells[rng.random_range(0..count)] = symbol;
            }
        }
        let start = rng.random_range(0..count);
        let offset = rng.random_range(usize::from(problem.goal == Spot::Symbol)..count.max(2));
        let goal = (start + offset) % count;
        for (spot, cell, symbol) in [(problem.start, start, b'S'), (problem.goal, goal, b'P')] {
            match spot {
                Spot::Symbol => cells[cell] = symbol,
                Spot::Corner | Spot::Fixed if rng.random_bool(0.8) => {
                    let corner = if (spot, symbol) == (Spot::Corner, b'P') { count - 1 } else { 0 };
                    cells[corner] = if cells[corner] == b'#' { b'.' } else { cells[corner] };
                }
                _ => {}
            }
        }
        let near = rng.random_range(-1..=(rows + cols) as i64);
        let (limit, breaks) =
            (*[FAR, FAR, near].choose(rng).unwrap(), *[0, 1, 1, 2, 3, 7].choose(rng).unwrap());
        Map { problem, rows, cols, cells, limit, breaks, start, goal }
    }

    /// With sides from 1 to `most`, and room for two ends.
    pub fn small(rng: &mut impl Rng, problem: Problem, most: usize) -> Map {
        let rows = rng.random_range(1..=most);
        let cols = rng.random_range(if rows == 1 && problem.goal == Spot::Symbol { 2 } else { 1 }..=most);
        Map::random(rng, problem, rows, cols)
    }

    pub fn layers(&self) -> usize {
        self.cells.len() / (self.rows * self.cols)
    }

    /// The layer, the row and the column.
    pub fn place(&self, cell: usize) -> [i64; 3] {
        [cell / self.cols / self.rows, cell / self.cols % self.rows, cell % self.cols]
            .map(|index| index as i64)
    }

    pub fn cell(&self, [layer, row, col]: [i64; 3]) -> Option<usize> {
        let is_inside = |index: i64, size: usize| 0 <= index && index < size as i64;
        (is_inside(layer, self.layers()) && is_inside(row, self.rows) && is_inside(col, self.cols))
            .then(|| (layer as usize * self.rows + row as usize) * self.cols + col as usize)
    }

    pub fn is_open(&self, cell: usize) -> bool {
        self.cells[cell] != b'#'
    }

    pub fn is_start(&self, cell: usize) -> bool {
        self.is_open(cell)
            && match self.problem.start {
                Spot::Symbol | Spot::Many => self.cells[cell] == b'S',
                Spot::Numbers => cell == self.start,
                _ => cell == 0,
            }
    }

    pub fn is_goal(&self, cell: usize) -> bool {
        let [_, row, col] = self.place(cell).map(|index| index as usize);
        self.is_open(cell)
            && match self.problem.goal {
                Spot::Symbol | Spot::Many => self.cells[cell] == b'P',
                Spot::Numbers => cell == self.goal,
                Spot::Corner => cell == self.cells.len() - 1,
                Spot::Fixed => cell == 0,
                Spot::Border => row == 0 || col == 0 || row == self.rows - 1 || col == self.cols - 1,
                Spot::All => true,
            }
    }

    /// Whether each end that is one cell, and is stated or used, is open.
    pub fn has_open_ends(&self) -> bool {
        let Problem { start, goal, ask, .. } = self.problem;
        let is_open = |spot: Spot, stated: usize, corner: usize, is_used: bool| match spot {
            Spot::Numbers => self.is_open(stated),
            Spot::Corner if is_used => self.is_open(corner),
            Spot::Fixed if is_used => self.is_open(0),
            _ => true,
        };
        is_open(start, self.start, 0, ask != Ask::Regions)
            && is_open(goal, self.goal, self.cells.len() - 1, self.problem.seeks_goal())
    }

    /// As an input file has it.
    pub fn text(&self) -> String {
        let Problem { world, start, goal, .. } = self.problem;
        let numbers = [
            (world == World::Layers, vec![self.layers() as i64]),
            (true, vec![self.rows as i64, self.cols as i64, self.limit]),
            (world == World::Breaks, vec![self.breaks as i64]),
            (start == Spot::Numbers, self.place(self.start)[1..].into()),
            (goal == Spot::Numbers, self.place(self.goal)[1..].into()),
        ];
        let numbers = numbers.iter().filter(|part| part.0).flat_map(|part| &part.1);
        let mut text = numbers.map(i64::to_string).collect::<Vec<_>>().join(" ") + "\n";
        for row in self.cells.chunks(self.cols).filter(|_| world != World::NoMap) {
            text += str::from_utf8(row).unwrap();
            text.push('\n');
        }
        text
    }
}
