//! Every rule by the plainest means: Dijkstra's search over states, which shares nothing with the
//! library's. Its fields are open, so that a test can build a mistake into it.

use rescue::{Case, Cell, Goals, Moves, Rule, Square, Starts};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Layers, rows and columns.
pub type Leap = [isize; 3];
pub const NEVER: usize = usize::MAX;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct State {
    pub at: usize,
    pub broken: usize,
    /// One bit for each kind.
    pub keys: usize,
    /// The index of a leap.
    pub facing: usize,
}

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
    pub key_kinds: u8,
    pub uses_keys_up: bool,
    pub jump_cost: usize,
    pub must_jump: bool,
    /// By quarter turns.
    pub turn_costs: [usize; 3],
    /// Those that the walker may have at the start.
    pub facings: Vec<usize>,
    /// What the search remembers of a state that it has seen.
    pub mark: fn(State) -> State,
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
            key_kinds: rules.keys(),
            uses_keys_up: false,
            jump_cost: 1,
            must_jump: false,
            turn_costs: [0; 3],
            facings: vec![0],
            mark: |state| state,
            burns: vec![NEVER; cells.len()],
            limit: case.limit,
        };
        for rule in rules.list() {
            if let Rule::Turns { cost, facing } = rule {
                let may_face =
                    |&way: &usize| facing.is_none_or(|it| maze.leaps[way] == Leap::from(it.leap()));
                maze.facings = (0..4).filter(may_face).collect();
                maze.turn_costs = [0, 1, 2].map(|turns| turns * usize::from(cost));
            }
        }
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

    /// The state after a step onto `next`, unless a wall or a door forbids it.
    fn enter(&self, from: State, next: usize) -> Option<State> {
        let keys = match self.squares[next] {
            Square::Key(kind) => from.keys | 1 << kind,
            Square::Door(kind) if from.keys & 1 << kind == 0 => return None,
            Square::Door(kind) if self.uses_keys_up => from.keys - (1 << kind),
            _ => from.keys,
        };
        let broken = from.broken + usize::from(self.is_wall(next));
        (broken <= self.breaks).then_some(State { at: next, broken, keys, ..from })
    }

    /// The states that one move leads to, and what it costs.
    fn moves(&self, from: State) -> impl Iterator<Item = (usize, State)> {
        self.leaps.iter().enumerate().filter_map(move |(way, &leap)| {
            let next = self.enter(from, (self.step)(self, from.at, leap)?)?;
            let cost = usize::from(self.squares[next.at].cost());
            if self.turn_costs[1] == 0 {
                return Some((cost, next));
            }
            let dot_product: isize = (0..3).map(|axis| leap[axis] * self.leaps[from.facing][axis]).sum();
            Some((cost + self.turn_costs[(1 - dot_product) as usize], State { facing: way, ..next }))
        })
    }

    /// No preset has portals with keys, breaks or turns, so each kind is jumped from only once.
    pub fn distances(&self) -> Vec<usize> {
        let (cells, facings) = (self.squares.len(), if self.turn_costs[1] > 0 { 4 } else { 1 });
        let index = |state: State| {
            ((state.keys * facings + state.facing) * (self.breaks + 1) + state.broken) * cells + state.at
        };
        let (mut best, mut jumped) = (vec![NEVER; cells], Vec::new());
        let mut is_done = vec![false; (cells * (self.breaks + 1) * facings) << self.key_kinds];
        let mut heap = BinaryHeap::new();
        for &at in &self.starts {
            heap.extend(
                self.facings.iter().map(|&facing| Reverse((0, State { at, broken: 0, keys: 0, facing }))),
            );
        }
        while let Some(Reverse((time, state))) = heap.pop() {
            let is_late = time >= self.burns[state.at] || time as i64 > self.limit;
            if is_late || std::mem::replace(&mut is_done[index((self.mark)(state))], true) {
                continue;
            }
            best[state.at] = best[state.at].min(time);
            let (square, mut twins) = (self.squares[state.at], Vec::new());
            if matches!(square, Square::Portal(_)) && !jumped.contains(&square) {
                jumped.push(square);
                twins = self.cells_of(square);
                heap.extend(twins.iter().map(|&at| Reverse((time + self.jump_cost, State { at, ..state }))));
            }
            if !self.must_jump || twins.len() < 2 {
                let moves = self.moves(state).filter(|&(_, next)| !is_done[index((self.mark)(next))]);
                heap.extend(moves.map(|(cost, next)| Reverse((time + cost, next))));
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
