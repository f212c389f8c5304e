//! A case as a picture: its map in its own symbols, with the distances and a route laid over it.
//!
//! ```text
//! viewport (where cells go) -> picture (what each pixel holds) -> text or svg, with a legend
//!                                 ^ answer (what the solver finds), levels (its numbers)
//! ```

mod answer;
mod legend;
mod levels;
pub mod picture;
mod pixel;
pub mod svg;
pub mod text;
pub mod viewport;

use crate::map::query::Case;
use crate::problem::format::Format;
use crate::search::solver::Solver;
use crate::tools::check::checker::Checker;
use picture::Picture;
use viewport::{Crop, Viewport};

/// The right answer to `case`, and then the route that `output` begins with, if it begins with one.
pub fn pictures(format: &Format, case: &Case, viewport: Viewport, output: Option<&[u8]>) -> Vec<Picture> {
    let mut pictures = vec![Picture::of_case(format, case, viewport)];
    pictures[0].add_ends(case.query());
    if let Some(printed) = output.and_then(|output| Checker::new(format).ok()?.printed_route(case, output)) {
        let mark = printed.bad_step().map_or(String::new(), |step| format!(", X at step {step}"));
        pictures.push(Picture { title: format!("the printed route{mark}"), ..pictures[0].clone() });
        pictures[1].add_attempt(case, printed.route(), printed.bad_step());
    }
    let answer = pictures[0].add_answer(case, format.wording().order(), &mut Solver::new());
    pictures[0].title = if output.is_some() { format!("the right answer, {answer}") } else { answer };
    pictures
}

/// A failing case for a terminal. `output` begins with the program's answer to it.
pub fn draw_failure(format: &Format, case: &Case, output: &[u8], in_colour: bool) -> String {
    let viewport = Viewport::for_text(&case.grid, Crop::WHOLE, 2);
    text::page(&pictures(format, case, viewport, Some(output)), in_colour)
}

/// Only a map, for a problem whose question and rules may not be the format's.
pub fn draw_map(format: &Format, case: &Case, in_colour: bool) -> String {
    let picture = Picture::of_case(format, case, Viewport::for_text(&case.grid, Crop::WHOLE, 1));
    let lines = ["the map:".into()].into_iter().chain(picture.lines(in_colour));
    text::joined(lines.chain(legend::scale(&picture, text::SHADING)))
}
