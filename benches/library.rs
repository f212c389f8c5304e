//! Scanning, searching and writing through the library. `compare.py` times the whole process.

#[path = "../tests/common/mod.rs"]
mod common;

use common::{Rng, format, maze, native, rng};
use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use rand::RngExt;
use rescue::{Case, Cell, Cpu, DEFAULT_ORDER, Engine, Grid, Reader, Solver};

fn corner_to_corner(grid: Grid) -> Case {
    let goal = Cell::new(grid.rows() - 1, grid.cols() - 1);
    Case::new(grid, Cell::new(0, 0), goal)
}

/// The corners are kept clear, so that they are seldom shut in.
fn noise(rng: &mut Rng, side: usize, walls: f64) -> Case {
    let is_corner = |cell: Cell| (cell.row + cell.col).abs_diff(side - 1) > side - 1 - side / 16;
    let mut case =
        corner_to_corner(Grid::from_fn(side, side, |cell| is_corner(cell) || !rng.random_bool(walls)));
    case.grid.set_open(case.start, true);
    case.grid.set_open(case.goal, true);
    Case { limit: 2_000_000_000, ..case }
}

fn scan(criterion: &mut Criterion) {
    let (mut rng, format) = (rng(1), format(&[]));
    let large = native(&[noise(&mut rng, 2001, 0.3)]);
    let inputs = [
        (
            "tiny",
            native(&Vec::from_iter((0..20_000).map(|index| noise(&mut rng, 5 + index % 6, 0.3)))),
            20_000,
        ),
        ("crlf", large.replace('\n', "\r\n"), 1),
        ("spaced", large.replace('.', ". ").replace('*', "* ").replace('S', "S ").replace('P', "P "), 1),
        ("packed", large, 1),
    ];
    let mut group = criterion.benchmark_group("scan");
    for (name, input, cases) in &inputs {
        for (cpu_name, cpu) in [("best", Cpu::default()), ("portable", Cpu::Portable)] {
            let mut case = Case::default();
            group.throughput(Throughput::Bytes(input.len() as u64));
            group.bench_function(format!("{name}/{cpu_name}"), |bencher| {
                bencher.iter(|| {
                    let mut reader = Reader::with_cpu(&format, input.as_bytes(), cpu);
                    while reader.read(&mut case).unwrap() {}
                    assert_eq!(reader.case_number(), *cases);
                });
            });
        }
    }
}

fn search(criterion: &mut Criterion) {
    let (mut rng, mut group) = (rng(2), criterion.benchmark_group("search"));
    for side in [15, 101, 2001] {
        let cases = [
            ("open", noise(&mut rng, side, 0.)),
            ("noise", noise(&mut rng, side, 0.33)),
            ("maze", corner_to_corner(maze(&mut rng, side, side, 0.))),
        ];
        for (name, case) in cases {
            let due = common::naive_route(&case, DEFAULT_ORDER);
            for engine in [Engine::Auto, Engine::Plain] {
                let mut solver = Solver::with(engine, Cpu::default());
                group.bench_function(format!("{name}-{side}/{engine:?}/distance"), |bencher| {
                    bencher.iter(|| assert_eq!(solver.distance(&case), due.as_ref().map(Vec::len)));
                });
                group.bench_function(format!("{name}-{side}/{engine:?}/route"), |bencher| {
                    bencher.iter(|| {
                        assert_eq!(
                            solver.route(&case, DEFAULT_ORDER).map(|route| route.moves()),
                            due.as_deref()
                        )
                    });
                });
            }
        }
    }
}

/// A straight route takes next to no search, so the time goes to the answer.
fn write(criterion: &mut Criterion) {
    const STEPS: usize = 1_000_000;
    let input = format!("1 {} {STEPS}\nS{}P\n", STEPS + 1, ".".repeat(STEPS - 1));
    let mut group = criterion.benchmark_group("write");
    group.throughput(Throughput::Elements(STEPS as u64));
    for (answer, ending) in [("moves", "RR\n"), ("path", "(0,1000000)\n")] {
        let (format, mut output) = (format(&["--answer", answer]), Vec::new());
        group.bench_function(answer, |bencher| {
            bencher.iter(|| {
                output.clear();
                rescue::solve_batch(&format, input.as_bytes(), &mut output).unwrap();
                assert!(output.ends_with(ending.as_bytes()));
            });
        });
    }
}

criterion_group!(benches, scan, search, write);
criterion_main!(benches);
