//! Finds format flags that contradict each other, and names both.

use crate::map::cell::Moves;
use crate::map::legend::{End, Symbol};
use crate::problem::args::Args;
use crate::problem::bounds::Promise;
use crate::problem::ends::{Place, coordinates};
use crate::problem::layout::{Framing, numbers};
use crate::problem::settings::Settings;
use crate::problem::word::Word;
use crate::problem::wording::{Accept, FIELDS, Piece, Question};

type Checked = Result<(), String>;

/// Says which flags clash, if any do. `given` are the user's own. An order or a promise that only a
/// preset made is dropped where the user's flags leave it no meaning.
pub fn settle(settings: &mut Settings, given: &Args) -> Checked {
    symbols(settings)?;
    header(settings, given)?;
    templates(settings)?;
    ends(settings)?;
    twists(settings, given)?;
    routes(settings, given)?;
    order(settings, given)?;
    promises(settings, given)?;
    bounds(settings, given)
}

fn refuse(is_wrong: bool, why: &str) -> Checked {
    if is_wrong { Err(why.into()) } else { Ok(()) }
}

/// Refuses `one` if there is an `other`.
fn clash(one: &str, other: Option<&str>, why: &str) -> Checked {
    other.map_or(Ok(()), |other| Err(format!("{one} clashes with {other}: {why}")))
}

/// The names of the settings that go beyond the plain problem, where they are set.
impl Settings {
    fn layers_flag(&self) -> Option<&'static str> {
        let name = if self.layout.has(Word::Layers) { "'layers' in --header" } else { "--layers" };
        self.layout.is_layered().then_some(name)
    }

    fn beyond_four_flat_moves_and_one_start(&self) -> Option<&'static str> {
        let starts = matches!(self.place(End::Start), Place::Marked(_)).then_some("--starts");
        (self.moves != Moves::Four).then_some("--moves").or(self.layers_flag()).or(starts)
    }

    fn goals_flag(&self) -> Option<&'static str> {
        match self.place(End::Goal) {
            Place::Marked(_) => Some("--goals"),
            Place::Border => Some("--goal border"),
            Place::All => Some("--goal all"),
            _ => None,
        }
    }

    fn all_flag(&self) -> Option<&'static str> {
        self.goals_flag().filter(|_| self.place(End::Goal) == Place::All)
    }

    /// What asks for the first field of the answer that is `wanted`, if the answer has one.
    fn field_flag(&self, given: &Args, wanted: impl Fn(&Piece) -> bool) -> Option<String> {
        let (name, _) =
            FIELDS.iter().find(|(_, piece)| wanted(piece) && self.wording.found.contains(piece))?;
        Some(match given.get("--answer").filter(|_| !given.has("--found")) {
            Some(kind) => format!("--answer {}", kind.display()),
            None => format!("{name} in --found"),
        })
    }

    /// What asks for something other than a route.
    fn other_question(&self, given: &Args) -> Option<String> {
        self.field_flag(given, |piece| piece.question().is_some_and(|question| !question.has_goal()))
    }
}

fn symbols(settings: &Settings) -> Checked {
    let flag = |place: Place, one, many| if matches!(place, Place::Marked(_)) { many } else { one };
    let (start, goal) = (settings.start.symbol(), settings.goal.symbol());
    let roles = [
        ("--open", settings.open.as_slice()),
        ("--wall", settings.wall.as_slice()),
        (flag(settings.start, "--start", "--starts"), start.as_slice()),
        (flag(settings.goal, "--goal", "--goals"), goal.as_slice()),
        ("--fire", settings.fires.as_slice()),
        ("--lift", settings.lifts.as_slice()),
    ];
    let all = roles.iter().flat_map(|&(flag, symbols)| symbols.iter().map(move |&symbol| (flag, symbol)));
    let flag_of = |wanted: Symbol| all.clone().find(|&(_, symbol)| symbol == wanted).map(|role| role.0);
    for (flag, symbol) in all.clone() {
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

fn header(settings: &Settings, given: &Args) -> Checked {
    let layout = &settings.layout;
    let words: Vec<Word> = layout.words().collect();
    for (index, &word) in words.iter().enumerate() {
        if word != Word::Ignored && words[..index].contains(&word) {
            return Err(format!("'{}' stands twice in --header and --footer", word.name()));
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

fn templates(settings: &Settings) -> Checked {
    let wording = &settings.wording;
    for (name, field) in &FIELDS {
        let in_point = matches!(field, Piece::Row | Piece::Col);
        let places = [
            ("--found", &wording.found, !in_point),
            ("--failed", &wording.failed, *field == Piece::Case),
            ("--point", &wording.point, in_point),
        ];
        for (flag, template, is_allowed) in places {
            refuse(!is_allowed && template.contains(field), &format!("{flag} cannot hold {name}"))?;
        }
    }
    let topic = |question: Question| (question.has_start(), question.has_goal());
    let held = FIELDS.iter().filter(|field| wording.found.contains(&field.1));
    let mut asked = held.filter_map(|(name, piece)| Some((*name, topic(piece.question()?))));
    let Some((first, first_topic)) = asked.next() else { return Ok(()) };
    let other = asked.find(|field| field.1 != first_topic).map(|field| field.0);
    clash(&format!("{first} in --found"), other, "they answer different questions")
}

fn ends(settings: &Settings) -> Checked {
    let ends = [(End::Start, "--from", "--starts", "'r1 c1'"), (End::Goal, "--to", "--goals", "'r2 c2'")];
    for (end, fixed_flag, marked_flag, words) in ends {
        let (said, fixed) = settings.said_of(end);
        let is_before_base = fixed.is_some_and(|cell| cell.row.min(cell.col) < settings.layout.base);
        clash(fixed_flag, is_before_base.then_some("--base 1"), "rows and columns count from 1")?;
        let (name, place) = (format!("{words} in --header or --footer"), settings.place(end));
        match (place, said) {
            (Place::Fixed(_), _) => clash(fixed_flag, settings.layers_flag(), "it names no layer")?,
            (Place::Coordinates, Place::Border) => clash("--goal border", Some(&name), "both give the goal")?,
            (Place::Coordinates, Place::All) => clash("--goal all", Some(&name), "both give the goal")?,
            (Place::Coordinates, _) => clash(&name, settings.layers_flag(), "they name no layer")?,
            (Place::Border, _) => {
                clash("--goal border", settings.layers_flag(), "only a flat map has one edge")?
            }
            (Place::Marked(_), _) if settings.layout.lacks_map => {
                clash(marked_flag, Some("--no-map"), "there is no map to show them")?
            }
            _ => {}
        }
    }
    Ok(())
}

fn twists(settings: &Settings, given: &Args) -> Checked {
    let twists = settings.twists();
    let Some(&twist) = twists.first() else { return Ok(()) };
    clash(twist, twists.get(1).copied(), "a problem can have only one of them")?;
    clash(twist, settings.other_question(given).as_deref(), "it bears only on a route")?;
    clash(twist, settings.all_flag(), "it bears only on a route to one goal")?;
    clash(twist, settings.layout.lacks_map.then_some("--no-map"), "it needs a map")?;
    if settings.lifts.is_empty() {
        clash(twist, settings.layers_flag(), "it needs a flat map")
    } else {
        refuse(settings.layout.fixed_layers() != Some(2), "--lift needs --layers 2")
    }
}

fn routes(settings: &Settings, given: &Args) -> Checked {
    if let Some(moves) = settings.field_flag(given, |piece| *piece == Piece::Moves) {
        let why = "the letters D, R, U and L tell only of four flat moves from one start";
        clash(&moves, settings.beyond_four_flat_moves_and_one_start(), why)?;
        clash(&moves, settings.all_flag(), "there is no one route")?;
    }
    if let Some(path) = settings.field_flag(given, |piece| *piece == Piece::Path) {
        clash(&path, settings.layers_flag(), "a point names no layer")?;
        clash(&path, settings.all_flag(), "there is no one route")?;
    }
    Ok(())
}

fn order(settings: &mut Settings, given: &Args) -> Checked {
    let beyond = settings.beyond_four_flat_moves_and_one_start();
    let checked = clash("--order", beyond, "it ranks only four flat moves from one start")
        .and(clash(
            "--order",
            (!settings.costs.is_empty()).then_some("--cost"),
            "routes that cost alike may differ in length",
        ))
        .and(clash(
            "--order",
            (settings.wording.accept == Accept::Any).then_some("--accept any"),
            "it demands one route",
        ));
    settings.has_order &= checked.is_ok();
    if given.has("--order") { checked } else { Ok(()) }
}

fn promises(settings: &mut Settings, given: &Args) -> Checked {
    for promise in settings.bounds.promises.clone() {
        let checked = promise_holds(settings, given, promise);
        if checked.is_err() && given.has("--promise") {
            return checked;
        }
        settings.bounds.promises.retain(|&kept| kept != promise || checked.is_ok());
    }
    Ok(())
}

fn promise_holds(settings: &Settings, given: &Args, promise: Promise) -> Checked {
    let name = format!("--promise {}", promise.name());
    let (start, goal) = (settings.place(End::Start), settings.place(End::Goal));
    let no_map = settings.layout.lacks_map.then_some("--no-map");
    let other_question = settings.other_question(given);
    match promise {
        Promise::Reachable | Promise::Distinct => {
            clash(&name, other_question.as_deref(), "it speaks of a route")
        }
        Promise::Unique | Promise::OneRoute => {
            let twist = settings.twists().first().copied();
            let beyond = settings.beyond_four_flat_moves_and_one_start().or(settings.goals_flag()).or(twist);
            clash(&name, beyond.or(other_question.as_deref()).or(no_map), "it is for the plain problem")
        }
        Promise::Walled => {
            let in_corner = [start, goal].contains(&Place::Corner).then_some("an end in a corner");
            clash(&name, in_corner, "give --start and --goal, or r1 c1 r2 c2")?;
            clash(
                &name,
                settings.goals_flag().filter(|_| goal == Place::Border).or(no_map),
                "the edge must be open",
            )?;
            let is_narrow = settings.bounds.most.is_some_and(|most| most.rows.min(most.cols) < 3);
            refuse(is_narrow, "--promise walled clashes with a --max-side below 3")
        }
        Promise::CornerStart => {
            let is_elsewhere = matches!(start, Place::Fixed(cell) if cell.row + cell.col > 0);
            clash(&name, is_elsewhere.then_some("--from"), "that is another cell")?;
            clash(&name, other_question.as_deref().filter(|_| start == Place::Nowhere), "there is no start")?;
            let walled = settings.bounds.promises(Promise::Walled).then_some("--promise walled");
            clash(&name, walled, "the corner would be a wall")
        }
    }
}

fn bounds(settings: &Settings, given: &Args) -> Checked {
    let (bounds, least) = (&settings.bounds, settings.bounds.least);
    if let Some(most) = bounds.most {
        let is_empty = least.rows > most.rows || least.cols > most.cols;
        refuse(is_empty, &format!("--min-side {least} is above --max-side {most}"))?;
        refuse(
            settings.layout.is_square() && least.rows.max(least.cols) > most.rows.min(most.cols),
            "--min-side and --max-side allow no square, which 'size' in --header needs",
        )?;
    }
    refuse(
        bounds.min_limit > bounds.max_limit,
        &format!("--min-limit {} is above --max-limit {}", bounds.min_limit, bounds.max_limit),
    )?;
    refuse(
        settings.layout.framing == Framing::One && given.has("--max-cases") && bounds.max_cases != Some(1),
        "--max-cases clashes with --framing one",
    )
}
