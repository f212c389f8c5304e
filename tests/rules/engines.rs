//! Compares the library with the naive solver: from text to text, and every engine on both kinds of CPU.

use crate::common::answers;
use crate::naive::dijkstra::{Route, Solved};
use crate::naive::judge::{input, is_right};
use crate::naive::problem::{End, Question};
use crate::naive::step::Step;
use crate::{format_of, read_all};
use rescue::{Case, Cell, Cpu, Engine, Entry, Move, Order, Solver};

/// Solvers that serve case after case, as they do in use. Each case goes to every engine, and the two kinds
/// of CPU take turns.
pub struct Engines {
    solvers: Vec<(Engine, [(Cpu, Solver); 2])>,
    cases: usize,
}

impl Engines {
    pub fn new() -> Engines {
        let both = |engine| [Cpu::Portable, Cpu::default()].map(|cpu| (cpu, Solver::with(engine, cpu)));
        Engines { solvers: Engine::ALL.map(|engine| (engine, both(engine))).into(), cases: 0 }
    }

    /// `cases` are of one problem. Returns the library's route for each case that has one.
    pub fn hold_to(&mut self, cases: &[Solved]) -> Vec<Option<Route>> {
        let (problem, input) = (cases[0].map.problem, input(cases));
        let format = format_of(problem);
        let (output, error) = answers(&format, input.as_bytes());
        assert_eq!(error, None, "{problem:?}");
        let (mut rest, mut routes) = (output.as_str(), Vec::new());
        for (solved, case) in cases.iter().zip(read_all(&format, input.as_bytes())) {
            let about = || format!("{problem:?}\n{}", solved.map.text());
            let is_ranked = problem.seeks_goal() && problem.goal != End::All && problem.ranks_routes();
            let mut route = is_ranked.then(|| solved.first_route());
            let due = solved
                .only_answer()
                .or_else(|| Some(solved.route_answer(route.as_ref()?.as_ref()?, solved.distance?)));
            let lines = due.as_ref().map_or(2, |due| due.lines().count());
            let answer;
            (answer, rest) = rest.split_at(rest.split_inclusive('\n').take(lines).map(str::len).sum());
            match due {
                Some(due) => assert_eq!(answer, due, "{}", about()),
                None => {
                    assert!(is_right(std::slice::from_ref(solved), answer.as_bytes()), "{}{answer}", about())
                }
            }
            self.cases += 1;
            let sizes = (problem.question == Question::Regions).then(|| solved.region_sizes());
            for (engine, on_each_cpu) in &mut self.solvers {
                // The parity of the bits, unlike that of the count, follows no one cell of the tiny maps.
                let (cpu, solver) = &mut on_each_cpu[self.cases.count_ones() as usize % 2];
                let outcome = match &sizes {
                    Some(sizes) => {
                        demand(solver.regions(&case).sizes().eq(sizes.iter().copied()), "the regions")
                    }
                    None if !problem.seeks_goal() => compare_table(solver, &case, solved),
                    None => compare_distance(solver, &case, solved).and_then(|()| {
                        compare_route(solver, &case, format.wording().order(), solved, &mut route)
                    }),
                };
                if let Err(what) = outcome {
                    panic!("{engine:?} on {cpu:?} is wrong in {what}: {}", about());
                }
            }
            routes.push(route.flatten());
        }
        assert_eq!(rest, "", "{problem:?}");
        routes
    }
}

/// An error names what is wrong.
type Outcome = Result<(), &'static str>;

fn demand(holds: bool, what: &'static str) -> Outcome {
    if holds { Ok(()) } else { Err(what) }
}

fn compare_table(solver: &mut Solver, case: &Case, solved: &Solved) -> Outcome {
    let entry = |cell: usize| match solved.cost(cell) {
        Some(steps) => Entry::Steps(steps as usize),
        None if solved.map.is_open(cell) => Entry::Unreached,
        None => Entry::Blocked,
    };
    demand(solver.reached(case) == solved.reached(), "the cells reached")?;
    demand(solver.table(case).rows().flatten().eq((0..solved.map.cells.len()).map(entry)), "the table")
}

fn compare_distance(solver: &mut Solver, case: &Case, solved: &Solved) -> Outcome {
    demand(solver.is_reachable(case) == solved.distance.is_some(), "the verdict")?;
    demand(solver.distance(case).map(|steps| steps as i64) == solved.distance, "the distance")?;
    let Some(steps) = solved.distance else { return Ok(()) };
    demand(solver.is_reachable(case.query().within(steps)), "the verdict at the limit")?;
    demand(!solver.is_reachable(case.query().within(steps - 1)), "the verdict past the limit")
}

/// Every solver must give the route that is `due`, which the first one sets if need be.
fn compare_route(
    solver: &mut Solver,
    case: &Case,
    order: Order,
    solved: &Solved,
    due: &mut Option<Option<Route>>,
) -> Outcome {
    if solved.map.problem.goal == End::All {
        return Ok(());
    }
    let found = solver.route(case, order);
    demand(found.map(|route| route.steps() as i64) == solved.distance, "the route's length")?;
    let route = found.map(|route| naive_route(route, solved)).transpose()?;
    if let Some(due) = due {
        return demand(*due == route, "its choice of route");
    }
    let length = route.as_ref().and_then(|route| solved.length(route));
    *due = Some(route);
    demand(length == solved.distance, "the route")
}

/// The library lists a ride as a move of its own, which must follow each step onto a lift.
fn naive_route(route: rescue::Route, solved: &Solved) -> Result<Route, &'static str> {
    let map = &solved.map;
    let index = |cell: Cell| (cell.layer * map.rows + cell.row) * map.cols + cell.col;
    demand(route.cells().count() == route.len() + 1, "the route's cells")?;
    let (mut moves, mut steps) = (route.moves().iter().zip(route.cells().skip(1)), Vec::new());
    while let Some((&towards, cell)) = moves.next() {
        let (layers, rows, cols) = towards.leap();
        let vector = (towards != Move::Jump).then_some([layers as i64, rows as i64, cols as i64]);
        steps.push(Step { onto: index(cell), vector });
        if map.cells.get(index(cell)) == Some(&b'L') {
            let ride = if cell.layer == 0 { Move::NextLayer } else { Move::PreviousLayer };
            demand(moves.next() == Some((&ride, cell.step(ride))), "a ride")?;
        }
    }
    Ok(Route { start: index(route.start()), steps })
}
