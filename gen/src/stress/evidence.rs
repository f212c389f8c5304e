//! Shows a failing input on one screen.

use super::edits::cells;
use super::hunt::Finding;
use super::setup::Setup;
use crate::generate::write_file;
use rescue::cli::{counted, printable, wants_colour};
use rescue::{Case, Checker, Move, Picture, Solver};

const MAX_LINES: usize = 10;
const COLUMN_WIDTH: usize = 24;
const PICTURE_SPOTS: usize = 16;

/// The input beside both outputs, then the map with both routes, then the end of stderr.
pub fn evidence(setup: &Setup, finding: &Finding) -> String {
    let Finding { cases, run } = finding;
    let rejected = run.rejected_case();
    let case = &cases[rejected.unwrap_or(cases.len()) - 1];
    let cells: usize = cases.iter().map(cells).sum();
    let (rows, cols, count) = (case.grid.rows(), case.grid.cols(), cases.len());
    let mut text = match count {
        1 => format!("on one map of {rows} x {cols}\n\n"),
        _ => format!(
            "on {count} maps of {cells} cells in all; map {} is drawn, {rows} x {cols}\n\n",
            rejected.unwrap_or(count)
        ),
    };
    if cells <= 1 << 24
        && let Some((input, answers)) = input_and_answers(setup, cases)
    {
        // The run's output is kept from the rejected case on, so the answers start there too.
        let from = rejected.filter(|&number| number > 1);
        let skipped = from
            .and_then(|number| input_and_answers(setup, &cases[..number - 1]))
            .map_or(0, |(_, earlier)| earlier.len());
        let title = |name: &str| from.map_or(name.into(), |number| format!("{name}, from case {number}"));
        let columns = [
            ("input".into(), &input[..]),
            (title("expected"), &answers[skipped..]),
            (title("got"), &run.output[..]),
        ];
        text += &side_by_side(
            &columns.map(|(title, bytes)| column(title, bytes, COLUMN_WIDTH)),
            COLUMN_WIDTH + 3,
        );
    }
    text += &pictures(setup, case, rejected.map(|_| &run.output[..]));
    let errors: Vec<&[u8]> = run.errors.trim_ascii_end().split(|&byte| byte == b'\n').collect();
    if !run.errors.trim_ascii().is_empty() {
        let end = errors[errors.len().saturating_sub(3)..].join(&b'\n');
        text += &format!("{}\n\n", column("the end of stderr".into(), &end, 100).join("\n"));
    }
    text
}

fn input_and_answers(setup: &Setup, cases: &[Case]) -> Option<(Vec<u8>, Vec<u8>)> {
    let (mut input, mut answers) = (Vec::new(), Vec::new());
    write_file(&setup.format, cases, &mut input).ok()?;
    rescue::solve_batch(&setup.format, &input[..], &mut answers).ok()?;
    Some((input, answers))
}

fn column(title: String, bytes: &[u8], width: usize) -> Vec<String> {
    let cut = |line: &[u8]| {
        let shown = printable(line[..line.len().min(4 * width)].trim_ascii_end());
        if shown.chars().count() > width {
            shown.chars().take(width - 3).chain("...".chars()).collect()
        } else {
            shown
        }
    };
    let mut lines: Vec<String> =
        bytes.trim_ascii().split(|&byte| byte == b'\n').take(MAX_LINES + 1).map(cut).collect();
    if lines.len() > MAX_LINES {
        lines.splice(MAX_LINES - 1.., ["...".into()]);
    } else if bytes.trim_ascii().is_empty() {
        lines = vec!["(nothing)".into()];
    }
    [vec![format!("{title}:")], lines].concat()
}

/// Ends with an empty line. Lines with colours must pad themselves.
fn side_by_side(columns: &[Vec<String>], width: usize) -> String {
    let height = columns.iter().map(Vec::len).max().unwrap_or(0);
    let line = |row: usize| {
        let cells: String = columns
            .iter()
            .map(|column| format!("{:width$}", column.get(row).map_or("", String::as_str)))
            .collect();
        format!("{}\n", cells.trim_end())
    };
    (0..=height).map(line).collect()
}

fn pictures(setup: &Setup, case: &Case, output: Option<&[u8]>) -> String {
    let unlimited = case.query().unlimited();
    let ours = Solver::new().route(unlimited, setup.format.wording().order()).map(|route| route.to_vec());
    let printed = Checker::new(&setup.format)
        .ok()
        .zip(output)
        .map(|(mut checker, output)| checker.printed_route(case, output).to_vec());
    let width = 2 * PICTURE_SPOTS + 4;
    let draw = |title: String, route: &[Move], bad_step: Option<usize>| {
        let mut picture = Picture::new(case, PICTURE_SPOTS);
        picture.add_route(case, route);
        if let Some(steps) = bad_step {
            picture.mark(route[..steps].iter().fold(case.start, |at, &towards| at.step(towards)), 'X');
        }
        let padding = " ".repeat(width - picture.lines(false)[0].len());
        [title]
            .into_iter()
            .chain(picture.lines(wants_colour()).into_iter().map(|line| line + &padding))
            .collect::<Vec<_>>()
    };
    let title = ours.as_ref().map_or("there is no route:".into(), |route| {
        format!("a shortest route, {}:", counted(route.len(), "step"))
    });
    let mut columns = vec![draw(title, ours.as_deref().unwrap_or_default(), None)];
    if let Some(theirs) = printed.filter(|route| !route.is_empty()) {
        let bad_step = first_bad_step(setup, case.clone(), &theirs, ours.as_deref());
        let title = bad_step
            .map_or("the printed route:".into(), |(step, _)| format!("the printed route, X at step {step}:"));
        columns.push(draw(title, &theirs, bad_step.filter(|bad| bad.1).map(|bad| bad.0)));
    }
    match Picture::new(case, PICTURE_SPOTS).scale() {
        (1, 1) => side_by_side(&columns, width),
        (rows, cols) => {
            format!("scaled down: a spot is {rows} x {cols} cells\n{}", side_by_side(&columns, width))
        }
    }
}

/// The first step after which the route cannot be a right one, and whether it ends on an open cell.
fn first_bad_step(
    setup: &Setup,
    mut case: Case,
    theirs: &[Move],
    ours: Option<&[Move]>,
) -> Option<(usize, bool)> {
    let cells: Vec<_> = theirs
        .iter()
        .scan(case.start, |at, &towards| Some(std::mem::replace(at, at.step(towards)).step(towards)))
        .collect();
    let mut solver = Solver::new();
    // Once a route has lost a step it never gains it back, so the good steps come first.
    let steps: Vec<usize> = (1..=theirs.len()).collect();
    let good = steps.partition_point(|&step| {
        case.start = cells[step - 1];
        match ours {
            None => case.grid.is_open(case.start),
            Some(ours) if setup.format.wording().accept() == rescue::Accept::First => {
                ours.starts_with(&theirs[..step])
            }
            Some(ours) => {
                solver.distance(case.query().unlimited()).is_some_and(|left| step + left == ours.len())
            }
        }
    });
    cells.get(good).map(|&cell| (good + 1, case.grid.is_open(cell)))
}
