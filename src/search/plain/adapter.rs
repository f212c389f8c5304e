//! Puts a query to the plain searches: draws its grid as a maze, and calls the file for its rule.
//! Each call costs by the size of the map, about six bytes a cell.

use super::bfs::{BLOCKED, Bfs, START};
use super::breaks::Breaks;
use super::costs::Costs;
use super::layers::Layers;
use super::maze::Maze;
use super::{border, fire, lifts, regions, route, spread};
use crate::map::cell::{Cell, DEFAULT_ORDER, Move, Moves, Order};
use crate::map::query::Query;
use crate::map::rules::{Goals, Starts, Twist, useful_breaks};
use crate::map::square::Mark;

/// A cell's symbol in the maze is its cost in the low bits, and these flags above. No open cell and no
/// wall is 0, which is the margin.
const COST: u8 = 0x0f;
const WALL: u8 = COST;
const OPEN: u8 = 0x10;
const GOAL: u8 = 0x20;
const LIFT: u8 = 0x40;
const FIRE: u8 = 0x80;

fn is_open(symbol: u8) -> bool {
    symbol & OPEN != 0
}

/// A grid as the plain searches see it.
#[derive(Default)]
struct Drawing {
    maze: Maze,
    layers: Option<Layers>,
    moves: Vec<Move>,
    offsets: Vec<isize>,
    row: Vec<bool>,
}

impl Drawing {
    fn draw(&mut self, query: &Query, order: Order) {
        let grid = query.grid();
        self.layers = None;
        if grid.layers() > 1 {
            self.layers = Some(Layers::new(&mut self.maze, grid.layers(), grid.rows(), grid.cols()));
        } else {
            self.maze.reset(grid.rows(), grid.cols());
        }
        self.row.resize(grid.cols(), false);
        for (layer, row) in (0..grid.layers()).flat_map(|layer| (0..grid.rows()).map(move |row| (layer, row)))
        {
            grid.read_row(Cell { layer, row, col: 0 }, &mut self.row);
            let symbols = self.maze.row_mut(self.maze_row(layer, row));
            for (symbol, &is_open) in symbols.iter_mut().zip(&self.row) {
                *symbol = if is_open { OPEN | 1 } else { WALL };
            }
        }
        self.draw_marks(query);
        self.list_moves(query, order);
    }

    fn draw_marks(&mut self, query: &Query) {
        let grid = query.grid();
        for (mark, plane) in grid.marks() {
            let (kept, added) = match mark {
                Mark::Start => continue,
                Mark::Goal => (!0, GOAL),
                Mark::Fire => (!0, FIRE),
                Mark::Lift => (!0, LIFT),
                Mark::Cost(cost) => (!COST, cost),
            };
            for (tile, &cells) in plane.iter().enumerate().filter(|(_, cells)| **cells != 0) {
                for cell in grid.tiling().cells(tile, cells) {
                    let index = self.index(cell);
                    self.maze.symbols[index] = self.maze.symbols[index] & kept | added;
                }
            }
        }
    }

    fn list_moves(&mut self, query: &Query, order: Order) {
        self.moves.clear();
        self.moves.extend(query.moves());
        if query.rules().moves() == Moves::Four {
            self.moves[..order.len()].copy_from_slice(&order);
        }
        let layer_offset = self.layer_offset();
        let offset = |towards: &Move| {
            let (layers, rows, cols) = towards.leap();
            layers * layer_offset + self.maze.offset(rows, cols)
        };
        self.offsets.clear();
        self.offsets.extend(self.moves.iter().map(offset));
    }

    fn layer_offset(&self) -> isize {
        self.layers.as_ref().map_or(0, |layers| layers.offset(&self.maze))
    }

    fn maze_row(&self, layer: usize, row: usize) -> usize {
        self.layers.as_ref().map_or(row, |layers| layers.row(layer, row))
    }

    fn index(&self, cell: Cell) -> usize {
        self.maze.cell(self.maze_row(cell.layer, cell.row), cell.col)
    }

    fn cell(&self, index: usize) -> Cell {
        let (row, col) = self.maze.place(index);
        match self.layers {
            Some(Layers { pitch }) => Cell { layer: row / pitch - 1, row: row % pitch, col },
            None => Cell::new(row, col),
        }
    }

    /// The query's goal, if it has one and that is open.
    fn one_goal(&self, query: &Query) -> Option<usize> {
        let is_there = query.rules().goals() == Goals::One && query.grid().is_open(query.goal());
        is_there.then(|| self.index(query.goal()))
    }

    fn enter_starts(&self, query: &Query, bfs: &mut Bfs) {
        query.starts().for_each(|start| bfs.enter(self.index(start), START));
    }

    fn light(&self, query: &Query, fire: &mut Bfs) {
        fire.reset(&self.maze, |symbol| is_open(symbol) && symbol & GOAL == 0);
        if let (Twist::Fire { spares_goal: true }, Some(goal)) = (query.rules().twist(), self.one_goal(query))
        {
            fire.state[goal] = BLOCKED;
        }
        for (cell, _) in self.maze.symbols.iter().enumerate().filter(|(_, symbol)| **symbol & FIRE != 0) {
            fire.enter(cell, START);
        }
    }
}

/// The buffers of the plain searches.
#[derive(Default)]
pub struct Plain {
    drawing: Drawing,
    walker: Bfs,
    fire: Bfs,
    costs: Costs,
    breaks: Breaks,
    indices: Vec<u8>,
}

impl Plain {
    /// The length of a best route, if it is within the limit.
    pub fn distance(&mut self, query: &Query) -> Option<usize> {
        if query.rules().goals() != Goals::All {
            return self.search(query, DEFAULT_ORDER).map(|(steps, _)| steps);
        }
        self.begin(query);
        let starts_on_wall = query.rules().starts() == Starts::One && !query.grid().is_open(query.start());
        spread::fill(&mut self.walker, &self.drawing.offsets, query.limit()).filter(|_| !starts_on_wall)
    }

    /// Sets `moves` to a best route, and gives its start and its length.
    pub fn route(&mut self, query: &Query, order: Order, moves: &mut Vec<Move>) -> Option<(Cell, usize)> {
        let (steps, arrival) = self.search(query, order)?;
        let drawing = &mut self.drawing;
        let flat_moves = drawing.moves.len();
        if query.rules().twist() == Twist::Lifts {
            for ride in [drawing.layer_offset(), -drawing.layer_offset()] {
                (0..flat_moves).for_each(|how| drawing.offsets.push(drawing.offsets[how] + ride));
            }
        }
        let start = match query.rules().twist() {
            Twist::Breaks(_) => self.breaks.trace(arrival, &mut self.indices),
            _ => route::trace(&self.walker, &drawing.offsets, arrival, &mut self.indices),
        };
        moves.clear();
        for how in self.indices.iter().map(|&how| usize::from(how)) {
            moves.push(drawing.moves[how % flat_moves]);
            moves.extend([None, Some(Move::NextLayer), Some(Move::PreviousLayer)][how / flat_moves]);
        }
        Some((drawing.cell(start), steps))
    }

    /// Shows `visit` each cell within the limit of the starts and its distance, nearest first.
    pub fn spread(&mut self, query: &Query, mut visit: impl FnMut(Cell, usize)) {
        self.begin(query);
        let drawing = &self.drawing;
        spread::spread(&mut self.walker, &drawing.offsets, query.limit(), |cell, steps| {
            visit(drawing.cell(cell), steps)
        });
    }

    /// Shows `visit` each cell that ever burns and the time from which it does, earliest first.
    pub fn burning(&mut self, query: &Query, mut visit: impl FnMut(Cell, usize)) {
        self.drawing.draw(query, DEFAULT_ORDER);
        let drawing = &self.drawing;
        drawing.light(query, &mut self.fire);
        spread::spread(&mut self.fire, &drawing.offsets, query.limit(), |cell, time| {
            visit(drawing.cell(cell), time)
        });
    }

    /// Shows `visit` the cells of each region.
    pub fn regions(&mut self, query: &Query, mut visit: impl FnMut(&mut dyn ExactSizeIterator<Item = Cell>)) {
        self.drawing.draw(query, DEFAULT_ORDER);
        let drawing = &self.drawing;
        self.walker.reset(&drawing.maze, is_open);
        regions::for_each(&mut self.walker, &drawing.offsets, |cells| {
            visit(&mut cells.iter().map(|&cell| drawing.cell(cell as usize)))
        });
    }

    fn begin(&mut self, query: &Query) {
        self.drawing.draw(query, DEFAULT_ORDER);
        self.walker.reset(&self.drawing.maze, is_open);
        self.drawing.enter_starts(query, &mut self.walker);
    }

    /// The length of a best route, and where the search arrived.
    fn search(&mut self, query: &Query, order: Order) -> Option<(usize, usize)> {
        self.drawing.draw(query, order);
        let (drawing, walker, limit) = (&self.drawing, &mut self.walker, query.limit());
        let (maze, moves, one_goal) = (&drawing.maze, &drawing.offsets[..], drawing.one_goal(query));
        let is_goal = |cell: usize| match query.rules().goals() {
            Goals::Marked => maze.symbols[cell] & GOAL != 0,
            Goals::Border => border::is_on_edge(maze, cell),
            Goals::One | Goals::All => Some(cell) == one_goal,
        };
        walker.reset(maze, is_open);
        if let Twist::Fire { .. } = query.rules().twist() {
            drawing.light(query, &mut self.fire);
            fire::burn(walker, &self.fire);
        }
        drawing.enter_starts(query, walker);
        let arrival = match query.rules().twist() {
            Twist::None => walker.search(moves, limit, is_goal),
            Twist::Fire { .. } => fire::search(walker, &mut self.fire, moves, limit, is_goal),
            Twist::Costs => {
                let cost = |cell: usize| usize::from(maze.symbols[cell] & COST);
                self.costs.search(walker, cost, moves, limit, is_goal)
            }
            Twist::Lifts => {
                let layers = drawing.layers.as_ref().expect("lifts need two layers");
                lifts::search(walker, (maze, layers), |symbol| symbol & LIFT != 0, moves, limit, is_goal)
            }
            Twist::Breaks(breaks) => {
                let grid = query.grid();
                let breaks = useful_breaks(breaks, grid.layers(), grid.rows(), grid.cols()) as u32;
                self.breaks.reset(maze);
                walker.front().for_each(|start| self.breaks.start_at(start, breaks));
                let visit = self.breaks.search(maze, is_open, moves, limit, is_goal)?;
                return Some((self.breaks.steps, visit));
            }
        };
        arrival.map(|goal| (walker.steps, goal))
    }
}
