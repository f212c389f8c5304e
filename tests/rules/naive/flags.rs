//! The flags that describe a problem to `rescue`.

use super::map::{DOORS, KEYS, PORTALS};
use super::problem::{Accept, End, Layout, Problem, Question};

const IN_EVERY_PROBLEM: [&str; 6] =
    ["--framing=eof", "--wall=#", "--failed=NO", "--point={r},{c}", "--blocked=#", "--min-limit=-1"];

impl Problem {
    pub fn flags(&self) -> Vec<String> {
        let moves = ["--moves=4", "--moves=8", "--moves=knight"][self.moves as usize];
        let fixed = [&IN_EVERY_PROBLEM[..], &[moves], &self.end_flags(), &self.answer_flags()].concat();
        let mut flags: Vec<String> = fixed.into_iter().map(String::from).chain(self.rule_flags()).collect();
        flags.push(match self.accept {
            Accept::Best => "--accept=best".into(),
            Accept::Any => "--accept=any".into(),
            Accept::Short => "--accept=short".into(),
            Accept::First => format!("--order={}", self.order()),
        });
        flags.push(format!("--header={}", self.header()));
        flags
    }

    pub fn header(&self) -> String {
        let words = [
            (self.layout == Layout::Layers, "layers"),
            (true, "rows cols limit"),
            (self.has_breaks, "breaks"),
            (self.start == End::Numbers, "r1 c1"),
            (self.goal == End::Numbers, "r2 c2"),
        ];
        Vec::from_iter(words.iter().filter(|word| word.0).map(|word| word.1)).join(" ")
    }

    fn end_flags(&self) -> [&'static str; 2] {
        let start = match self.start {
            End::Symbol => "--start=S",
            End::Many => "--starts=S",
            End::Fixed => "--from=0,0",
            _ => "--start=",
        };
        let goal = match self.goal {
            End::Symbol => "--goal=P",
            End::Many => "--goals=P",
            End::Fixed => "--to=0,0",
            End::Border => "--goal=border",
            End::Exit => "--goal=exit",
            End::All => "--goal=all",
            End::Numbers | End::Corner => "--goal=",
        };
        [start, goal]
    }

    fn answer_flags(&self) -> [&'static str; 2] {
        let found = match self.question {
            Question::Verdict => "--found=YES",
            Question::Distance => "--found={steps} {cells}",
            Question::Moves => r"--found={steps}\n{moves}",
            Question::Path => r"--found={steps}\n{path}",
            Question::Reached => "--found={reached}",
            Question::Table => r"--found={reached}\n{table}",
            Question::Regions => r"--found={regions} {largest}\n{sizes}",
        };
        [found, if self.question == Question::Regions { "--join= " } else { "--join=>" }]
    }

    fn rule_flags(&self) -> impl Iterator<Item = String> {
        let free_goal = if matches!(self.goal, End::Symbol | End::Many) { " P=0" } else { "" };
        let flags = [
            (self.layout == Layout::NoMap).then(|| "--no-map".into()),
            (self.layout == Layout::Lifts).then(|| "--layers=2".into()),
            (self.layout == Layout::Lifts).then(|| "--lift=L".into()),
            self.has_portals.then(|| format!("--portals={PORTALS}")),
            (self.keys > 0).then(|| format!("--keys={}", &KEYS[..self.keys])),
            (self.keys > 0).then(|| format!("--doors={}", &DOORS[..self.keys])),
            self.has_costs.then(|| "--open=.039".into()),
            self.has_costs.then(|| format!("--cost=0=0 3=3 9=9{free_goal}")),
            self.turns.map(|turns| format!("--turn={}", turns.cost)),
            self.turns.and_then(|turns| turns.facing).map(|letter| format!("--facing={letter}")),
            self.has_fire.then(|| "--fire=!".into()),
            self.is_strict.then(|| "--strict".into()),
        ];
        flags.into_iter().flatten()
    }
}
