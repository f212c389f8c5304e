//! Refuses a format whose output could be read in more than one way.

use crate::map::legend::End;
use crate::problem::format::Format;
use crate::problem::layout::Framing;
use crate::problem::wording::{Accept, Piece, Wording};
use crate::tools::check::replay::has_free_cells;
use crate::tools::check::route_text::Notation;

/// Says why an output in `format` cannot be read with certainty, if it cannot.
pub fn ambiguity(format: &Format) -> Option<&'static str> {
    let wording = format.wording();
    let found = wording.found();
    let route = found.iter().position(|piece| Notation::of(piece).is_some())?;
    let (point, step) = (wording.point(), path_step(wording));
    let spell_out = |piece: &Piece| match piece {
        Piece::Path => [point, &step].concat(),
        other => vec![other.clone()],
    };
    let pieces: Vec<Piece> = found.iter().flat_map(spell_out).collect();
    let is_complete = point.contains(&Piece::Row) && point.contains(&Piece::Col);
    let is_coordinate = |piece: &Piece| matches!(piece, Piece::Row | Piece::Col);
    let is_length = |piece: &Piece| matches!(piece, Piece::Steps | Piece::Cells);
    let may_pass_a_goal = match wording.accept() {
        Accept::First => false,
        Accept::Best => has_free_cells(format),
        Accept::Any => has_free_cells(format) || !found[..route].iter().any(is_length),
    };
    if (found.contains(&Piece::Path) && !is_complete) || digit_may_follow(&pieces, is_coordinate) {
        Some("--point cannot be read back: it needs {r} and {c}, and no digit may follow either")
    } else if wording.accept() == Accept::Any && digit_may_follow(&pieces, is_length) {
        Some("--found cannot be read back under --accept any: no digit may follow {steps} or {cells}")
    } else if may_pass_a_goal && format.layout().framing() != Framing::One && step_may_follow(format, route) {
        Some(
            "the output cannot be split into cases: a route may go on past its goal, and what follows it \
             looks like another step. Put a word such as END after the route in --found, or use --framing one",
        )
    } else {
        None
    }
}

/// What one more step adds to `{path}`.
fn path_step(wording: &Wording) -> Vec<Piece> {
    let join = (!wording.join().is_empty()).then(|| Piece::Text(wording.join().into()));
    [join.as_slice(), wording.point()].concat()
}

/// A number's end shows only if no digit follows it. `{moves}` may be empty, and so separates nothing.
fn digit_may_follow(pieces: &[Piece], is_number: impl Fn(&Piece) -> bool) -> bool {
    let begins_with_digit = |piece: &Piece| match piece {
        Piece::Text(text) => text.starts_with(|first: char| first.is_ascii_digit()),
        _ => true,
    };
    let pieces: Vec<&Piece> = pieces.iter().filter(|&piece| *piece != Piece::Moves).collect();
    pieces.windows(2).any(|pair| is_number(pair[0]) && begins_with_digit(pair[1]))
}

/// Whether the text after the route, which is the piece at index `route` of `--found`, can begin as one
/// more step would. That text is the rest of the answer, and then the next answer.
fn step_may_follow(format: &Format, route: usize) -> bool {
    let wording = format.wording();
    let (so_far, rest) = wording.found().split_at(route + 1);
    let step =
        if so_far[route] == Piece::Moves { "D".into() } else { sample(wording, &path_step(wording), "") };
    let may_be_empty = [End::Start, End::Goal].iter().any(|&end| format.place(end).symbol().is_none());
    let routes: &[&str] = if may_be_empty { &["D", ""] } else { &["D"] };
    let samples = |pieces| routes.iter().map(move |moves| sample(wording, pieces, moves));
    let next_answers = samples(wording.found()).chain(samples(wording.failed()));
    let next_answers: Vec<String> = next_answers.filter(|answer| !answer.trim().is_empty()).collect();
    samples(so_far).zip(samples(rest)).any(|(so_far, rest)| {
        let going_on = pattern(&format!("{so_far}{step}"));
        let mut ended = next_answers.iter().map(|next| pattern(&format!("{so_far}{rest}{next}")));
        ended.any(|ended| ended.starts_with(&going_on) || going_on.starts_with(&ended))
    })
}

/// The text of `pieces` with 0 for every number, one point for `{path}`, and `moves` for `{moves}`.
fn sample(wording: &Wording, pieces: &[Piece], moves: &str) -> String {
    let text_of = |piece: &Piece| match piece {
        Piece::Text(text) => text.clone(),
        Piece::Moves => moves.into(),
        Piece::Path => sample(wording, wording.point(), moves),
        _ => "0".into(),
    };
    pieces.iter().map(text_of).collect()
}

/// `text` with all numbers alike, all letters of moves alike, and all white space alike.
fn pattern(text: &str) -> String {
    let class = |symbol| match symbol {
        '0'..='9' => '0',
        'D' | 'R' | 'U' | 'L' => 'D',
        _ if char::is_whitespace(symbol) => ' ',
        _ => symbol,
    };
    let classes: String = text.trim_start().chars().map(class).collect();
    let mut symbols: Vec<char> = classes.replace("-0", "0").chars().collect();
    symbols.dedup_by(|next, last| next == last && matches!(last, '0' | ' '));
    symbols.into_iter().collect()
}
