//! Draws the failing case under its rules: the right answer, and beside it the route that was printed.

use super::setup::Setup;
use rescue::cli::{counted, wants_colour};
use rescue::{Case, Checker, Picture, PrintedRoute, Solver};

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
    if let Some(output) = output
        && let Ok(mut checker) = Checker::new(format)
        && let Some(printed) = checker.printed_route(case, output)
    {
        columns.push(attempt(case, &printed, blank));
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

fn attempt(case: &Case, printed: &PrintedRoute, mut picture: Picture) -> Vec<String> {
    let bad_step = printed.bad_step();
    picture.add_attempt(case, printed.route(), bad_step);
    let title =
        bad_step.map_or("the printed route".into(), |step| format!("the printed route, X at step {step}"));
    column(&title, &picture)
}
