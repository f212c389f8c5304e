//! Every engine, on both back ends, against a naive search.

mod common;

use common::*;
use rand::RngExt;
use rand::seq::IndexedRandom;
use rescue::{Case, Cell, Cpu, DEFAULT_ORDER, Engine, Grid, Move, NO_LIMIT, Order, Solver};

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
    let route = naive_route(&case, order);
    let steps = route.as_ref().map_or(case.grid.rows() + case.grid.cols(), Vec::len) as i64;
    for limit in [steps - 1, steps, steps + 1, NO_LIMIT] {
        case.limit = limit;
        compare(solvers, &case, order, route.as_deref());
    }
}

#[test]
fn every_tiny_map_with_every_pair_of_ends() {
    let mut solvers = solvers(&[Cpu::default()]);
    for (rows, cols) in
        (1..=4).flat_map(|rows| (1..=4).map(move |cols| (rows, cols))).filter(|&size| size != (4, 4))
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
    const SIDES: [usize; 21] =
        [1, 2, 3, 7, 8, 9, 15, 16, 17, 23, 24, 25, 31, 32, 33, 63, 64, 65, 127, 128, 129];
    let (mut rng, mut solvers) = (rng(1), solvers(&[Cpu::default(), Cpu::PORTABLE]));
    for _ in 0..3000 {
        let (rows, cols) = (*SIDES.choose(&mut rng).unwrap(), *SIDES.choose(&mut rng).unwrap());
        let case = random_case(&mut rng, rows, cols);
        compare_around_the_distance(&mut solvers, case, random_order(&mut rng));
    }
}

#[test]
fn maps_large_enough_for_fences_and_changes_of_engine() {
    let (mut rng, mut solvers) = (rng(2), solvers(&[Cpu::default()]));
    for round in 0..200 {
        let (rows, cols) = (rng.random_range(100..400), rng.random_range(100..400));
        let mut case = random_case(&mut rng, rows, cols);
        if round % 2 == 0 {
            case.goal = Cell::new((case.start.row + 3).min(rows - 1), case.start.col.saturating_sub(5));
            case.grid.set_open(case.goal, true);
        }
        compare_around_the_distance(&mut solvers, case, random_order(&mut rng));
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
