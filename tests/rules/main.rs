//! Every rule and question against a naive Dijkstra, and the tools under those rules.

mod checking;
#[path = "../common/mod.rs"]
mod common;
mod engines;
mod limits;
mod manual;
mod naive;
mod reasons;
mod solving;
mod usage;
mod writing;

use naive::dijkstra::Solved;
use naive::map::Map;
use naive::problem::Problem;
use rescue::{Case, Checker, Format, Reader, Rejection};

fn format_of(problem: Problem) -> Format {
    Format::from_flags(problem.flags()).unwrap_or_else(|error| panic!("{problem:?}: {error}"))
}

/// The format of flags that hold no blanks but those written as `~`.
fn format_from(flags: &str) -> Format {
    Format::from_flags(words(flags)).unwrap_or_else(|error| panic!("{flags}: {error}"))
}

fn words(flags: &str) -> Vec<String> {
    flags.split_whitespace().map(|word| word.replace('~', " ")).collect()
}

fn read_all(format: &Format, input: &[u8]) -> Vec<Case> {
    let (mut reader, mut case) = (Reader::new(&format.for_tests(), input), Case::default());
    std::iter::from_fn(|| reader.read(&mut case).unwrap().then(|| case.clone())).collect()
}

fn small_cases(rng: &mut common::Rng, problem: Problem, count: usize, most: usize) -> Vec<Solved> {
    (0..count).map(|_| Solved::new(Map::small(rng, problem, most))).collect()
}

fn check(format: &Format, input: &str, output: &str) -> Result<u64, Rejection> {
    let [verdict] = Checker::new(format).unwrap().check(input.as_bytes(), [output.as_bytes()]).unwrap();
    verdict
}
