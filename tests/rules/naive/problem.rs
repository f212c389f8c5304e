//! A problem: any mixture of rules, ends and question, and whether they go together.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moves {
    Four,
    Eight,
    Knight,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Flat,
    NoMap,
    Layers,
    /// Two layers, with lifts between them.
    Lifts,
}

/// Where an end comes from. `Fixed` is the first cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Symbol,
    Many,
    Numbers,
    Corner,
    Fixed,
    Border,
    Exit,
    All,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Verdict,
    Distance,
    Moves,
    Path,
    Reached,
    Table,
    Regions,
}

/// The routes that are right. `First` is the first best one under `--order`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Accept {
    Best,
    Any,
    Short,
    First,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turns {
    pub cost: i64,
    /// The letter of a move.
    pub facing: Option<char>,
}

pub const MOVES: [Moves; 3] = [Moves::Four, Moves::Eight, Moves::Knight];
pub const LAYOUTS: [Layout; 4] = [Layout::Flat, Layout::NoMap, Layout::Layers, Layout::Lifts];
pub const STARTS: [End; 5] = [End::Symbol, End::Many, End::Numbers, End::Corner, End::Fixed];
pub const GOALS: [End; 8] =
    [End::Symbol, End::Many, End::Numbers, End::Corner, End::Fixed, End::Border, End::Exit, End::All];
pub const QUESTIONS: [Question; 7] = [
    Question::Verdict,
    Question::Distance,
    Question::Moves,
    Question::Path,
    Question::Reached,
    Question::Table,
    Question::Regions,
];
pub const ACCEPTS: [Accept; 4] = [Accept::Best, Accept::Any, Accept::Short, Accept::First];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Problem {
    pub moves: Moves,
    pub layout: Layout,
    pub start: End,
    pub goal: End,
    pub question: Question,
    pub accept: Accept,
    pub has_portals: bool,
    pub has_breaks: bool,
    /// The number of kinds.
    pub keys: usize,
    pub has_costs: bool,
    pub turns: Option<Turns>,
    pub has_fire: bool,
    pub is_strict: bool,
}

impl Problem {
    pub const PLAIN: Problem = Problem {
        moves: Moves::Four,
        layout: Layout::Flat,
        start: End::Symbol,
        goal: End::Symbol,
        question: Question::Distance,
        accept: Accept::Best,
        has_portals: false,
        has_breaks: false,
        keys: 0,
        has_costs: false,
        turns: None,
        has_fire: false,
        is_strict: false,
    };

    pub fn is_allowed(&self) -> bool {
        let has_end = |ends: &[End]| ends.contains(&self.start) || ends.contains(&self.goal);
        let clashes = [
            self.question == Question::Moves && !self.has_letters(),
            self.accept == Accept::First && !self.ranks_routes(),
            self.prints_route() && (self.is_layered() || self.goal == End::All),
            self.question == Question::Path && self.has_portals && self.turns.is_some(),
            self.turns.is_some() && self.moves != Moves::Four,
            self.is_layered() && has_end(&[End::Numbers, End::Fixed, End::Border, End::Exit]),
            self.rules() > 0 && (self.question == Question::Regions || self.layout == Layout::NoMap),
            self.layout == Layout::NoMap && has_end(&[End::Symbol, End::Many]),
        ];
        !clashes.contains(&true)
    }

    /// How many of the rules that bear on a step it has.
    pub fn rules(&self) -> usize {
        let rules = [
            self.has_portals,
            self.layout == Layout::Lifts,
            self.has_breaks,
            self.keys > 0,
            self.has_costs,
            self.turns.is_some(),
            self.has_fire,
        ];
        rules.into_iter().filter(|&has_rule| has_rule).count()
    }

    pub fn is_layered(&self) -> bool {
        matches!(self.layout, Layout::Layers | Layout::Lifts)
    }

    pub fn prints_route(&self) -> bool {
        matches!(self.question, Question::Moves | Question::Path)
    }

    pub fn seeks_goal(&self) -> bool {
        !matches!(self.question, Question::Reached | Question::Table | Question::Regions)
    }

    pub fn each_step_costs_one(&self) -> bool {
        !self.has_costs && self.turns.is_none()
    }

    /// Whether the route printed is the first of the best in its `order`.
    pub fn ranks_routes(&self) -> bool {
        self.has_letters() && self.each_step_costs_one()
    }

    pub fn order(&self) -> &'static str {
        if self.accept == Accept::First { "LDUR" } else { "DRUL" }
    }

    /// Whether the letters D, R, U and L can tell a whole route.
    fn has_letters(&self) -> bool {
        self.moves == Moves::Four && !self.is_layered() && self.start != End::Many && !self.has_portals
    }
}
