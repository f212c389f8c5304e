//! The plain search against a naive one, and every other engine on both back ends against the plain search.

mod common;

use common::*;
use rand::RngExt;
use rand::seq::IndexedRandom;
use rescue::{Case, Cell, Cpu, DEFAULT_ORDER, Engine, Grid, Move, NO_LIMIT, Order, Query, Solver};

fn solvers(cpus: &[Cpu]) -> Vec<(Engine, Solver)> {
    cpus.iter().flat_map(|&cpu| Engine::ALL.map(|engine| (engine, Solver::with(engine, cpu)))).collect()
}

fn compare(solvers: &mut [(Engine, Solver)], case: &Case, order: Order, route: Option<&[Move]>) {
    let route = route.filter(|route| route.len() as i64 <= case.limit);
    for (engine, solver) in solvers {
        let about = || format!("{engine:?} in order {order:?} on\n{}", native(std::slice::from_ref(case)));
        assert_eq!(solver.distance(case), route.map(<[_]>::len), "{}", about());
        assert_eq!(solver.is_reachable(case), route.is_some(), "{}", about());
        assert_eq!(solver.route(case, order).map(|route| route.moves()), route, "{}", about());
    }
}

fn compare_around_the_distance(solvers: &mut [(Engine, Solver)], mut case: Case, order: Order) {
    let route = Solver::with(Engine::Plain, Cpu::default()).route(&case, order).map(|route| route.to_vec());
    assert_eq!(route, naive_route(&case, order));
    let steps = route.as_ref().map_or(case.grid.rows() + case.grid.cols(), Vec::len) as i64;
    for limit in [steps - 1, steps, steps + 1, NO_LIMIT] {
        case.limit = limit;
        compare(solvers, &case, order, route.as_deref());
    }
}

#[test]
fn every_tiny_map_with_every_pair_of_ends() {
    let mut solvers = solvers(&[Cpu::default()]);
    for (rows, cols) in (1..=5)
        .flat_map(|rows| (1..=5).map(move |cols| (rows, cols)))
        .filter(|&(rows, cols)| rows * cols <= 9)
    {
        let cell = |index| Cell::new(index / cols, index % cols);
        for walls in 0..1 << (rows * cols) {
            let grid = Grid::from_fn(rows, cols, |cell| walls >> (cell.row * cols + cell.col) & 1 == 0);
            let mut case = Case::new(grid, cell(0), cell(0));
            for ends in 0..(rows * cols).pow(2) {
                (case.start, case.goal) = (cell(ends / (rows * cols)), cell(ends % (rows * cols)));
                compare(&mut solvers, &case, DEFAULT_ORDER, naive_route(&case, DEFAULT_ORDER).as_deref());
            }
        }
    }
}

#[test]
fn random_maps_around_word_and_tile_edges() {
    const SIDES: [usize; 26] =
        [1, 2, 3, 6, 7, 8, 9, 15, 16, 17, 23, 24, 25, 31, 32, 33, 39, 40, 51, 52, 63, 64, 65, 127, 128, 129];
    let (mut rng, mut solvers) =
        (rng(1), solvers(&[Cpu::default(), Cpu::default().without_avx512(), Cpu::Portable]));
    for _ in 0..1200 {
        let (rows, cols) = (*SIDES.choose(&mut rng).unwrap(), *SIDES.choose(&mut rng).unwrap());
        let case = random_case(&mut rng, rows, cols);
        compare_around_the_distance(&mut solvers, case, random_order(&mut rng));
    }
}

#[test]
fn maps_large_enough_for_changes_of_engine() {
    let (mut rng, mut solvers) = (rng(2), solvers(&[Cpu::default()]));
    for round in 0..60 {
        let (rows, cols) = (rng.random_range(100..400), rng.random_range(100..400));
        let mut case = random_case(&mut rng, rows, cols);
        if round % 2 == 0 {
            case.goal = Cell::new((case.start.row + 3).min(rows - 1), case.start.col.saturating_sub(5));
            case.grid.set_open(case.goal, true);
        }
        compare_around_the_distance(&mut solvers, case, random_order(&mut rng));
    }
}

/// Whether a cell is open, in shapes that each make the tile search change its strategy.
fn is_open_in(shape: usize, Cell { row, col, .. }: Cell, side: usize, period: usize) -> bool {
    let serpent = |row: usize, col: usize, width: usize, period: usize| {
        row % period < period - 1 || col == if (row / period).is_multiple_of(2) { width - 1 } else { 0 }
    };
    let ring = row.abs_diff(side / 2).max(col.abs_diff(side / 2));
    match shape {
        0 => serpent(row, col, side, period),
        1 => serpent(col, row, side, period),
        2 => {
            (row + col) % (period + 1) < period
                || row.min(col) < 2 && ((row + col) / (period + 1)).is_multiple_of(2)
                || row.max(col) > side - 3
        }
        // A zigzag, then open ground with a wall across it.
        3 if row < side / 2 => {
            serpent(row, col, side, period + 2)
                && (row % (period + 2) > period || serpent(col, row % (period + 2), period + 1, 2))
        }
        3 => col != side / 2 || row == side - 1,
        4 => ring % period > 0 || row == side / 2 && (col < side / 2) == (ring / period).is_multiple_of(2),
        _ => row % 2 + col % 2 < 2 && (col != (side / 2) | 1 || row > side - 3),
    }
}

#[test]
fn shapes_that_change_the_strategy() {
    let (mut rng, mut solvers) = (rng(4), solvers(&[Cpu::default()]));
    for round in 0..48 {
        let (side, period) = (rng.random_range(120..330), *[2, 3, 5, 10].choose(&mut rng).unwrap());
        let grid = Grid::from_fn(side, side, |cell| is_open_in(round % 6, cell, side, period));
        let mut open_cell =
            || std::iter::repeat_with(|| random_cell(&mut rng, &grid)).find(|&cell| grid.is_open(cell));
        let (start, goal) = (open_cell().unwrap(), open_cell().unwrap());
        compare_around_the_distance(&mut solvers, Case::new(grid, start, goal), random_order(&mut rng));
    }
}

/// Near ends on a large map leave little to wipe, which the solver does by another way.
#[test]
fn many_queries_of_one_large_map() {
    let (mut rng, mut solver) = (rng(5), Solver::new());
    let grids = [Grid::from_fn(1500, 1500, |_| rng.random_bool(0.66)), maze(&mut rng, 1201, 1301, 0.5)];
    for round in 0..600 {
        let (grid, side) = (&grids[round % 2], 121);
        let corner =
            Cell::new(rng.random_range(0..grid.rows() - side), rng.random_range(0..grid.cols() - side));
        let moved = |cell: Cell| Cell::new(corner.row + cell.row, corner.col + cell.col);
        let mut near_middle = || Cell::new(rng.random_range(50..70), rng.random_range(50..70));
        // No route of 50 steps can leave this part of the map.
        let part = Grid::from_fn(side, side, |cell| grid.is_open(moved(cell)));
        let case = Case::new(part, near_middle(), near_middle());
        let due = naive_route(&case, DEFAULT_ORDER).filter(|route| route.len() <= 50);
        let query = Query::new(grid, moved(case.start), moved(case.goal)).within(50);
        assert_eq!(solver.distance(query), due.as_ref().map(Vec::len));
        assert_eq!(solver.route(query, DEFAULT_ORDER).map(|route| route.to_vec()), due);
        assert!(due.is_none() || solver.is_reachable(query.unlimited()));
        let mut is_seen = false;
        solver.spread(query, |cell, _| is_seen |= cell == query.goal());
        assert_eq!(is_seen, due.is_some());
    }
}

#[test]
fn ends_off_the_map_fail() {
    let case = Case::new(Grid::from_fn(2, 2, |_| true), Cell::new(0, 0), Cell::new(0, 2));
    assert_eq!(Solver::new().distance(&case), None);
    assert_eq!(Solver::new().distance(&Case::default()), None);
}

#[test]
fn waves_give_each_reachable_cell_its_distance_once() {
    let (mut rng, mut solver) = (rng(3), Solver::new());
    for _ in 0..20 {
        let mut case = random_case(&mut rng, 13, 19);
        let mut waves = vec![vec![None; 19]; 13];
        solver.waves(&case.grid, case.start, |cell, distance| {
            assert_eq!(waves[cell.row][cell.col].replace(distance), None)
        });
        for index in 0..13 * 19 {
            case.goal = Cell::new(index / 19, index % 19);
            assert_eq!(
                waves[index / 19][index % 19],
                naive_route(&case, DEFAULT_ORDER).map(|route| route.len())
            );
        }
    }
}

#[test]
fn a_batch_that_is_solved_from_its_text_gets_the_plain_answers() {
    let (mut rng, mut plain) = (rng(9), Solver::with(Engine::Plain, Cpu::default()));
    let mut cases = Vec::new();
    for most in [4, 12, 24, 70, 135].repeat(60) {
        let (rows, cols) = (rng.random_range(1..most), rng.random_range(2..most));
        cases.push(random_case(&mut rng, rows, cols));
    }
    // Each width has a layout of its own on a board, and the fewest rows have code of their own.
    for (rows, cols) in (2..=128).flat_map(|cols| [2, 6, 11].map(|rows| (rows, cols))) {
        cases.push(random_case(&mut rng, rows, cols));
    }
    let (mut distances, mut routes) = (String::new(), String::new());
    for case in &cases {
        let route = plain.route(case, DEFAULT_ORDER);
        let letters = route.map(|route| String::from_iter(route.iter().map(|&step| char::from(step as u8))));
        distances += &letters.as_ref().map_or("-1\n".into(), |letters| format!("{}\n", letters.len()));
        routes += &letters.map_or("-1\n".into(), |letters| format!("{}\n{letters}\n", letters.len()));
    }
    for line_end in ["\n", "\r\n"] {
        let input = native(&cases).replace('\n', line_end);
        for (answer, due) in [("distance", &distances), ("moves", &routes)] {
            assert_eq!(&answers(&format(&["--answer", answer]), input.as_bytes()).0, due, "{answer}");
        }
    }
}
