//! The flags that may mend a fault.
//!
//! Almost any text can be made to read, by calling its punctuation walls. So a symbol is offered only in
//! the role that it usually has.

use crate::map::legend::{End, Legend};
use crate::map::square::Square;
use crate::problem::format::Format;
use crate::problem::layout::{Framing, Token, as_flag_value};
use crate::problem::word::Word;
use crate::read::blanks::is_blank;
use crate::read::error::BadInput;
use crate::read::fault::Fault;
use crate::read::hints::trial::{Refusal, Sample};

const STARTS: &[u8] = b"SA@";
const GOALS: &[u8] = b"PEGTBDFX$";
const WALLS: &[u8] = b"#*X%W";
/// Walls only in a drawing that has `+-`. Elsewhere they may well be separators.
const DRAWN_WALLS: &[u8] = b"+-|";
/// Where a count and a header are looked for.
const FIRST_LINES: usize = 16;
const HEADERS: [&str; 5] = ["size", "rows cols", "cols rows", "rows cols limit", "cols rows limit"];

#[derive(Clone)]
pub struct Remedy {
    pub flag: &'static str,
    pub value: String,
    pub reason: String,
}

impl Remedy {
    fn new(flag: &'static str, value: impl Into<String>, reason: impl Into<String>) -> Remedy {
        Remedy { flag, value: value.into(), reason: reason.into() }
    }

    fn is_of_end(&self) -> bool {
        matches!(self.flag, "--start" | "--goal")
    }

    pub fn takes_corner(&self) -> bool {
        self.is_of_end() && self.value.is_empty()
    }
}

/// What may mend `refusal`, which came after the remedies `taken`. The likelier come first.
pub fn remedies(sample: &Sample, refusal: &Refusal, taken: &[Remedy]) -> Vec<Remedy> {
    let bad = &*refusal.bad;
    let mut remedies = Vec::from_iter(framing(sample, bad));
    remedies.extend(symbols(sample, bad, taken));
    if refusal.good_cases == 0 || matches!(bad.fault, Fault::RowLength { row: 0, .. }) {
        remedies.extend(matrix(&bad.format, taken));
        remedies.extend(headers(sample, &bad.format));
    }
    remedies.extend(ends(bad, taken));
    // Only the walls grow. Any other flag is given once, so that the search cannot go in circles.
    remedies
        .retain(|remedy| remedy.flag == "--wall" || taken.iter().all(|earlier| earlier.flag != remedy.flag));
    remedies
}

/// How many words each of the first lines that begin with a digit has.
fn numeric_lines(sample: &Sample) -> Vec<usize> {
    let words = |line: &[u8]| {
        let text = String::from_utf8_lossy(line);
        let parts =
            |next: char| next.is_whitespace() || next == '\u{feff}' || u8::try_from(next).is_ok_and(is_blank);
        let mut words = text.split(parts).filter(|word| !word.is_empty()).peekable();
        words.peek()?.starts_with(|first: char| first.is_ascii_digit()).then(|| words.count())
    };
    sample.lines().take(FIRST_LINES).filter_map(words).take(2).collect()
}

fn framing(sample: &Sample, bad: &BadInput) -> Option<Remedy> {
    let (layout, begins_with_count) = (bad.format.layout(), numeric_lines(sample).first() == Some(&1));
    let (value, reason) = match (layout.framing(), bad.fault) {
        _ if begins_with_count && !layout.takes_count() => {
            ("count", "the first line looks like the number of cases")
        }
        (Framing::Count, _) if !begins_with_count => ("eof", "the number of cases seems to be left out"),
        (Framing::One, Fault::Surplus { .. }) => ("eof", "there seem to be several cases"),
        (Framing::Any | Framing::Eof, Fault::OneRowMaps | Fault::MissingMark(_))
            if !layout.states_height() =>
        {
            ("one", "the blank lines seem to lie inside one map")
        }
        _ => return None,
    };
    Some(Remedy::new("--framing", value, reason))
}

/// Only in place of the default symbols, since the user's own flags would override the preset's.
fn matrix(format: &Format, taken: &[Remedy]) -> Option<Remedy> {
    let usual = Format::default();
    let is_usual = format.legend() == usual.legend() && format.layout().header() == usual.layout().header();
    let is_bare = format.legend() == usual.legend() && format.layout().header().is_empty();
    (taken.is_empty() && (is_usual || is_bare))
        .then(|| Remedy::new("--format", "matrix", "this looks like a 0/1 matrix"))
}

fn headers(sample: &Sample, format: &Format) -> Vec<Remedy> {
    let swap = |token: &Token| match token {
        Token::Number(Word::Rows) => Token::Number(Word::Cols),
        Token::Number(Word::Cols) => Token::Number(Word::Rows),
        other => other.clone(),
    };
    let header = format.layout().header();
    let swapped: Vec<Vec<Token>> = header.iter().map(|line| line.iter().map(swap).collect()).collect();
    let mut remedies = vec![
        Remedy::new("--header", as_flag_value(&swapped), "rows and columns look swapped"),
        Remedy::new("--header", "", "there seems to be no header"),
    ];
    let lengths = numeric_lines(sample);
    let others = HEADERS.into_iter().filter(|other| lengths.contains(&other.split(' ').count()));
    remedies.extend(
        others.map(|other| Remedy::new("--header", other, format!("the header looks like '{other}'"))),
    );
    remedies.retain(|remedy| remedy.value != as_flag_value(header));
    remedies
}

fn symbols(sample: &Sample, bad: &BadInput, taken: &[Remedy]) -> Vec<Remedy> {
    let (legend, has_new_walls) = (bad.format.legend(), taken.iter().any(|remedy| remedy.flag == "--wall"));
    match (bad.fault, &bad.excerpt[..]) {
        (Fault::UnknownNumber, [b'-', b'1', ..]) if !has_new_walls => {
            vec![Remedy::new("--wall", "-1", "-1 looks like a wall")]
        }
        (Fault::UnknownSymbol, &[byte, ..]) if !legend.has(b'0') => {
            roles(sample, legend, byte, has_new_walls)
        }
        (Fault::RowLength { .. }, _) if has_blank_floor(sample, legend) => {
            vec![Remedy::new("--open", " ", "blanks look like open cells")]
        }
        _ => Vec::new(),
    }
}

/// What `byte` may stand for.
fn roles(sample: &Sample, legend: &Legend, byte: u8, has_new_walls: bool) -> Vec<Remedy> {
    let (symbol, is_among) =
        (char::from(byte), |symbols: &[u8]| symbols.contains(&byte.to_ascii_uppercase()));
    let role = |flag, name: &str| Remedy::new(flag, symbol, format!("'{symbol}' looks like {name}"));
    let mut remedies = Vec::new();
    remedies.extend(is_among(STARTS).then(|| role("--start", "the start")));
    remedies.extend(is_among(GOALS).then(|| role("--goal", "the goal")));
    remedies.extend(is_among(b".").then(|| role("--open", "an open cell")));
    if is_among(WALLS) || (is_among(DRAWN_WALLS) && sample.contains(b"+-")) {
        let walls = legend.entries().iter().filter(|entry| entry.1.square() == Square::Wall);
        let walls = format!("{}{symbol}", walls.map(|entry| entry.0.to_string()).collect::<String>());
        remedies.extend((!has_new_walls).then(|| role("--wall", "a wall")));
        remedies.push(Remedy::new("--wall", &walls, format!("each of '{walls}' looks like a wall")));
    }
    remedies
}

/// Whether some cells touch and others have blanks between them, which are then no separators.
fn has_blank_floor(sample: &Sample, legend: &Legend) -> bool {
    let has_pair = |line: &[u8], is_second: &dyn Fn(u8) -> bool| {
        line.trim_ascii().windows(2).any(|pair| legend.has(pair[0]) && is_second(pair[1]))
    };
    sample.lines().any(|line| has_pair(line, &|byte| legend.has(byte)))
        && sample.lines().any(|line| has_pair(line, &|byte| byte == b' '))
}

fn ends(bad: &BadInput, taken: &[Remedy]) -> Option<Remedy> {
    let base = bad.format.layout().base();
    match bad.fault {
        // If one end has another symbol, the other one surely has too.
        Fault::MissingMark(_) if taken.iter().any(|remedy| remedy.is_of_end() && !remedy.takes_corner()) => {
            None
        }
        Fault::MissingMark(symbol) if bad.format.place(End::Start).symbol() == Some(symbol) => {
            Some(Remedy::new("--start", "", "the start may be the top-left corner"))
        }
        Fault::MissingMark(_) => Some(Remedy::new("--goal", "", "the goal may be the bottom-right corner")),
        Fault::OutOfRange(Some(Word::StartRow | Word::StartCol | Word::GoalRow | Word::GoalCol), _)
        | Fault::EndOffMap(_) => {
            let other = (1 - base).to_string();
            Some(Remedy::new("--base", &other, format!("rows and columns seem to count from {other}")))
        }
        _ => None,
    }
}
