//! Collects the values of the format flags. A later flag overrides an earlier one. `conflicts` checks
//! afterwards that they agree.

use crate::map::cell::{Cell, Move, Moves};
use crate::map::grid::MAX_SIDE;
use crate::map::legend::{End, Symbol};
use crate::map::query::NO_LIMIT;
use crate::map::rules::{MAX_TURN_COST, Rule};
use crate::problem::args::{Args, UsageError};
use crate::problem::bounds::{Bounds, NumberRange, Promise};
use crate::problem::ends::{Place, coordinates};
use crate::problem::layout::{Framing, LayerGap, Layout};
use crate::problem::values;
use crate::problem::word::Word;
use crate::problem::wording::{Accept, Wording};

/// Every flag that describes a format.
#[rustfmt::skip]
pub const FORMAT_FLAGS: &[&str] = &[
    "--format",
    "--framing", "--header", "--footer", "--no-map", "--base", "--limit", "--strict", "--layers",
    "--spaced", "--packed", "--layer-gap",
    "--open", "--wall", "--start", "--starts", "--goal", "--goals", "--from", "--to",
    "--moves", "--lift", "--cost", "--breaks", "--fire", "--keys", "--doors", "--portals", "--turn", "--facing",
    "--answer", "--found", "--failed", "--point", "--join", "--blocked", "--unreached", "--order", "--accept",
    "--min-side", "--max-side", "--max-layers", "--max-breaks", "--min-limit", "--max-limit",
    "--max-cases", "--max-cells", "--max-region", "--count", "--blocked-ends", "--promise",
];

/// What each `--answer` makes `--found` and `--failed`.
const ANSWERS: [(&str, (&str, &str)); 7] = [
    ("verdict", ("YES", "NO")),
    ("distance", ("{steps}", "-1")),
    ("moves", ("{steps}\n{moves}", "-1")),
    ("path", ("{steps}\n{path}", "-1")),
    ("table", ("{table}", "-1")),
    ("reached", ("{reached}", "-1")),
    ("regions", ("{regions}", "-1")),
];

const SYMBOLS: &str = "printable ASCII characters";
const SYMBOL: &str = "one printable ASCII character";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Settings {
    pub layout: Layout,
    /// By token.
    pub header_ranges: Vec<NumberRange>,
    pub footer_ranges: Vec<NumberRange>,
    pub open: Vec<Symbol>,
    pub wall: Vec<Symbol>,
    pub start: Place,
    pub goal: Place,
    /// Whether a goal on the border is `exit`, which leaves out the starts.
    pub is_exit: bool,
    /// Counted from the base.
    pub from: Option<Cell>,
    pub to: Option<Cell>,
    pub moves: Moves,
    pub lifts: Vec<Symbol>,
    pub costs: Vec<(Symbol, u8)>,
    pub breaks: usize,
    pub fires: Vec<Symbol>,
    pub keys: Vec<Symbol>,
    pub doors: Vec<Symbol>,
    pub portals: Vec<Symbol>,
    pub turn_cost: Option<u16>,
    pub facing: Option<Move>,
    pub wording: Wording,
    pub has_order: bool,
    pub bounds: Bounds,
    pub keeps_symbols: bool,
}

fn set<T>(field: &mut T, value: Option<T>) {
    if let Some(value) = value {
        *field = value;
    }
}

impl Settings {
    /// What holds even before the default preset.
    pub fn new() -> Settings {
        Settings {
            layout: Layout { layers: 1, limit: NO_LIMIT, ..Layout::default() },
            bounds: Bounds { max_breaks: 10, ..Bounds::default() },
            ..Settings::default()
        }
    }

    pub fn apply(&mut self, args: &Args) -> Result<(), UsageError> {
        for (one, other) in [("--spaced", "--packed"), ("--start", "--starts"), ("--goal", "--goals")] {
            // An empty value only takes a preset's symbol away.
            let is_said = |flag| args.get(flag).is_some_and(|value| one == "--spaced" || !value.is_empty());
            if is_said(one) && is_said(other) {
                return Err(UsageError::new(format!("{one} clashes with {other}")));
            }
        }
        self.apply_layout(args)?;
        self.apply_symbols(args)?;
        self.apply_rules(args)?;
        self.apply_wording(args)?;
        self.apply_bounds(args)
    }

    fn apply_layout(&mut self, args: &Args) -> Result<(), UsageError> {
        use Framing::{Any, Count, Eof, One, Zeros};
        let framings = [("one", One), ("count", Count), ("eof", Eof), ("zeros", Zeros), ("any", Any)];
        let gaps = [("none", LayerGap::None), ("between", LayerGap::Between), ("after", LayerGap::After)];
        let words = format!("words from: {} =WORD MIN..MAX", Word::ALL.map(Word::name).join(" "));
        let layout = &mut self.layout;
        set(&mut layout.framing, args.choice("--framing", &framings)?);
        if let Some(header) = args.read("--header", &words, values::tokens)? {
            (layout.header, self.header_ranges) = header;
        }
        if let Some(footer) = args.read("--footer", &words, values::tokens)? {
            (layout.footer, self.footer_ranges) = footer;
        }
        set(&mut layout.base, args.number("--base", 0, 1)?);
        set(&mut layout.limit, args.number("--limit", i64::MIN, i64::MAX)?);
        set(&mut layout.layers, args.number("--layers", 1, MAX_SIDE)?);
        set(&mut layout.layer_gap, args.choice("--layer-gap", &gaps)?);
        layout.is_strict |= args.has("--strict");
        layout.lacks_map |= args.has("--no-map");
        layout.is_spaced = (layout.is_spaced || args.has("--spaced")) && !args.has("--packed");
        Ok(())
    }

    fn apply_symbols(&mut self, args: &Args) -> Result<(), UsageError> {
        let some_symbols = |list: &str| values::symbols(list).filter(|symbols| !symbols.is_empty());
        let marked = |text: &str| values::symbol(text).map(Place::Marked);
        set(&mut self.open, args.read("--open", &format!("one or more {SYMBOLS}"), some_symbols)?);
        set(&mut self.wall, args.read("--wall", SYMBOLS, values::symbols)?);
        set(&mut self.start, args.read("--start", &format!("{SYMBOL}, or ''"), values::start)?);
        set(
            &mut self.goal,
            args.read("--goal", &format!("{SYMBOL}, border, exit, all or ''"), values::goal)?,
        );
        set(&mut self.start, args.read("--starts", SYMBOL, marked)?);
        set(&mut self.goal, args.read("--goals", SYMBOL, marked)?);
        set(&mut self.is_exit, args.get("--goal").map(|goal| goal == "exit"));
        self.from = args.read("--from", "a row and a column, as in 2,5", values::cell)?.or(self.from);
        self.to = args.read("--to", "a row and a column, as in 2,5", values::cell)?.or(self.to);
        Ok(())
    }

    fn apply_rules(&mut self, args: &Args) -> Result<(), UsageError> {
        let moves = [("4", Moves::Four), ("8", Moves::Eight), ("knight", Moves::Knight)];
        set(&mut self.moves, args.choice("--moves", &moves)?);
        set(&mut self.lifts, args.read("--lift", SYMBOLS, values::symbols)?);
        set(&mut self.fires, args.read("--fire", SYMBOLS, values::symbols)?);
        set(&mut self.costs, args.read("--cost", "costs from 0 to 9, as in 'x=2 .=0'", values::costs)?);
        set(&mut self.breaks, args.number("--breaks", 0, usize::MAX)?);
        let distinct = format!("{SYMBOLS}, each only once");
        set(&mut self.keys, args.read("--keys", &distinct, values::distinct_symbols)?);
        set(&mut self.doors, args.read("--doors", &distinct, values::distinct_symbols)?);
        set(&mut self.portals, args.read("--portals", SYMBOLS, values::symbols)?);
        let facings = [("D", Move::Down), ("R", Move::Right), ("U", Move::Up), ("L", Move::Left)];
        self.turn_cost = args.number("--turn", 1, MAX_TURN_COST)?.or(self.turn_cost);
        self.facing = args.choice("--facing", &facings)?.or(self.facing);
        Ok(())
    }

    fn apply_wording(&mut self, args: &Args) -> Result<(), UsageError> {
        let wording = &mut self.wording;
        if let Some((found, failed)) = args.choice("--answer", &ANSWERS)? {
            (wording.found, wording.failed) = (values::answer(found), values::answer(failed));
        }
        set(&mut wording.found, args.text("--found", values::answer)?);
        set(&mut wording.failed, args.text("--failed", values::answer)?);
        set(&mut wording.point, args.text("--point", values::template)?);
        set(&mut wording.join, args.text("--join", values::text)?);
        set(&mut wording.blocked, args.text("--blocked", values::text)?);
        set(&mut wording.unreached, args.text("--unreached", values::text)?);
        set(&mut wording.order, args.read("--order", "the letters D, R, U and L, once each", values::order)?);
        let accepts =
            [("best", (Accept::Best, false)), ("any", (Accept::Any, false)), ("short", (Accept::Any, true))];
        if let Some(accept) = args.choice("--accept", &accepts)? {
            (wording.accept, wording.caps_moves) = accept;
        }
        self.has_order |= args.has("--order");
        Ok(())
    }

    fn apply_bounds(&mut self, args: &Args) -> Result<(), UsageError> {
        let sides = format!("a number from 1 to {MAX_SIDE}, or two as ROWSxCOLS");
        let promises = format!("a list from: {}", Promise::ALL.map(Promise::name).join(","));
        let bounds = &mut self.bounds;
        set(&mut bounds.least, args.read("--min-side", &sides, values::sides)?);
        set(&mut bounds.max_breaks, args.number("--max-breaks", 1, MAX_SIDE)?);
        set(&mut bounds.min_limit, args.number("--min-limit", i64::MIN + 1, i64::MAX)?);
        set(&mut bounds.max_limit, args.number("--max-limit", i64::MIN + 1, i64::MAX)?);
        set(&mut bounds.promises, args.read("--promise", &promises, values::promises)?);
        bounds.most = args.read("--max-side", &sides, values::sides)?.or(bounds.most);
        bounds.max_layers = args.number("--max-layers", 1, MAX_SIDE)?.or(bounds.max_layers);
        bounds.max_cases = args.number("--max-cases", 1, u64::MAX)?.or(bounds.max_cases);
        bounds.max_cells = args.number("--max-cells", 1, u64::MAX)?.or(bounds.max_cells);
        bounds.max_region = args.number("--max-region", 1, usize::MAX)?.or(bounds.max_region);
        set(&mut bounds.counts, args.read("--count", "entries such as 'a=1 bc=2..5 d=..3'", values::counts)?);
        bounds.allows_blocked_ends |= args.has("--blocked-ends");
        Ok(())
    }

    /// What the flags for an end's symbol say, and what `--from` or `--to` does.
    pub fn said_of(&self, end: End) -> (Place, Option<Cell>) {
        match end {
            End::Start => (self.start, self.from),
            End::Goal => (self.goal, self.to),
        }
    }

    /// Where `end` comes from: a fixed cell, else coordinates, else its own flag.
    pub fn place(&self, end: End) -> Place {
        let (question, base) = (self.wording.question(), self.layout.base);
        let is_used = if end == End::Start { question.has_start() } else { question.has_goal() };
        let place = match self.said_of(end) {
            (_, Some(cell)) => {
                Place::Fixed(Cell::new(cell.row.wrapping_sub(base), cell.col.wrapping_sub(base)))
            }
            _ if self.layout.has(coordinates(end)[0]) => Place::Coordinates,
            (Place::Symbol(_), _) if self.layout.lacks_map => Place::Corner,
            (place, _) => place,
        };
        let is_read = place == Place::Coordinates || place.symbol().is_some();
        if is_used || is_read { place } else { Place::Nowhere }
    }

    /// The rules that are asked for, each after its flag.
    pub fn rules(&self) -> impl Iterator<Item = (&'static str, Rule)> {
        let (states_breaks, spares_goal) =
            (self.layout.states_breaks(), matches!(self.place(End::Goal), Place::Symbol(_)));
        let breaks_flag = if states_breaks { "'breaks' in --header or --footer" } else { "--breaks" };
        let asked = [
            (!self.portals.is_empty(), "--portals", Rule::Portals),
            (!self.lifts.is_empty(), "--lift", Rule::Lifts),
            (self.breaks > 0 || states_breaks, breaks_flag, Rule::Breaks(self.breaks)),
            (!self.keys.is_empty(), "--keys", Rule::Keys(self.keys.len() as u8)),
            (!self.costs.is_empty(), "--cost", Rule::Costs),
            (
                self.turn_cost.is_some(),
                "--turn",
                Rule::Turns { cost: self.turn_cost.unwrap_or(0), facing: self.facing },
            ),
            (!self.fires.is_empty(), "--fire", Rule::Fire { spares_goal }),
        ];
        asked.into_iter().filter(|rule| rule.0).map(|(_, flag, rule)| (flag, rule))
    }
}
