//! The mistakes that people make under each rule, as real programs: the suite defeats each, and `stress`
//! finds it and shrinks it until nothing more can go.

use crate::common::*;
use crate::hunt::*;
use rescue::{Case, CaseWriter, Cell, Checker, End, Format, Grid, Place, Solver, Square, Starts, breach};
use std::fs::{self, File};
use std::path::Path;

/// How often a right solution may go over each cell.
const PASSES: usize = 10;
/// Too little for a call per cell.
const STACK_KILOBYTES: usize = 48;

struct Topic {
    name: &'static str,
    side: usize,
    flags: String,
    format: Format,
}

impl Topic {
    /// `side` is small enough to be quick, and large enough for each mistake to show.
    fn new(name: &'static str, side: usize, flags: &str) -> Topic {
        let flags = format!("{flags} --max-side {side} --max-cells 20000");
        Topic { name, side, format: Format::from_flags(flags.split(' ')).unwrap(), flags }
    }

    /// `right` is the argument that makes no mistake. Those in `wasteful` give right answers, at a cost.
    fn holds(&self, right: &str, wrong: &[&str], wasteful: &[&str]) {
        let folder = fresh_folder(&format!("topic-{}{right}", self.name));
        assert!(
            command(&format!("suite --seed 1 {}", self.flags))
                .arg(&folder)
                .output()
                .unwrap()
                .status
                .success()
        );
        let mut inputs: Vec<_> = names_in(&folder).iter().map(|name| folder.join(name)).collect();
        inputs.retain(|path| path.extension().unwrap() == "in");
        let defeat = |mistake| inputs.iter().find(|input| !self.passes(mistake, input));
        assert_eq!(defeat(right), None);
        for &mistake in wrong.iter().chain(wasteful) {
            assert!(defeat(mistake).is_some(), "the suite misses {mistake}");
        }
        wrong.iter().for_each(|mistake| self.is_found_and_shrunk(mistake));
    }

    fn passes(&self, mistake: &str, input: &Path) -> bool {
        let script = format!("ulimit -s {STACK_KILOBYTES}; exec \"$1\" {mistake}");
        let mut program = shell(input.parent().unwrap(), &script);
        program
            .env_clear()
            .env("WORK", (PASSES * self.side * self.side).to_string())
            .arg(solution(self.name));
        let run = program.stdin(File::open(input).unwrap()).output().unwrap();
        let mut checker = Checker::new(&self.format).unwrap();
        run.status.success()
            && checker.check(File::open(input).unwrap(), [&run.stdout[..]]).unwrap()[0].is_ok()
    }

    fn is_found_and_shrunk(&self, mistake: &str) {
        let words = format!("--time-limit 60 {} -- '{}' {mistake}", self.flags, solution(self.name));
        let hunt = stress_among(&format!("topic-{}-{mistake}", self.name), &[], &words);
        hunt.expect(1, &["wrong answer", "on one map"]);
        let saved = hunt.saved("wrong-answer-1.in");
        rescue::validate(&self.format, saved.as_bytes()).unwrap();
        let (case, path) = (cases(&self.format, saved.as_bytes()).remove(0), hunt.folder.join("simpler.in"));
        assert!(self.is_fair(&case), "{}", hunt.report);
        for simpler in self.simpler(&case).into_iter().filter(|case| self.is_fair(case)) {
            let mut writer = CaseWriter::new(&self.format, 1, Vec::new());
            writer.write(&simpler).unwrap();
            let input = writer.finish().unwrap();
            fs::write(&path, &input).unwrap();
            assert!(self.passes(mistake, &path), "{}\nbut this fails too:\n{}", hunt.report, text(&input));
        }
    }

    fn is_fair(&self, case: &Case) -> bool {
        breach(&self.format, case, &mut Solver::new()).is_none()
            && (case.rules.starts() == Starts::One || case.query().starts().next().is_some())
    }

    /// Without one symbol, or one layer, row or column that holds no end.
    fn simpler(&self, case: &Case) -> Vec<Case> {
        let mut all = Vec::new();
        for cell in case.grid.cells().filter(|&cell| case.grid.square(cell) != Square::OPEN) {
            all.push(case.clone());
            all.last_mut().unwrap().grid.set_open(cell, true);
        }
        let indices = |cell: Cell| [cell.layer, cell.row, cell.col];
        let last = indices(case.grid.last_cell());
        for (axis, gone) in (0..3).flat_map(|axis| (0..=last[axis]).map(move |gone| (axis, gone))) {
            let moved = |cell: Cell| {
                let mut at = indices(cell);
                let is_kept = at[axis] != gone;
                at[axis] -= usize::from(at[axis] > gone);
                is_kept.then_some(Cell { layer: at[0], row: at[1], col: at[2] })
            };
            let mut sides = last.map(|last| last + 1);
            sides[axis] -= 1;
            let mut grid = Grid::layered(sides[0], sides[1], sides[2], |_| false);
            for (cell, place) in case.grid.cells().filter_map(|cell| Some((cell, moved(cell)?))) {
                grid.set_square(place, case.grid.square(cell));
            }
            let end = |end, cell, corner| match self.format.place(end) {
                Place::Symbol(_) | Place::Coordinates => moved(cell),
                _ => Some(corner),
            };
            let ends =
                end(End::Start, case.start, Cell::default()).zip(end(End::Goal, case.goal, grid.last_cell()));
            all.extend(ends.map(|(start, goal)| Case { grid, start, goal, ..case.clone() }));
        }
        all
    }
}

#[test]
#[ignore = "needs g++"]
fn layers() {
    let wrong = ["sides-in-another-order", "row-runs-on", "layer-runs-on", "no-way-back"];
    Topic::new("layers", 6, "--format poj-2251").holds("", &wrong, &[]);
}

#[test]
#[ignore = "needs g++"]
fn lifts() {
    let wrong = ["standing-on-a-lift", "lift-into-a-wall", "lift-into-a-lift", "goal-before-the-jump"];
    Topic::new("lifts", 10, "--format hdu-2102").holds("", &wrong, &[]);
}

#[test]
#[ignore = "needs g++"]
fn several_starts() {
    let wasteful = ["search-per-start", "queue-for-one-start"];
    Topic::new("starts", 100, "--format boj-7576").holds(
        "",
        &["only-the-first", "nothing-to-reach"],
        &wasteful,
    );
}

#[test]
#[ignore = "needs g++"]
fn fire() {
    let wrong =
        ["one-fire", "at-least-one-fire", "tie", "never-burns", "start-on-the-border", "fire-through-walls"];
    Topic::new("fire", 30, "--format uva-11624").holds("", &wrong, &[]);
}

#[test]
#[ignore = "needs g++"]
fn costs() {
    let wrong = ["plain-queue", "closed-when-first-seen", "stops-on-seeing-the-goal"];
    Topic::new("costs", 30, "--format hdu-1242").holds("", &wrong, &[]);
}

#[test]
#[ignore = "needs g++"]
fn breaks() {
    Topic::new("breaks", 30, "--format boj-2206").holds(
        "",
        &["one-visited-array", "one-cell"],
        &["search-per-wall"],
    );
}

#[test]
#[ignore = "needs g++"]
fn knight() {
    Topic::new("knight", 30, "--format boj-7562").holds("", &["move-missing", "thin-border", "corners"], &[]);
}

#[test]
#[ignore = "needs g++"]
fn table() {
    let wrong = ["walls-as-unreached", "unreached-as-walls", "own-entry"];
    Topic::new("table", 30, "--format boj-14940").holds("", &wrong, &[]);
}

#[test]
#[ignore = "needs g++"]
fn regions() {
    Topic::new("regions", 60, "--format boj-1926").holds(
        "",
        &["no-region"],
        &["recursion", "marks-cleared-per-region"],
    );
}

#[test]
#[ignore = "needs g++"]
fn regions_with_diagonals() {
    Topic::new("regions", 30, "--format boj-1926 --moves 8").holds("eight", &["eight-less-one"], &[]);
}

#[test]
#[ignore = "needs python3"]
fn a_right_python_program_is_cleared_on_each_topic() {
    let presets = [
        ("maze", "hero-in-maze"),
        ("layers", "poj-2251"),
        ("lifts", "hdu-2102"),
        ("starts", "boj-7576"),
        ("fire", "uva-11624"),
        ("costs", "hdu-1242"),
        ("breaks", "boj-2206"),
        ("knight", "boj-7562"),
        ("table", "boj-14940"),
        ("regions", "boj-1926"),
    ];
    for (topic, preset) in presets {
        let flags = format!("--format {preset} --max-side 6 --max-cells 2000 --time-limit 60 --budget 0.3");
        stress_among("right-python", &[], &format!("{flags} -- python3 '{PROGRAMS}/right.py' {topic}"))
            .expect(0, &["no failure found"]);
    }
}
