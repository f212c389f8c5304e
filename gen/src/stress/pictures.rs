//! Draws the failing case under its rules: the right answer, and beside it the route that was printed.

use super::setup::Setup;
use rescue::cli::{counted, wants_colour};
use rescue::{Accept, Case, Cell, Checker, Format, Picture, Question, Route, Solver, Twist};
use std::collections::HashMap;

const SPOTS: usize = 16;
pub const WIDTH: usize = 2 * SPOTS + 4;

pub struct Pictures {
    /// Each is a title and lines that show as [`WIDTH`] wide.
    pub columns: Vec<Vec<String>>,
    /// The plain problem's pictures need none, unless they are scaled.
    pub legend: Option<String>,
}

/// `output` begins with the program's answer to `case`.
pub fn draw(setup: &Setup, case: &Case, output: Option<&[u8]>) -> Pictures {
    let (format, mut solver) = (&setup.format, Solver::new());
    let blank = Picture::asking(case, format.question(), SPOTS);
    let mut ours = blank.clone();
    let title = if setup.reference.is_some() {
        "the map".into()
    } else if format.is_plain() {
        // Waves would only crowd the route.
        let route = solver.route(case.query().unlimited(), format.wording().order());
        route.inspect(|&route| ours.add_route(case, route)).map_or("there is no route".into(), |route| {
            format!("a shortest route, {}", counted(route.steps(), "step"))
        })
    } else {
        ours.add_answer(case, format.wording().order(), &mut solver)
    };
    let mut columns = vec![column(&title, &ours)];
    if let Some(output) = output.filter(|_| format.question() == Question::Route)
        && let Ok(mut checker) = Checker::new(format)
    {
        let route = Route::new(case.start, checker.printed_route(case, output));
        columns.extend((!route.is_empty()).then(|| attempt(format, case, route, blank)));
    }
    let legend = match ours.scale() {
        _ if !format.is_plain() => Some(ours.legend()),
        (1, 1) => None,
        (rows, cols) => Some(format!("scaled down: a spot is {rows} x {cols} cells")),
    };
    Pictures { columns, legend }
}

fn column(title: &str, picture: &Picture) -> Vec<String> {
    let padding = " ".repeat(WIDTH.saturating_sub(picture.lines(false)[0].len()));
    let lines = picture.lines(wants_colour()).into_iter().map(|line| line + &padding);
    [format!("{title}: ")].into_iter().chain(lines).collect()
}

fn attempt(format: &Format, case: &Case, route: Route, mut picture: Picture) -> Vec<String> {
    let bad_step = first_bad_step(format, case, route);
    picture.add_attempt(case, route, bad_step);
    let title =
        bad_step.map_or("the printed route".into(), |step| format!("the printed route, X at step {step}"));
    column(&title, &picture)
}

/// The first step after which the route cannot be a right one, where the rules let a cell alone show that.
fn first_bad_step(format: &Format, case: &Case, theirs: Route) -> Option<usize> {
    let (query, mut solver, wording) = (case.query().unlimited(), Solver::new(), format.wording());
    let (twist, cells): (_, Vec<Cell>) = (case.rules.twist(), theirs.cells().collect());
    let mut burns_at = HashMap::new();
    solver.burning(query.within(theirs.len() as i64), |cell, time| burns_at.extend([(cell, time)]));
    let ours = solver.route(query, wording.order()).map(|route| route.to_vec());
    let is_legal = |step: usize| {
        let may_break = matches!(twist, Twist::Breaks(_)) && case.grid.contains(cells[step]);
        (may_break || case.grid.is_open(cells[step]))
            && burns_at.get(&cells[step]).is_none_or(|&time| step < time)
    };
    let steps: Vec<usize> = (1..=theirs.len()).take_while(|&step| is_legal(step)).collect();
    // Once a route has lost a step it never gains it back, so the good steps come first.
    let good = steps.partition_point(|&step| match (&ours, wording.accept()) {
        (Some(ours), Accept::First) => ours.starts_with(&theirs[..step]),
        (Some(ours), Accept::Best) if twist == Twist::None => {
            solver.distance(query.starting_at(cells[step])).is_some_and(|left| step + left == ours.len())
        }
        _ => true,
    });
    (good < theirs.len()).then_some(good + 1)
}
