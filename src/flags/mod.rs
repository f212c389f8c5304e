//! From flags to a [`Format`]: the default preset, then the named one, then the user's own flags.

#[allow(missing_docs, reason = "public only for rescue-gen")]
pub mod args;
mod conflicts;
mod presets;
pub mod words;

pub use args::UsageError;
pub use presets::{PRESETS, Preset};

use crate::text::quote;
use crate::{DEFAULT_ORDER, Format, Framing, MAX_SIDE, NO_LIMIT, Order, Piece, Rules, Word};
use args::Args;
use std::ffi::OsString;
use std::ops::RangeInclusive;

/// Every flag that describes a format.
#[rustfmt::skip]
pub const FORMAT_FLAGS: &[&str] = &[
    "--format", "--framing", "--header", "--footer", "--open", "--wall", "--start", "--goal",
    "--base", "--limit", "--found", "--failed", "--point", "--join", "--answer", "--order",
    "--spaced", "--packed", "--min-side", "--max-side", "--max-cases", "--min-limit",
    "--max-limit", "--promise",
];

impl Preset {
    pub(crate) fn named(name: &[u8]) -> Result<&'static Preset, UsageError> {
        let unknown = || format!("no format is called {}; `rescue formats` lists them", quote(name));
        PRESETS.iter().find(|preset| preset.name.as_bytes() == name).ok_or_else(|| UsageError(unknown()))
    }
}

impl Default for Format {
    /// The `rescue` preset.
    fn default() -> Format {
        Format::from_args(&Args::default()).expect("the default preset is valid")
    }
}

impl Format {
    /// The format that these command-line flags describe.
    ///
    /// ```
    /// let format = rescue::Format::from_flags(["--format", "cses-1193", "--wall=X"])?;
    /// assert_eq!((format.start, format.wall), (Some(b'A'), b"X".to_vec()));
    /// # Ok::<(), rescue::UsageError>(())
    /// ```
    ///
    /// # Errors
    /// If a flag is unknown, has a bad value or contradicts another.
    pub fn from_flags(flags: impl IntoIterator<Item = impl Into<OsString>>) -> Result<Format, UsageError> {
        Args::parse(flags, &[FORMAT_FLAGS])?.format(0)
    }

    fn from_args(args: &Args) -> Result<Format, UsageError> {
        let mut format = Format {
            framing: Framing::Any,
            header: Vec::new(),
            footer: Vec::new(),
            open: Vec::new(),
            wall: Vec::new(),
            start: None,
            goal: None,
            base: 0,
            limit: NO_LIMIT,
            found: Vec::new(),
            failed: Vec::new(),
            point: Vec::new(),
            join: String::new(),
            order: DEFAULT_ORDER,
            rules: Rules::default(),
        };
        let named = args.get("--format").map(|name| Preset::named(name.as_encoded_bytes())).transpose()?;
        for preset in [&PRESETS[0]].into_iter().chain(named) {
            format.apply(&Args::parse(preset.words(), &[FORMAT_FLAGS])?)?;
        }
        format.apply(args)?;
        conflicts::check(&format, args).map_err(UsageError)?;
        Ok(format)
    }

    /// If not, only a blank line or the end of the input can end a map.
    pub(crate) fn states_height(&self) -> bool {
        self.has(Word::Rows) || self.has(Word::Size)
    }

    /// Whether the start is always the top-left corner, and the goal the bottom-right one.
    pub fn corner_ends(&self) -> [bool; 2] {
        let start = self.start.is_none() && !self.has(Word::StartRow);
        [start, self.goal.is_none() && !self.has(Word::GoalRow)]
    }

    fn apply(&mut self, args: &Args) -> Result<(), UsageError> {
        const LAYOUT: &str = "words from: rows cols size limit r1 c1 r2 c2 _";
        const SYMBOLS: &str = "one or more printable ASCII characters";
        const SYMBOL: &str = "one printable ASCII character, or ''";
        set(&mut self.framing, args.read("--framing", "one, count, eof, zeros or any", framing)?);
        set(&mut self.header, args.read("--header", LAYOUT, words::layout)?);
        set(&mut self.footer, args.read("--footer", LAYOUT, words::layout)?);
        set(&mut self.open, args.read("--open", SYMBOLS, symbols)?);
        set(&mut self.wall, args.read("--wall", SYMBOLS, symbols)?);
        set(&mut self.start, args.read("--start", SYMBOL, mark)?);
        set(&mut self.goal, args.read("--goal", SYMBOL, mark)?);
        set(&mut self.base, args.number("--base", 0, 1)?);
        set(&mut self.limit, args.number("--limit", i64::MIN, i64::MAX)?);
        if let Some((found, failed)) = args.read("--answer", "verdict, distance, moves or path", answer)? {
            (self.found, self.failed) = (answer_line(found), answer_line(failed));
        }
        set(&mut self.found, args.read("--found", "text", |text| Some(answer_line(text)))?);
        set(&mut self.failed, args.read("--failed", "text", |text| Some(answer_line(text)))?);
        set(&mut self.point, args.read("--point", "text", |text| Some(words::template(text)))?);
        set(&mut self.join, args.read("--join", "text", |text| Some(words::with_newlines(text)))?);
        set(&mut self.order, args.read("--order", "the letters D, R, U and L, once each", order)?);
        self.rules.apply(args)
    }
}

impl Rules {
    fn apply(&mut self, args: &Args) -> Result<(), UsageError> {
        self.exact_route |= args.has("--order");
        self.spaced = (self.spaced || args.has("--spaced")) && !args.has("--packed");
        let wanted = format!("a number from 1 to {MAX_SIDE}, or two as ROWSxCOLS");
        set(&mut self.min_sides, args.read("--min-side", &wanted, sides)?);
        self.max_sides = args.read("--max-side", &wanted, sides)?.or(self.max_sides);
        self.max_cases = args.number("--max-cases", 1, u64::MAX)?.or(self.max_cases);
        set(&mut self.min_limit, args.number("--min-limit", i64::MIN + 1, i64::MAX)?);
        set(&mut self.max_limit, args.number("--max-limit", i64::MIN + 1, i64::MAX)?);
        let wanted = format!("a list from: {}", PROMISES.join(","));
        if let Some(promised) = args.read("--promise", &wanted, promises)? {
            [self.reachable, self.unique, self.walled, self.distinct, self.one_route] = promised;
        }
        Ok(())
    }

    /// The heights that a map may have, and the widths.
    pub fn sides(&self) -> [RangeInclusive<usize>; 2] {
        [0, 1].map(|axis| self.min_sides[axis]..=self.max_sides.map_or(MAX_SIDE, |most| most[axis]))
    }
}

fn set<T>(field: &mut T, value: Option<T>) {
    if let Some(value) = value {
        *field = value;
    }
}

fn framing(name: &str) -> Option<Framing> {
    Some(match name {
        "one" => Framing::One,
        "count" => Framing::Count,
        "eof" => Framing::Eof,
        "zeros" => Framing::Zeros,
        "any" => Framing::Any,
        _ => return None,
    })
}

fn symbols(text: &str) -> Option<Vec<u8>> {
    (!text.is_empty() && text.bytes().all(|byte| matches!(byte, b' '..=b'~'))).then(|| text.into())
}

fn mark(text: &str) -> Option<Option<u8>> {
    match *text.as_bytes() {
        [] => Some(None),
        [symbol @ b'!'..=b'~'] => Some(Some(symbol)),
        _ => None,
    }
}

fn answer(kind: &str) -> Option<(&'static str, &'static str)> {
    Some(match kind {
        "verdict" => ("YES", "NO"),
        "distance" => ("{steps}", "-1"),
        "moves" => ("{steps}\n{moves}", "-1"),
        "path" => ("{steps}\n{path}", "-1"),
        _ => return None,
    })
}

fn answer_line(text: &str) -> Vec<Piece> {
    words::template(&format!("{text}\n"))
}

fn order(letters: &str) -> Option<Order> {
    let letters = letters.to_ascii_uppercase();
    let mut order = DEFAULT_ORDER;
    let is_complete =
        letters.len() == 4 && order.iter().all(|&towards| letters.contains(towards as u8 as char));
    order.sort_by_key(|&towards| letters.find(towards as u8 as char));
    is_complete.then_some(order)
}

fn sides(text: &str) -> Option<[usize; 2]> {
    let side = |text: &str| text.parse().ok().filter(|side| (1..=MAX_SIDE).contains(side));
    let (rows, cols) = text.split_once('x').unwrap_or((text, text));
    Some([side(rows)?, side(cols)?])
}

const PROMISES: [&str; 5] = ["reachable", "unique", "walled", "distinct", "one-route"];

fn promises(list: &str) -> Option<[bool; PROMISES.len()]> {
    let mut promised = [false; PROMISES.len()];
    for name in list.split([',', ' ']).filter(|name| !name.is_empty()) {
        promised[PROMISES.iter().position(|&known| known == name)?] = true;
    }
    Some(promised)
}
