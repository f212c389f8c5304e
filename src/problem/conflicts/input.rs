//! Clashes among the symbols, and among the words of a header.

use crate::map::legend::{End, Symbol};
use crate::problem::args::Args;
use crate::problem::conflicts::naming::{Checked, refuse};
use crate::problem::ends::{Place, coordinates};
use crate::problem::layout::{Framing, numbers};
use crate::problem::settings::Settings;
use crate::problem::word::Word;

/// Every symbol, after the flag that lists it.
pub fn listed_symbols(settings: &Settings) -> Vec<(&'static str, Symbol)> {
    let flag = |place: Place, one, many| if matches!(place, Place::Marked(_)) { many } else { one };
    let (start, goal) = (settings.start.symbol(), settings.goal.symbol());
    let roles = [
        ("--open", settings.open.as_slice()),
        ("--wall", settings.wall.as_slice()),
        (flag(settings.start, "--start", "--starts"), start.as_slice()),
        (flag(settings.goal, "--goal", "--goals"), goal.as_slice()),
        ("--fire", settings.fires.as_slice()),
        ("--lift", settings.lifts.as_slice()),
        ("--keys", settings.keys.as_slice()),
        ("--doors", settings.doors.as_slice()),
        ("--portals", settings.portals.as_slice()),
    ];
    roles.iter().flat_map(|&(flag, symbols)| symbols.iter().map(move |&symbol| (flag, symbol))).collect()
}

pub fn symbols(settings: &Settings) -> Checked {
    let (all, goal) = (listed_symbols(settings), settings.goal.symbol());
    let flag_of = |wanted: Symbol| all.iter().find(|&&(_, symbol)| symbol == wanted).map(|role| role.0);
    for (flag, symbol) in all.iter().copied() {
        if let Some(earlier) = flag_of(symbol).filter(|&earlier| earlier != flag) {
            return Err(format!("{earlier} and {flag} both use '{symbol}'"));
        } else if let (None, Some(minus)) = (symbol.as_byte(), flag_of(Symbol::plain(b'-'))) {
            return Err(format!(
                "'{symbol}' in {flag} clashes with '-' in {minus}: a row could be read two ways"
            ));
        }
    }
    for (index, (symbol, _)) in settings.costs.iter().enumerate() {
        let is_known = settings.open.contains(symbol) || goal == Some(*symbol);
        refuse(
            !is_known,
            &format!("--cost names '{symbol}', which is neither in --open nor the goal's symbol"),
        )?;
        let is_repeated = settings.costs[..index].iter().any(|earlier| earlier.0 == *symbol);
        refuse(is_repeated, &format!("--cost names '{symbol}' twice"))?;
    }
    let has_space = flag_of(Symbol::plain(b' ')).is_some();
    refuse(has_space && settings.layout.is_spaced, "--spaced clashes with a space as a cell symbol")
}

pub fn header(settings: &Settings, given: &Args) -> Checked {
    let layout = &settings.layout;
    let words: Vec<Word> = layout.words().collect();
    for (index, &word) in words.iter().enumerate() {
        if word != Word::Ignored && words[..index].contains(&word) {
            return Err(format!("'{}' appears twice in --header and --footer", word.name()));
        }
    }
    for [row, col] in [End::Start, End::Goal].map(coordinates) {
        if layout.has(row) != layout.has(col) {
            return Err(format!(
                "--header and --footer need both '{}' and '{}', or neither",
                row.name(),
                col.name()
            ));
        }
    }
    for word in [Word::Limit, Word::Layers, Word::Breaks] {
        let name = word.name();
        let is_said_twice = given.has(&format!("--{name}")) && layout.has(word);
        refuse(is_said_twice, &format!("--{name} clashes with the '{name}' in --header or --footer"))?;
    }
    refuse(numbers(&layout.footer).any(Word::is_side), "a size belongs in --header, not in --footer")?;
    refuse(
        layout.is_square() && (layout.has(Word::Rows) || layout.has(Word::Cols)),
        "--header has 'size' as well as 'rows' or 'cols'",
    )?;
    refuse(
        layout.lacks_map && !(layout.states_height() && layout.states_width()),
        "--no-map needs 'rows' and 'cols', or 'size', in --header",
    )?;
    refuse(
        layout.framing == Framing::Zeros && !layout.states_height(),
        "--framing zeros needs 'rows' or 'size' in --header",
    )
}
