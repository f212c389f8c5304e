//! Answers equal the naive ones: from text to text, and from every engine on both kinds of CPU.

use crate::common::{answers, rng};
use crate::naive::dijkstra::Solved;
use crate::naive::judge::{input, is_right};
use crate::naive::map::{FAR, Map};
use crate::naive::problem::{Ask, GAITS, Problem, Spot, World};
use crate::{format_of, read_all, small_cases};
use rand::RngExt;
use rand::seq::IndexedRandom;
use rescue::{Case, Cell, Cpu, DEFAULT_ORDER, Engine, Entry, Solver};

/// Solvers that serve case after case, as they do in use.
struct Solvers(Vec<(Engine, Cpu, Solver)>);

impl Solvers {
    fn new() -> Solvers {
        let on = |cpu| Engine::ALL.map(|engine| (engine, cpu, Solver::with(engine, cpu)));
        Solvers([Cpu::PORTABLE, Cpu::default()].into_iter().flat_map(on).collect())
    }

    /// `cases` are of one problem.
    fn hold_to(&mut self, cases: &[Solved]) {
        let (problem, input) = (cases[0].map.problem, input(cases));
        let format = format_of(problem);
        let (output, error) = answers(&format, input.as_bytes());
        assert_eq!(error, None, "{problem:?}");
        let mut rest = output.as_str();
        for (solved, case) in cases.iter().zip(read_all(&format, input.as_bytes())) {
            let about = || format!("{problem:?}\n{}", solved.map.text());
            let first_route = (problem.seeks_goal() && problem.goal != Spot::All && problem.ranks_routes())
                .then(|| solved.first_route());
            let due = solved
                .only_answer()
                .or_else(|| Some(solved.route_answer(first_route.as_ref()?.as_ref()?, solved.distance()?)));
            let lines = due.as_ref().map_or(2, |due| due.lines().count());
            let answer;
            (answer, rest) = rest.split_at(rest.split_inclusive('\n').take(lines).map(str::len).sum());
            match due {
                Some(due) => assert_eq!(answer, due, "{}", about()),
                None => assert!(
                    is_right(std::slice::from_ref(solved), answer.as_bytes(), false),
                    "{}{answer}",
                    about()
                ),
            }
            let mut route = first_route;
            for (engine, cpu, solver) in &mut self.0 {
                if let Err(what) = agrees(solver, &case, solved, &mut route) {
                    panic!("{engine:?} on {cpu:?} is wrong in {what}: {}", about());
                }
            }
        }
        assert_eq!(rest, "", "{problem:?}");
    }
}

/// Asks all that bears on the problem's question. Every solver must give one `route`, which the first sets.
fn agrees(
    solver: &mut Solver,
    case: &Case,
    solved: &Solved,
    route: &mut Option<Option<Vec<usize>>>,
) -> Result<(), &'static str> {
    let (map, problem) = (&solved.map, solved.map.problem);
    let demand = |holds: bool, what: &'static str| if holds { Ok(()) } else { Err(what) };
    let index = |cell: Cell| (cell.layer * map.rows + cell.row) * map.cols + cell.col;
    if problem.ask == Ask::Regions {
        return demand(solver.regions(case).sizes().eq(map.region_sizes()), "the regions");
    } else if !problem.seeks_goal() {
        let entry = |cell: usize| match solved.time(cell) {
            Some(steps) => Entry::Steps(steps as usize),
            None if map.is_open(cell) => Entry::Unreached,
            None => Entry::Blocked,
        };
        let reached = (0..map.cells.len()).filter_map(|cell| solved.time(cell)).count();
        demand(solver.reached(case) == reached, "the cells reached")?;
        return demand(solver.table(case).rows().flatten().eq((0..map.cells.len()).map(entry)), "the table");
    }
    let distance = solved.distance();
    demand(solver.is_reachable(case) == distance.is_some(), "the verdict")?;
    demand(solver.distance(case).map(|steps| steps as i64) == distance, "the distance")?;
    if let Some(steps) = distance {
        demand(solver.is_reachable(case.query().within(steps)), "the verdict at the limit")?;
        demand(!solver.is_reachable(case.query().within(steps - 1)), "the verdict past the limit")?;
    }
    if problem.goal == Spot::All {
        return Ok(());
    }
    let found = solver.route(case, DEFAULT_ORDER);
    demand(found.map(|route| route.steps() as i64) == distance, "the route's length")?;
    let cells: Option<Vec<usize>> = found.map(|route| route.cells().map(index).collect());
    demand(cells.as_ref().and_then(|cells| solved.length(cells)) == distance, "the route")?;
    demand(*route.get_or_insert_with(|| cells.clone()) == cells, "its choice of route")
}

/// Holds the solvers to every map of these layers, rows and columns over `symbols`, for each gait.
fn every_map(world: World, ends: [Spot; 2], ask: Ask, [layers, rows, cols]: [usize; 3], symbols: &[u8]) {
    let (mut solvers, count) = (Solvers::new(), (layers * rows * cols) as u32);
    for gait in GAITS {
        let problem = Problem { gait, world, start: ends[0], goal: ends[1], ask };
        let case = |number: usize| {
            let symbol = |cell| symbols[number / symbols.len().pow(cell) % symbols.len()];
            let (cells, breaks) = ((0..count).map(symbol).collect(), 1 + number.count_ones() as usize % 2);
            Solved::new(Map {
                problem,
                rows,
                cols,
                cells,
                limit: FAR,
                breaks,
                start: cols + 1,
                goal: cols - 1,
            })
        };
        solvers.hold_to(&(0..symbols.len().pow(count)).map(case).collect::<Vec<_>>());
    }
}

const CORNERS: [Spot; 2] = [Spot::Corner; 2];
const MANY: [Spot; 2] = [Spot::Many; 2];
const WAY_OUT: [Spot; 2] = [Spot::Numbers, Spot::Border];

#[test]
fn every_tiny_flat_map() {
    every_map(World::Flat, CORNERS, Ask::Path, [1, 3, 4], b".#");
    every_map(World::Flat, WAY_OUT, Ask::Path, [1, 3, 3], b".#");
    every_map(World::Flat, MANY, Ask::Path, [1, 2, 3], b".#SP");
    every_map(World::Flat, [Spot::Many, Spot::All], Ask::Distance, [1, 2, 4], b".#S");
    every_map(World::Flat, [Spot::Corner, Spot::All], Ask::Distance, [1, 3, 3], b".#");
    every_map(World::Flat, [Spot::Many, Spot::Corner], Ask::Table, [1, 4, 2], b".#S");
    every_map(World::Flat, CORNERS, Ask::Regions, [1, 4, 3], b".#");
}

#[test]
fn every_tiny_map_of_layers() {
    every_map(World::Layers, CORNERS, Ask::Distance, [2, 2, 3], b".#");
    every_map(World::Layers, MANY, Ask::Distance, [3, 1, 2], b".#SP");
    every_map(World::Layers, CORNERS, Ask::Table, [3, 3, 1], b".#");
    every_map(World::Layers, CORNERS, Ask::Regions, [2, 3, 2], b".#");
    every_map(World::Lifts, CORNERS, Ask::Distance, [2, 2, 2], b".#L");
    every_map(World::Lifts, MANY, Ask::Distance, [2, 1, 3], b"#LSP");
}

#[test]
fn every_tiny_map_with_costs_breaks_or_fire() {
    every_map(World::Costs, CORNERS, Ask::Path, [1, 2, 3], b".#039");
    every_map(World::Costs, MANY, Ask::Path, [1, 3, 2], b"03SP");
    every_map(World::Breaks, CORNERS, Ask::Path, [1, 3, 4], b".#");
    every_map(World::Breaks, MANY, Ask::Path, [1, 1, 6], b".#SP");
    every_map(World::Fire, CORNERS, Ask::Path, [1, 2, 4], b".#F");
    every_map(World::Fire, WAY_OUT, Ask::Path, [1, 3, 3], b".F");
    every_map(World::Fire, MANY, Ask::Path, [1, 2, 3], b".FSP");
}

#[test]
fn every_combination_on_small_maps() {
    let (mut rng, mut solvers) = (rng(1), Solvers::new());
    for problem in Problem::allowed() {
        solvers.hold_to(&small_cases(&mut rng, problem, 10, 9));
    }
}

/// One problem for each gait, world and way to search. Ends of one cell differ only in how they are read.
fn searches() -> impl Iterator<Item = Problem> {
    Problem::allowed().into_iter().filter(|problem| {
        let is_shown = |spot| !matches!(spot, Spot::Numbers | Spot::Corner | Spot::Fixed);
        match (problem.ask, problem.world) {
            (Ask::Distance | Ask::Table, World::NoMap) => [problem.start, problem.goal] == [Spot::Numbers; 2],
            (Ask::Distance, _) => is_shown(problem.start) && is_shown(problem.goal),
            (Ask::Table, _) => is_shown(problem.start) && problem.goal == Spot::Corner,
            (Ask::Regions, _) => [problem.start, problem.goal] == CORNERS,
            _ => false,
        }
    })
}

#[test]
fn sides_around_the_sizes_of_words() {
    let (mut rng, mut solvers) = (rng(2), Solvers::new());
    for problem in searches() {
        let case = |edge: usize| {
            let other = *[2, 8, 8, 16, 32, 64].choose(&mut rng).unwrap();
            let mut sides = [edge, other].map(|side| side - 1 + rng.random_range(0..3));
            sides.rotate_left(rng.random_range(0..2));
            Solved::new(Map::random(&mut rng, problem, sides[0], sides[1]))
        };
        solvers.hold_to(&[8, 64, 16, 32, 8, 16, 64, 32].map(case));
    }
}

#[test]
fn sides_from_100_to_200() {
    let (mut rng, mut solvers) = (rng(3), Solvers::new());
    for problem in searches() {
        let (rows, cols) = (rng.random_range(100..=200), rng.random_range(100..=200));
        let map = Map::random(&mut rng, problem, rows, cols);
        solvers.hold_to(&[Solved::new(Map { limit: FAR, breaks: map.breaks.min(2), ..map })]);
    }
}
