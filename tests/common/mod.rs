//! A naive solver and random maps, for the tests to compare against.
#![allow(dead_code, reason = "each test file uses its own part")]

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rescue::{Case, Cell, DEFAULT_ORDER, Format, Grid, Move, Order};
use std::collections::VecDeque;

pub type Rng = Xoshiro256PlusPlus;

pub fn rng(seed: u64) -> Rng {
    Rng::seed_from_u64(seed)
}

pub fn format(flags: &[&str]) -> Format {
    Format::from_flags(flags).unwrap()
}

/// The answers, and the error if there was one.
pub fn answers(format: &Format, input: impl std::io::Read) -> (String, Option<String>) {
    let mut output = Vec::new();
    let error = rescue::solve_batch(format, input, &mut output).err();
    (String::from_utf8(output).unwrap(), error.map(|error| error.to_string()))
}

/// The route that a textbook search from the start finds, whatever the limit.
pub fn naive_route(case: &Case, order: Order) -> Option<Vec<Move>> {
    let mut entered_by = vec![vec![None; case.grid.cols()]; case.grid.rows()];
    let mut queue = VecDeque::from_iter(Some(case.start).filter(|&start| case.grid.is_open(start)));
    while let Some(mut at) = queue.pop_front() {
        if at == case.goal {
            let mut route = Vec::new();
            while at != case.start {
                let towards: Move = entered_by[at.row][at.col].unwrap();
                route.push(towards);
                at = at.step(towards.reverse());
            }
            route.reverse();
            return Some(route);
        }
        for towards in order {
            let next = at.step(towards);
            if case.grid.is_open(next) && entered_by[next.row][next.col].is_none() {
                entered_by[next.row][next.col] = Some(towards);
                queue.push_back(next);
            }
        }
    }
    None
}

/// What `--answer moves` prints for `case`.
pub fn naive_answer(case: &Case) -> String {
    match naive_route(case, DEFAULT_ORDER).filter(|route| route.len() as i64 <= case.limit) {
        Some(route) => {
            format!("{}\n{}\n", route.len(), String::from_iter(route.iter().map(|&m| m as u8 as char)))
        }
        None => "-1\n".into(),
    }
}

pub fn random_cell(rng: &mut Rng, grid: &Grid) -> Cell {
    Cell::new(rng.random_range(0..grid.rows()), rng.random_range(0..grid.cols()))
}

/// A depth-first maze. `persistence` is the chance that a passage keeps its direction.
pub fn maze(rng: &mut Rng, rows: usize, cols: usize, persistence: f64) -> Grid {
    let mut grid = Grid::from_fn(rows, cols, |cell| cell == Cell::new(0, 0));
    let mut stack = vec![(Cell::new(0, 0), Move::Down)];
    while let Some(&(at, heading)) = stack.last() {
        let is_new = |m: &Move| grid.contains(at.step(*m).step(*m)) && !grid.is_open(at.step(*m).step(*m));
        let options: Vec<Move> = DEFAULT_ORDER.into_iter().filter(is_new).collect();
        let straight = Some(&heading).filter(|m| is_new(m) && rng.random_bool(persistence));
        match straight.or(options.choose(rng)) {
            Some(&towards) => {
                grid.set_open(at.step(towards), true);
                grid.set_open(at.step(towards).step(towards), true);
                stack.push((at.step(towards).step(towards), towards));
            }
            None => drop(stack.pop()),
        }
    }
    grid
}

/// Noise, or a maze with some loops, rooms or blockages. The ends are open, and differ if they can.
pub fn random_case(rng: &mut Rng, rows: usize, cols: usize) -> Case {
    let mut grid = if rng.random_bool(0.4) {
        let walls = *[0.0, 0.1, 0.25, 0.33, 0.38, 0.45].choose(rng).unwrap();
        Grid::from_fn(rows, cols, |_| !rng.random_bool(walls))
    } else {
        let persistence = *[0.0, 0.8, 0.99].choose(rng).unwrap();
        maze(rng, rows, cols, persistence)
    };
    for _ in 0..*[0, 2, 10, rows * cols / 40].choose(rng).unwrap() {
        let (corner, side) = (random_cell(rng, &grid), if rng.random_bool(0.05) { 12 } else { 1 });
        let open = rng.random_bool(0.9);
        for row in corner.row..rows.min(corner.row + side) {
            (corner.col..cols.min(corner.col + side))
                .for_each(|col| grid.set_open(Cell::new(row, col), open));
        }
    }
    let (start, mut goal) = (random_cell(rng, &grid), random_cell(rng, &grid));
    while goal == start && rows * cols > 1 {
        goal = random_cell(rng, &grid);
    }
    grid.set_open(start, true);
    grid.set_open(goal, true);
    Case::new(grid, start, goal)
}

pub fn random_order(rng: &mut Rng) -> Order {
    let mut order = DEFAULT_ORDER;
    order.shuffle(rng);
    order
}

/// The rows of `case` in the default symbols.
pub fn rows(case: &Case) -> Vec<String> {
    let symbol = |cell| match cell {
        _ if cell == case.start => 'S',
        _ if cell == case.goal => 'P',
        _ if case.grid.is_open(cell) => '.',
        _ => '*',
    };
    (0..case.grid.rows())
        .map(|row| (0..case.grid.cols()).map(|col| symbol(Cell::new(row, col))).collect())
        .collect()
}

/// `cases` as a file in the default format.
pub fn native(cases: &[Case]) -> String {
    let text = |case: &Case| {
        format!("{} {} {}\n{}\n", case.grid.rows(), case.grid.cols(), case.limit, rows(case).join("\n"))
    };
    format!("{}\n{}", cases.len(), cases.iter().map(text).collect::<String>())
}

/// Returns its bytes in reads of the sizes that `sizes` yields.
pub struct ShortReads<'a, I>(pub &'a [u8], pub I);

impl<I: Iterator<Item = usize>> std::io::Read for ShortReads<'_, I> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let most = self.1.next().unwrap_or(usize::MAX).clamp(1, buffer.len());
        self.0.read(&mut buffer[..most])
    }
}

/// What a run of a program gave.
#[derive(Debug)]
pub struct Ran {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

pub fn run(program: impl AsRef<std::ffi::OsStr>, args: &[&str], input: impl AsRef<[u8]>) -> Ran {
    use std::process::{Command, Stdio};
    let mut command = Command::new(program);
    let mut child = command
        .args(args)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    std::thread::spawn(move || std::io::Write::write_all(&mut stdin, &input));
    let output = child.wait_with_output().unwrap();
    let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { code: output.status.code().unwrap(), stdout, stderr }
}

pub fn rescue(args: &[&str], input: impl AsRef<[u8]>) -> Ran {
    run(env!("CARGO_BIN_EXE_rescue"), args, input)
}

/// A path for a test's own file.
pub fn scratch(name: &str) -> String {
    format!("{}/{name}", env!("CARGO_TARGET_TMPDIR"))
}

/// A row of one of the tables in `testdata`.
pub struct Sample {
    pub name: &'static str,
    pub input: Vec<u8>,
    pub flags: Vec<&'static str>,
    pub stdout: String,
    pub error_line: &'static str,
    pub message: &'static str,
}

pub fn samples() -> impl Iterator<Item = Sample> {
    let tables = [
        include_str!("../../testdata/expected.tsv"),
        include_str!("../../testdata/kept.tsv"),
        include_str!("../../testdata/pasted.tsv"),
        include_str!("../../testdata/states.tsv"),
    ];
    tables.into_iter().flat_map(|table| table.lines().skip(1)).map(|row| {
        let [name, flags, stdout, error_line, message] =
            row.split('\t').collect::<Vec<_>>().try_into().unwrap();
        let input = std::fs::read(format!("{}/testdata/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap();
        // Every other part stands in quotes.
        let words = |(index, part): (usize, &'static str)| match index % 2 {
            0 => part.split_whitespace().collect(),
            _ => vec![part],
        };
        let flags = flags.split('\'').enumerate().flat_map(words).collect();
        Sample { name, input, flags, stdout: stdout.replace("\\n", "\n"), error_line, message }
    })
}
