//! A case as a picture: its map, how a search spreads over it, and a route.
//!
//! ```text
//! sheet (where cells go) -> picture (what each spot holds) -> text or svg, with a legend
//!                              ^ answer (what the question asks for)
//! ```

mod answer;
mod colours;
mod legend;
pub mod picture;
mod sheet;
mod spot;
mod svg;
mod text;

use crate::map::query::Case;
use crate::problem::format::Format;
use crate::search::solver::Solver;
use picture::Picture;

const TERMINAL_SPOTS: usize = 40;
const SVG_SPOTS: usize = 200;

/// The case numbered `number` for a terminal: a heading, the picture and its legend.
pub fn as_text(format: &Format, case: &Case, number: u64, in_colour: bool) -> String {
    let (picture, result) = answered(format, case, TERMINAL_SPOTS);
    let size = format!("{} x {}", case.grid.rows(), case.grid.cols());
    let mut text = match case.grid.layers() {
        1 => format!("case {number}, {size}: {result}\n"),
        layers => format!("case {number}, {layers} layers of {size}: {result}\n"),
    };
    for line in picture.lines(in_colour) {
        text += line.trim_end();
        text.push('\n');
    }
    text + &picture.legend() + "\n"
}

pub fn as_svg(format: &Format, case: &Case) -> String {
    answered(format, case, SVG_SPOTS).0.svg()
}

fn answered(format: &Format, case: &Case, spots: usize) -> (Picture, String) {
    let mut picture = Picture::asking(case, format.question(), spots);
    let result = picture.add_answer(case, format.wording().order(), &mut Solver::new());
    (picture, result)
}
