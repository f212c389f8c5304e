//! Every combination of rules, ends and question, and the flags for each.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gait {
    Four,
    Eight,
    Knight,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum World {
    Flat,
    NoMap,
    Layers,
    Lifts,
    Costs,
    Breaks,
    Fire,
}

/// Where an end comes from. `Fixed` is the first cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Symbol,
    Many,
    Numbers,
    Corner,
    Fixed,
    Border,
    All,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ask {
    Verdict,
    Distance,
    Moves,
    Path,
    Reached,
    Table,
    Regions,
}

pub const GAITS: [Gait; 3] = [Gait::Four, Gait::Eight, Gait::Knight];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Problem {
    pub gait: Gait,
    pub world: World,
    pub start: Spot,
    pub goal: Spot,
    pub ask: Ask,
}

impl Problem {
    /// Whether allowed or not.
    pub fn all() -> Vec<Problem> {
        use {Ask::*, Spot::*, World::*};
        let mut all = Vec::new();
        for gait in GAITS {
            for world in [Flat, NoMap, Layers, Lifts, Costs, Breaks, Fire] {
                for start in [Symbol, Many, Numbers, Corner, Fixed] {
                    for goal in [Symbol, Many, Numbers, Corner, Fixed, Border, All] {
                        let asks = [Verdict, Distance, Moves, Path, Reached, Table, Regions];
                        all.extend(asks.map(|ask| Problem { gait, world, start, goal, ask }));
                    }
                }
            }
        }
        all
    }

    /// Those that must be answered.
    pub fn allowed() -> Vec<Problem> {
        Problem::all().into_iter().filter(Problem::is_allowed).collect()
    }

    pub fn is_allowed(&self) -> bool {
        let has_end = |spots: &[Spot]| spots.contains(&self.start) || spots.contains(&self.goal);
        let has_twist = !matches!(self.world, World::Flat | World::NoMap | World::Layers);
        let refusals = [
            self.ask == Ask::Moves && (self.gait != Gait::Four || self.start == Spot::Many),
            self.prints_route() && (self.is_layered() || self.goal == Spot::All),
            self.is_layered() && has_end(&[Spot::Numbers, Spot::Fixed, Spot::Border]),
            has_twist && self.ask == Ask::Regions,
            self.world == World::NoMap && has_end(&[Spot::Symbol, Spot::Many]),
        ];
        !refusals.contains(&true)
    }

    pub fn is_layered(&self) -> bool {
        matches!(self.world, World::Layers | World::Lifts)
    }

    pub fn prints_route(&self) -> bool {
        matches!(self.ask, Ask::Moves | Ask::Path)
    }

    pub fn seeks_goal(&self) -> bool {
        !matches!(self.ask, Ask::Reached | Ask::Table | Ask::Regions)
    }

    /// Whether the route printed is the first of the best, with moves ranked down, right, up, left.
    pub fn ranks_routes(&self) -> bool {
        self.gait == Gait::Four
            && !self.is_layered()
            && self.start != Spot::Many
            && self.world != World::Costs
    }

    pub fn flags(&self) -> Vec<String> {
        let header = [
            (self.world == World::Layers, "layers"),
            (true, "rows cols limit"),
            (self.world == World::Breaks, "breaks"),
            (self.start == Spot::Numbers, "r1 c1"),
            (self.goal == Spot::Numbers, "r2 c2"),
        ];
        let header: Vec<&str> = header.iter().filter(|word| word.0).map(|word| word.1).collect();
        let gait = ["--moves=4", "--moves=8", "--moves=knight"][self.gait as usize];
        let world: &[&str] = match self.world {
            World::Flat | World::Layers | World::Breaks => &[],
            World::NoMap => &["--no-map"],
            World::Lifts => &["--layers=2", "--lift=L"],
            World::Costs if matches!(self.goal, Spot::Symbol | Spot::Many) => {
                &["--open=.039", "--cost=0=0 3=3 9=9 P=0"]
            }
            World::Costs => &["--open=.039", "--cost=0=0 3=3 9=9"],
            World::Fire => &["--fire=F"],
        };
        let start = match self.start {
            Spot::Symbol => "--start=S",
            Spot::Many => "--starts=S",
            Spot::Fixed => "--from=0,0",
            _ => "--start=",
        };
        let goal = match self.goal {
            Spot::Symbol => "--goal=P",
            Spot::Many => "--goals=P",
            Spot::Fixed => "--to=0,0",
            Spot::Border => "--goal=border",
            Spot::All => "--goal=all",
            _ => "--goal=",
        };
        let found = match self.ask {
            Ask::Verdict => "--found=YES",
            Ask::Distance => "--found={steps} {cells}",
            Ask::Moves => r"--found={steps}\n{moves}",
            Ask::Path => r"--found={steps}\n{path}",
            Ask::Reached => "--found={reached}",
            Ask::Table => r"--found={reached}\n{table}",
            Ask::Regions => r"--found={regions} {largest}\n{sizes}",
        };
        let join = if self.ask == Ask::Regions { "--join= " } else { "--join=>" };
        let fixed =
            ["--framing=eof", "--wall=#", "--failed=NO", "--point={r},{c}", "--blocked=#", "--min-limit=-1"];
        let flags = [&fixed[..], world, &[gait, start, goal, found, join]].concat();
        flags.into_iter().map(String::from).chain([format!("--header={}", header.join(" "))]).collect()
    }
}
