//! The line that lists the walker's moves.

use crate::map::cell::{Move, Moves};
use crate::problem::format::Format;
use crate::tools::bundle::code::Code;
use crate::tools::bundle::syntax::plus;

/// The walker's moves, in order of preference.
fn moves(format: &Format) -> Vec<Move> {
    let rules = format.rules();
    let mut moves = if rules.moves() == Moves::Four {
        format.wording().order().to_vec()
    } else {
        rules.moves().list().to_vec()
    };
    if format.layout().is_layered() && !rules.has_lifts() {
        moves.extend([Move::NextLayer, Move::PreviousLayer]);
    }
    moves
}

/// An array of offsets, whose fixed length lets the compiler unroll the loop over it.
pub fn define(code: &mut Code, format: &Format) {
    let offset = |towards: &Move| match towards.leap() {
        (0, 0, cols) => cols.to_string(),
        (0, rows, cols) => plus(&times(rows, "down"), cols),
        (layers, ..) => times(layers, "deeper"),
    };
    let offsets: Vec<String> = moves(format).iter().map(offset).collect();
    code.add("let down = width as isize;");
    code.define("deeper", "let deeper = height as isize * down;");
    if format.rules().moves() == Moves::Knight {
        let lines: Vec<String> = offsets.chunks(4).map(|four| four.join(", ")).collect();
        code.add(format!("let moves = [\n{},\n];", lines.join(",\n")));
    } else {
        code.add(format!("let moves = [{}];", offsets.join(", ")));
    }
}

fn times(count: isize, value: &str) -> String {
    match count {
        1 => value.into(),
        -1 => format!("-{value}"),
        _ => format!("{count} * {value}"),
    }
}
