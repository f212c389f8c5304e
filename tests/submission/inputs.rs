//! Random inputs for any format, as a judge may send them, and the library's verdict on a program's answers.

use crate::common::{Rng, answers, run};
use crate::problems::Flags;
use rand::RngExt;
use rand::seq::IndexedRandom;
use rescue::{End, Format, Framing, Place, Square, Token, Word};
use std::mem::discriminant;

/// Runs `program` on random inputs, each in several layouts, and compares its answers with the library's.
/// Returns the inputs.
pub fn compare(rng: &mut Rng, flags: &Flags, program: &str, args: &[&str]) -> Vec<String> {
    let format = Format::from_flags(flags).unwrap();
    // One case a file takes more files, so each of them is sent in one of the four guises.
    let (files, stride) = match format.layout().framing() {
        Framing::One if format.rules().count() > 0 => (40, 4),
        Framing::One => (8, 4),
        _ => (2, 1),
    };
    let mut inputs = Vec::new();
    for file in 0..files {
        let input = Input::random(rng, &format, file % 2 == 0);
        let clean = input.text("\n", |line| line.usual_gap().into());
        let (expected, error) = answers(&format, clean.as_bytes());
        assert_eq!(error, None, "{flags:?}\n{clean}");
        let guises = input.guises(rng, &format);
        for text in guises.iter().skip(file % stride).step_by(stride) {
            let ran = run(program, args, text);
            assert!(
                ran.code == 0 && ran.stdout == expected,
                "{flags:?} {args:?}\n{text:?}\n{ran:?}\nexpected {expected:?}"
            );
        }
        inputs.push(clean);
    }
    inputs
}

enum Line {
    Numbers(Vec<String>),
    Row(Vec<String>),
}

impl Line {
    fn usual_gap(&self) -> &'static str {
        if matches!(self, Line::Numbers(_)) { " " } else { "" }
    }
}

struct Input {
    lines: Vec<Line>,
    /// Whether its end is known without the end of the file.
    is_closed: bool,
}

impl Input {
    /// `counts` decides whether `--framing any` gets a count.
    fn random(rng: &mut Rng, format: &Format, counts: bool) -> Input {
        let (layout, framing) = (format.layout(), format.layout().framing());
        let cases = match framing {
            Framing::One => 1,
            _ if format.rules().count() > 1 => 75,
            _ => 25,
        };
        let is_counted = layout.takes_count() && (counts || framing == Framing::Count);
        let mut lines = Vec::from_iter(is_counted.then(|| Line::Numbers(vec![cases.to_string()])));
        (0..cases).for_each(|_| lines.extend(random_case(rng, format)));
        if framing == Framing::Zeros {
            lines.extend(numbers(layout.header(), |_| "0".into()));
        }
        let is_one_sized = framing == Framing::One && layout.states_height();
        Input { lines, is_closed: is_counted || is_one_sized || framing == Framing::Zeros }
    }

    fn text(&self, line_end: &str, mut gap: impl FnMut(&Line) -> String) -> String {
        let mut text = String::new();
        for line @ (Line::Numbers(words) | Line::Row(words)) in &self.lines {
            for (index, word) in words.iter().enumerate() {
                text += &(if index > 0 { gap(line) } else { String::new() } + word);
            }
            text += line_end;
        }
        text
    }

    /// Clean but for what follows; with CRLF; without the final newline; and with odd white space.
    fn guises(&self, rng: &mut Rng, format: &Format) -> [String; 4] {
        let clean = self.text("\n", |line| line.usual_gap().into());
        let junk = if self.is_closed { "3 3 3\nthat is all\n" } else { "\n\n" };
        let has_blank = format.legend().entries().iter().any(|entry| entry.0.as_byte() == Some(b' '));
        let layout = format.layout();
        let is_free = layout.states_height() && layout.states_width() && !has_blank;
        let odd = self.text(if has_blank { "\t\n" } else { " \t\n" }, |line| {
            let gaps: &[&str] = match line {
                Line::Numbers(_) => &[" ", "\t", "   "],
                Line::Row(_) if is_free => &["", "", " ", "\t ", "\n", "\r\n\x0c"],
                Line::Row(_) if has_blank => &[""],
                Line::Row(_) => &["", " ", "\t "],
            };
            gaps.choose(rng).unwrap().to_string()
        });
        let crlf = self.text("\r\n", |line| line.usual_gap().into());
        [clean.clone() + junk, crlf, clean.trim_end_matches('\n').into(), format!("\n\n{odd}")]
    }
}

fn numbers(lines: &[Vec<Token>], mut value: impl FnMut(Word) -> String) -> Vec<Line> {
    let mut word = |token: &Token| match token {
        Token::Number(word) => value(*word),
        Token::Literal(text) => text.clone(),
    };
    lines.iter().map(|line| Line::Numbers(line.iter().map(&mut word).collect())).collect()
}

fn random_case(rng: &mut Rng, format: &Format) -> Vec<Line> {
    let layout = format.layout();
    let has_many_states = format.rules().keys() > 0 || format.rules().count() > 1;
    let most = *if has_many_states { [3, 6, 9, 12] } else { [3, 6, 12, 40] }.choose(rng).unwrap();
    // The ends need two cells, and fixed ones two rows and columns. Lone rows without a header are ambiguous.
    let may_be_thin =
        layout.states_height() && !layout.is_square() && !matches!(format.place(End::Start), Place::Fixed(_));
    let least = if may_be_thin { 1 } else { 2 };
    let rows = rng.random_range(least..=most);
    let cols =
        if layout.is_square() { rows } else { rng.random_range(if rows > 1 { least } else { 2 }..=most) };
    let layers = layout.fixed_layers().unwrap_or_else(|| rng.random_range(1..=3));
    let cells = random_cells(rng, format, layers * rows * cols);
    let mut value = |word: Word| match word {
        Word::Rows | Word::Size => rows.to_string(),
        Word::Cols => cols.to_string(),
        Word::Layers => layers.to_string(),
        Word::StartRow | Word::GoalRow => (layout.base() + rng.random_range(0..rows)).to_string(),
        Word::StartCol | Word::GoalCol => (layout.base() + rng.random_range(0..cols)).to_string(),
        Word::Breaks => ["0", "1", "3", "99999999999"].choose(rng).unwrap().to_string(),
        _ if rng.random_bool(0.5) => rng.random_range(-1..(rows + cols) as i64).to_string(),
        _ => ["+5000", "4294967296", "99999999999999999999999", "-99999999999999999999999"]
            .choose(rng)
            .unwrap()
            .to_string(),
    };
    let mut lines = numbers(layout.header(), &mut value);
    for layer in cells.chunks(rows * cols).filter(|_| layout.has_map()) {
        lines.extend(layer.chunks(cols).map(|row| Line::Row(row.to_vec())));
        lines.extend((!layout.states_height()).then(|| Line::Row(Vec::new())));
    }
    lines.extend(numbers(layout.footer(), &mut value));
    lines
}

/// How common this kind of square may be in a map, where open ground counts 1.
fn shares(square: Square) -> &'static [f64] {
    match square {
        Square::Open(_) => &[1.0],
        Square::Wall => &[0.0, 0.3, 0.8],
        Square::Door(_) => &[0.1, 0.5, 1.0],
        Square::Key(_) | Square::Portal(_) | Square::Lift => &[0.03, 0.1, 0.3],
        Square::Fire => &[0.0, 0.02, 0.05],
        _ => &[0.0, 0.02, 0.2],
    }
}

fn random_cells(rng: &mut Rng, format: &Format, count: usize) -> Vec<String> {
    let legend = format.legend();
    let common: Vec<_> = legend.entries().iter().filter(|entry| entry.1.end().is_none()).collect();
    let kinds_of_key = usize::from(format.rules().keys()).min(*[1, 2, 3, 10].choose(rng).unwrap());
    let mut symbols_by_kind: Vec<(Vec<String>, f64)> = Vec::new();
    for kind in common.chunk_by(|one, next| discriminant(&one.1.square()) == discriminant(&next.1.square())) {
        // With only a few of many symbols, a door meets its key and a portal its twin.
        let first = rng.random_range(0..kind.len());
        let symbols = match kind[0].1.square() {
            Square::Key(_) | Square::Door(_) => &kind[kind.len() - kinds_of_key..],
            Square::Portal(_) => &kind[first..kind.len().min(first + 3)],
            _ => kind,
        };
        let share = *shares(kind[0].1.square()).choose(rng).unwrap();
        symbols_by_kind.push((symbols.iter().map(|entry| entry.0.to_string()).collect(), share));
    }
    let mut draw = || {
        let (symbols, _) = symbols_by_kind.choose_weighted(rng, |kind| kind.1).unwrap();
        symbols.choose(rng).unwrap().clone()
    };
    let mut cells: Vec<String> = (0..count).map(|_| draw()).collect();
    for (end, place) in [End::Start, End::Goal].into_iter().zip(rand::seq::index::sample(rng, count, 2)) {
        if let Some((symbol, _)) = legend.symbol_of_end(end) {
            cells[place] = symbol.to_string();
        }
    }
    cells
}
