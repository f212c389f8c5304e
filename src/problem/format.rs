//! A whole problem. It is always valid, because it can only be made from flags that agree with each other.

use crate::map::cell::DEFAULT_ORDER;
use crate::map::legend::{End, Legend, Meaning, Symbol};
use crate::map::rules::{Goals, Rules, Starts};
use crate::map::square::Square;
use crate::problem::args::{Args, UsageError};
use crate::problem::bounds::Bounds;
use crate::problem::conflicts;
use crate::problem::ends::{Place, coordinates};
use crate::problem::layout::{Framing, Layout, Token};
use crate::problem::presets::PRESETS;
use crate::problem::settings::Settings;
use crate::problem::source::{Source, flags_alone};
use crate::problem::word::Word;
use crate::problem::wording::{Accept, Question, Wording};
use std::ffi::OsString;

/// A judge's problem: how its cases are read, under which rules they are solved, and how they are
/// answered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Format {
    /// The settings from the flags, kept so that further flags can change them.
    settings: Box<Settings>,
    layout: Layout,
    legend: Legend,
    start: Place,
    goal: Place,
    rules: Rules,
    question: Question,
    wording: Wording,
    bounds: Bounds,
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
    /// use rescue::{End, Format, Square};
    ///
    /// let format = Format::from_flags(["--format", "cses-1193", "--wall=X"])?;
    /// let (start, wall) = (format.place(End::Start).symbol(), format.legend().symbol_of(Square::Wall));
    /// assert_eq!([start, wall].map(|symbol| symbol.unwrap().to_string()), ["A", "X"]);
    /// # Ok::<(), rescue::UsageError>(())
    /// ```
    ///
    /// # Errors
    /// If a flag is unknown, has a bad value or contradicts another.
    pub fn from_flags(flags: impl IntoIterator<Item = impl Into<OsString>>) -> Result<Format, UsageError> {
        Format::from_args(&flags_alone(flags)?)
    }

    /// This format, changed by further flags.
    ///
    /// # Errors
    /// As [`from_flags`](Format::from_flags).
    pub fn with_flags(
        &self,
        flags: impl IntoIterator<Item = impl Into<OsString>>,
    ) -> Result<Format, UsageError> {
        Format::overlay(*self.settings.clone(), &flags_alone(flags)?)
    }

    /// This format for files that are known to be tests, where a blank line always ends a map. Other input
    /// without a header is refused under [`Framing::Any`] if it could be either one map or two.
    #[must_use]
    pub fn for_tests(&self) -> Format {
        let mut settings = *self.settings.clone();
        if settings.layout.framing == Framing::Any && settings.layout.header.is_empty() {
            settings.layout.framing = Framing::Eof;
        }
        Format::resolve(settings)
    }

    /// This format for tools that write or draw a case again. A case that is read by it also keeps each
    /// cell's own symbol, and the numbers that the rules ignore.
    #[must_use]
    pub fn keeping_symbols(&self) -> Format {
        Format::resolve(Settings { keeps_symbols: true, ..*self.settings.clone() })
    }

    /// Reads the format flags among `args`, and ignores the other flags.
    #[doc(hidden)]
    pub fn from_args(args: &Args) -> Result<Format, UsageError> {
        let mut settings = Settings::new();
        settings.apply(&PRESETS[0].args())?;
        Format::overlay(settings, args)
    }

    fn overlay(mut settings: Settings, args: &Args) -> Result<Format, UsageError> {
        let mut given = Args::default();
        match args.get("--format").map(Source::named).transpose()? {
            None => {}
            Some(Source::Preset(preset)) => settings.apply(&preset.args())?,
            Some(Source::File { base, flags }) => {
                base.iter().try_for_each(|preset| settings.apply(&preset.args()))?;
                settings.apply(&flags)?;
                given = flags;
            }
        }
        settings.apply(args)?;
        given.flags.extend_from_slice(&args.flags);
        conflicts::settle(&mut settings, &given).map_err(UsageError::new)?;
        Ok(Format::resolve(settings))
    }

    fn resolve(settings: Settings) -> Format {
        let (mut layout, mut wording) = (settings.layout.clone(), settings.wording.clone());
        let mut bounds = settings.bounds.clone();
        for end in [End::Start, End::Goal].into_iter().filter(|&end| settings.said_of(end).1.is_some()) {
            layout.ignore(coordinates(end));
        }
        let tokens = layout.header.iter().chain(&layout.footer).flatten();
        let ranges = tokens.zip(settings.header_ranges.iter().chain(&settings.footer_ranges));
        let ignored = ranges.filter(|(token, _)| **token == Token::Number(Word::Ignored));
        bounds.numbers = ignored.map(|(_, range)| range.clone()).collect();
        [bounds.min_limit, bounds.max_limit] =
            [bounds.min_limit, bounds.max_limit].map(|stated| layout.limit_of(stated));
        if settings.has_order {
            wording.accept = Accept::First;
        } else {
            wording.order = DEFAULT_ORDER;
        }
        if layout.framing == Framing::One {
            bounds.max_cases = Some(1);
        }
        Format {
            layout,
            legend: legend(&settings),
            start: settings.place(End::Start),
            goal: settings.place(End::Goal),
            rules: rules(&settings),
            question: wording.question(),
            wording,
            bounds,
            settings: Box::new(settings),
        }
    }

    /// The layout of an input file.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The cell symbols.
    pub fn legend(&self) -> &Legend {
        &self.legend
    }

    /// The symbols that tests are made of. The legend may have more: the symbol of an end that is given in
    /// another way is only read.
    pub fn generated_symbols(&self) -> impl Iterator<Item = (Symbol, Meaning)> {
        let is_spare = |symbol: Symbol, end: End| {
            self.settings.said_of(end).0.symbol() == Some(symbol) && self.place(end).symbol().is_none()
        };
        let entries = self.legend.entries().iter().copied();
        entries.filter(move |&(symbol, _)| !is_spare(symbol, End::Start) && !is_spare(symbol, End::Goal))
    }

    /// Where each case's start, or its goal, comes from.
    pub fn place(&self, end: End) -> Place {
        match end {
            End::Start => self.start,
            End::Goal => self.goal,
        }
    }

    /// The rules of each case. If the layout states the breaks, each case has its own number.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// What must be found out about each case.
    pub fn question(&self) -> Question {
        self.question
    }

    /// How answers are worded.
    pub fn wording(&self) -> &Wording {
        &self.wording
    }

    /// The bounds and promises of its tests.
    pub fn bounds(&self) -> &Bounds {
        &self.bounds
    }

    /// Whether it asks for a route across a flat map under the default rules.
    pub fn is_plain(&self) -> bool {
        self.rules.are_plain() && !self.layout.is_layered() && self.question.has_goal()
    }
}

fn legend(settings: &Settings) -> Legend {
    let cost =
        |symbol: Symbol| settings.costs.iter().find(|entry| entry.0 == symbol).map_or(1, |entry| entry.1);
    let ground = |symbol: Symbol| (symbol, Meaning::new(Square::Open(cost(symbol)), None));
    let all = |symbols: &[Symbol], square: Square| -> Vec<_> {
        symbols.iter().map(|&symbol| (symbol, Meaning::new(square, None))).collect()
    };
    let each = |symbols: &[Symbol], square: fn(u8) -> Square| -> Vec<_> {
        symbols.iter().zip(0..).map(|(&symbol, kind)| (symbol, square(kind).into())).collect()
    };
    let of_end = |end: End| {
        let symbol = settings.said_of(end).0.symbol()?;
        Some(match (settings.place(end), end) {
            (Place::Symbol(_), _) => (symbol, Meaning::new(Square::Open(cost(symbol)), Some(end))),
            (Place::Marked(_), End::Start) => (symbol, Meaning::new(Square::Start, None)),
            (Place::Marked(_), End::Goal) => (symbol, Meaning::new(Square::Goal(cost(symbol)), None)),
            _ => ground(symbol),
        })
    };
    let mut entries: Vec<_> = settings.open.iter().copied().map(ground).collect();
    entries.extend(all(&settings.wall, Square::Wall));
    entries.extend([End::Start, End::Goal].into_iter().filter_map(of_end));
    entries.extend(all(&settings.fires, Square::Fire));
    entries.extend(all(&settings.lifts, Square::Lift));
    entries.extend(each(&settings.keys, Square::Key));
    entries.extend(each(&settings.doors, Square::Door));
    entries.extend(each(&settings.portals, Square::Portal));
    let mut legend = Legend::new(entries);
    legend.keeps_synonyms = settings.keeps_symbols;
    legend
}

fn rules(settings: &Settings) -> Rules {
    let goal = settings.place(End::Goal);
    let starts =
        if matches!(settings.place(End::Start), Place::Marked(_)) { Starts::Marked } else { Starts::One };
    let goals = match goal {
        Place::Marked(_) => Goals::Marked,
        Place::Border if settings.is_exit => Goals::Exit,
        Place::Border => Goals::Border,
        Place::All => Goals::All,
        _ => Goals::One,
    };
    let bare = Rules::default().with_moves(settings.moves).with_starts(starts).with_goals(goals);
    settings.rules().map(|(_, rule)| rule).fold(bare, Rules::with)
}
