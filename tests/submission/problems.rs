//! The formats that submissions are tried on.

use crate::common::Rng;
use rand::seq::IndexedRandom;
use rescue::{Format, PRESETS};

pub type Flags = Vec<String>;

/// Text that would do harm if it were taken for code.
pub const AWKWARD_TEXT: &str = "\"); panic!(\"{} {0} }{ */ // \\ \\\" é \u{202e} \r\t\\n route::x( steps {";

/// Flags as one text: ` --` begins each, and a blank parts it from its value.
pub fn flags(text: &str) -> Flags {
    let text = format!(" {text}");
    text.split(" --").skip(1).map(|flag| format!("--{}", flag.replacen(' ', "=", 1))).collect()
}

pub fn presets() -> Vec<Flags> {
    PRESETS.iter().map(|preset| flags(&format!("--format {}", preset.name()))).collect()
}

pub const FRAMINGS: &[&str] =
    &["--framing one", "--framing count", "--framing eof", "--framing zeros", "--framing any"];

pub const LAYOUTS: &[&str] = &[
    "--header rows cols limit",
    "--header cols rows --limit 6",
    "--header size",
    "--header limit _ size\\nr1 c1 --base 1",
    "--header rows cols limit\\nr1 c1\\nr2 c2",
    "--header rows cols --footer c2 r2 r1 c1 limit --base 1",
    "--header =map rows =x cols --footer =end _",
    "--header rows",
    "--header cols limit",
    "--header ",
    "--header  --footer r2 c2",
    "--header rows cols --limit -9223372036854775808",
    "--header rows cols limit --from 1,0 --to 0,1",
    "--header size r1 c1 --no-map",
];

pub const SYMBOLS: &[&str] = &[
    "--open .",
    "--open .x --start  --goal ",
    "--open .x' --wall \\\" --start {",
    "--open .xabc --wall *#defg",
    "--open .x --wall ",
    "--open .x1 --wall -1 --start -2",
    "--open .x  --wall #",
    "--open .x --wall  #",
];

pub const ROUTE_ANSWERS: &[&str] = &[
    "--answer verdict",
    "--answer distance",
    "--answer moves",
    "--answer path",
    "--answer moves --order LURD",
    "--found Case {case}: {cells} --failed Case {case}: no",
    "--found {path}|{moves}|{path} --point {c} --join \\n --failed ",
    "--found {path} --point o",
];

const OTHER_ANSWERS: &[&str] = &[
    "--answer reached",
    "--answer table",
    "--found {reached}\\n{table}. --blocked # --unreached {}",
    "--answer table --blocked 0",
    "--answer table --blocked ? --unreached ?",
    "--answer regions",
    "--found {case}: {largest} [{sizes}] --join ,",
];

const ENDS: &[&str] = &[
    "",
    "",
    "--starts s",
    "--goals g",
    "--starts s --goals g",
    "--goal border",
    "--goal exit",
    "--starts s --goal exit",
    "--goal all",
    "--starts s --goal all",
];

const MOVES: &[&str] = &["--moves 4", "--moves 4", "--moves 8", "--moves knight"];

const RULES: &[&str] = &[
    "",
    "--layers 3",
    "--header layers rows cols",
    "--layers 2 --lift LM",
    "--cost x=4 .=0",
    "--cost x=9 P=3",
    "--fire FG",
    "--breaks 2",
    "--breaks 99999999999",
    "--header rows cols breaks",
];

/// Laid over the rules above, which mixes them.
const MORE_RULES: &[&str] = &[
    "",
    "",
    "--keys kl --doors KL",
    "--portals pq",
    "--turn 2",
    "--turn 1000 --facing U",
    "--keys k --doors K --portals p --turn 3 --fire F",
    "--keys -3l --doors K-4 --portals -5pqruv --turn 1 --facing L --breaks 1 --cost x=0 --fire F",
    "--strict --breaks 1 --cost x=0",
];

/// One of each list, as flags. Of two for one flag, the later holds.
fn draw(rng: &mut Rng, lists: &[&[&str]]) -> Flags {
    lists.iter().flat_map(|list| flags(list.choose(rng).unwrap())).collect()
}

/// For each choice in `lists`, `count` valid formats that have it.
fn covering(rng: &mut Rng, lists: &[&[&str]], count: usize) -> Vec<Flags> {
    let mut problems = Vec::new();
    for (index, list) in lists.iter().enumerate() {
        for choice in list.chunks(1) {
            let narrowed = [&lists[..index], &[choice], &lists[index + 1..]].concat();
            let drawn = std::iter::repeat_with(|| draw(rng, &narrowed));
            problems.extend(drawn.filter(|flags| Format::from_flags(flags).is_ok()).take(count));
        }
    }
    problems
}

pub fn plain(rng: &mut Rng, count: usize) -> Vec<Flags> {
    covering(rng, &[FRAMINGS, LAYOUTS, SYMBOLS, ROUTE_ANSWERS], count)
}

pub fn with_rules(rng: &mut Rng, count: usize) -> Vec<Flags> {
    let answers = [ROUTE_ANSWERS, OTHER_ANSWERS].concat();
    covering(rng, &[FRAMINGS, LAYOUTS, SYMBOLS, &answers, ENDS, MOVES, RULES, MORE_RULES], count)
}

/// Every two rules, with a route where they allow one and otherwise a table.
pub fn pairs_of_rules() -> Vec<Flags> {
    let rules = [
        "--portals pq",
        "--layers 2 --lift ^",
        "--breaks 1",
        "--keys kl --doors KL",
        "--open .xo --cost x=3 o=0",
        "--turn 2",
        "--fire F",
    ];
    let with_answer = |pair: String| {
        let answers =
            ["path", "table"].map(|answer| flags(&format!("{pair} --header rows cols --answer {answer}")));
        answers.into_iter().find(|flags| Format::from_flags(flags).is_ok()).unwrap()
    };
    let pairs =
        (0..rules.len()).flat_map(|last| (0..last).map(move |first| [rules[first], rules[last]].join(" ")));
    pairs.map(with_answer).collect()
}

/// Formats with `AWKWARD_TEXT` wherever text can stand: first a plain one, then others.
pub fn awkward() -> [Flags; 3] {
    let text = AWKWARD_TEXT;
    [
        format!(
            "--found {text}{{path}}{text} --failed {text} --point {text}{{r}} --join {text} --footer =\"\\//"
        ),
        format!("--found {{table}} --blocked {text} --unreached {text}."),
        format!("--found {{sizes}} --join {text}"),
    ]
    .map(|text| flags(&text))
}
