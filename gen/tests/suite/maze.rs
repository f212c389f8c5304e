//! Every rule by the plainest means: Dijkstra's search over cells and breaks, which shares nothing with the
//! library's. Its fields are open, so that a test can build a mistake into it.

use rescue::{Case, Cell, Goals, Moves, Square, Starts};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Layers, rows and columns.
pub type Leap = [isize; 3];
pub const NEVER: usize = usize::MAX;

/// Cells are numbered in reading order.
#[derive(Clone)]
pub struct Maze {
    pub size: Leap,
    pub squares: Vec<Square>,
    pub leaps: Vec<Leap>,
    pub step: fn(&Maze, usize, Leap) -> Option<usize>,
    pub starts: Vec<usize>,
    pub goals: Vec<usize>,
    pub needs_every_goal: bool,
    pub breaks: usize,
    /// The time from which each cell burns.
    pub burns: Vec<usize>,
    pub limit: i64,
}

impl Maze {
    pub fn of(case: &Case) -> Maze {
        let (grid, rules) = (&case.grid, case.rules);
        let cells: Vec<Cell> = grid.cells().collect();
        let open_where = |is_chosen: &dyn Fn(Cell) -> bool| -> Vec<usize> {
            (0..cells.len()).filter(|&at| grid.is_open(cells[at]) && is_chosen(cells[at])).collect()
        };
        let starts = open_where(&|cell| match rules.starts() {
            Starts::One => cell == case.start,
            _ => grid.square(cell) == Square::Start,
        });
        let goals = open_where(&|cell| match rules.goals() {
            Goals::One => cell == case.goal,
            Goals::Marked => matches!(grid.square(cell), Square::Goal(_)),
            Goals::Border => {
                [0, grid.rows() - 1].contains(&cell.row) || [0, grid.cols() - 1].contains(&cell.col)
            }
            _ => true,
        });
        let mut maze = Maze {
            size: [grid.layers(), grid.rows(), grid.cols()].map(|side| side as isize),
            squares: cells.iter().map(|&cell| grid.square(cell)).collect(),
            leaps: leaps(rules.moves(), grid.layers() > 1 && !rules.has_lifts()),
            step: Maze::ride,
            starts,
            goals,
            needs_every_goal: rules.goals() == Goals::All,
            breaks: rules.breaks().unwrap_or(0),
            burns: vec![NEVER; cells.len()],
            limit: case.limit,
        };
        if rules.has_fire() {
            let spares_goal = rules.spares_goal();
            let mut fire = maze.spreading_from(maze.cells_of(Square::Fire));
            if spares_goal || rules.goals() == Goals::Marked {
                maze.goals.iter().for_each(|&goal| fire.squares[goal] = Square::Wall);
            }
            maze.burns = fire.distances();
        }
        maze
    }

    pub fn cells_of(&self, square: Square) -> Vec<usize> {
        (0..self.squares.len()).filter(|&at| self.squares[at] == square).collect()
    }

    /// The same ground, without fire or limit.
    pub fn spreading_from(&self, starts: Vec<usize>) -> Maze {
        Maze { starts, burns: vec![NEVER; self.squares.len()], limit: i64::MAX, ..self.clone() }
    }

    pub fn place(&self, at: usize) -> Leap {
        let ([_, rows, cols], at) = (self.size, at as isize);
        [at / cols / rows, at / cols % rows, at % cols]
    }

    pub fn leap(&self, from: usize, leap: Leap) -> Option<usize> {
        let place = self.place(from);
        let number = (0..3).try_fold(0, |number, axis| {
            let index = place[axis] + leap[axis];
            (0..self.size[axis]).contains(&index).then_some(number * self.size[axis] + index)
        });
        number.map(|number| number as usize)
    }

    /// Where a leap ends once any lift has been ridden.
    pub fn ride(&self, from: usize, leap: Leap) -> Option<usize> {
        let next = self.leap(from, leap)?;
        let landing = if self.squares[next] == Square::Lift { self.opposite(next) } else { next };
        (self.squares[landing] != Square::Lift).then_some(landing)
    }

    pub fn opposite(&self, at: usize) -> usize {
        (at + self.squares.len() / 2) % self.squares.len()
    }

    pub fn neighbours(&self, at: usize) -> impl Iterator<Item = usize> {
        self.leaps.iter().filter_map(move |&leap| (self.step)(self, at, leap))
    }

    pub fn is_wall(&self, at: usize) -> bool {
        self.squares[at] == Square::Wall
    }

    pub fn distances(&self) -> Vec<usize> {
        let mut best = vec![NEVER; self.squares.len()];
        let mut is_done = vec![false; self.squares.len() * (self.breaks + 1)];
        let mut heap: BinaryHeap<_> = self.starts.iter().map(|&start| Reverse((0, start, 0))).collect();
        while let Some(Reverse((time, at, broken))) = heap.pop() {
            let is_late = time >= self.burns[at] || time as i64 > self.limit;
            if is_late || std::mem::replace(&mut is_done[at * (self.breaks + 1) + broken], true) {
                continue;
            }
            best[at] = best[at].min(time);
            for next in self.neighbours(at) {
                let broken = broken + usize::from(self.is_wall(next));
                if broken <= self.breaks && !is_done[next * (self.breaks + 1) + broken] {
                    heap.push(Reverse((time + usize::from(self.squares[next].cost()), next, broken)));
                }
            }
        }
        best
    }

    /// `None` for a wall.
    pub fn table(&self) -> Vec<Option<usize>> {
        self.distances()
            .into_iter()
            .enumerate()
            .map(|(at, steps)| (!self.is_wall(at)).then_some(steps))
            .collect()
    }

    pub fn steps(&self) -> Option<usize> {
        let distances = self.distances();
        let to_goals = self.goals.iter().map(|&goal| distances[goal]);
        if self.needs_every_goal { to_goals.max() } else { to_goals.min() }.filter(|&steps| steps != NEVER)
    }

    /// Their sizes, in ascending order.
    pub fn regions(&self) -> Vec<usize> {
        let mut is_left: Vec<bool> = (0..self.squares.len()).map(|at| !self.is_wall(at)).collect();
        let mut sizes = Vec::new();
        for first in 0..is_left.len() {
            let (mut stack, mut size) = (vec![first], 0);
            while let Some(at) = stack.pop() {
                if std::mem::take(&mut is_left[at]) {
                    size += 1;
                    stack.extend(self.neighbours(at));
                }
            }
            sizes.extend((size > 0).then_some(size));
        }
        sizes.sort_unstable();
        sizes
    }
}

fn leaps(moves: Moves, climbs: bool) -> Vec<Leap> {
    let squared_lengths: &[isize] = match moves {
        Moves::Four => &[1],
        Moves::Eight => &[1, 2],
        _ => &[5],
    };
    let near = (-2..=2).flat_map(|rows| (-2..=2).map(move |cols| [0, rows, cols]));
    let flat = near.filter(|[_, rows, cols]| squared_lengths.contains(&(rows * rows + cols * cols)));
    flat.chain([[1, 0, 0], [-1, 0, 0]].into_iter().filter(|_| climbs)).collect()
}
