//! Promises and bounds that no test file could keep.

use crate::map::legend::{End, Symbol};
use crate::problem::args::Args;
use crate::problem::bounds::Promise;
use crate::problem::conflicts::input::listed_symbols;
use crate::problem::conflicts::naming::{Checked, clash, refuse};
use crate::problem::ends::Place;
use crate::problem::layout::Framing;
use crate::problem::settings::Settings;

pub fn promises(settings: &mut Settings, given: &Args) -> Checked {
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
            clash(&name, other_question.as_deref(), "the promise is about a route")
        }
        Promise::Unique | Promise::OneRoute => {
            let rule = settings.rule_flag(|_| true);
            let beyond = settings.beyond_four_flat_moves_and_one_start().or(settings.goals_flag()).or(rule);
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
        Promise::PlainEnds => Ok(()),
        Promise::CornerStart => {
            let is_elsewhere = matches!(start, Place::Fixed(cell) if cell.row + cell.col > 0);
            clash(&name, is_elsewhere.then_some("--from"), "that is another cell")?;
            clash(&name, other_question.as_deref().filter(|_| start == Place::Nowhere), "there is no start")?;
            let walled = settings.bounds.promises(Promise::Walled).then_some("--promise walled");
            clash(&name, walled, "the corner would be a wall")
        }
    }
}

pub fn counts(settings: &mut Settings, given: &Args) -> Checked {
    let listed = listed_symbols(settings);
    let is_listed = |symbol: &Symbol| listed.iter().any(|entry| entry.1 == *symbol);
    let mut counted = settings.bounds.counts.iter().flat_map(|count| &count.symbols);
    if let Some(unknown) = counted.find(|symbol| !is_listed(symbol)).filter(|_| given.has("--count")) {
        return Err(format!("--count names '{unknown}', which is not a symbol of this format"));
    }
    settings.bounds.counts.retain(|count| count.symbols.iter().all(is_listed) && !settings.layout.lacks_map);
    clash(
        "--count",
        (given.has("--count") && settings.layout.lacks_map).then_some("--no-map"),
        "it needs a map",
    )
}

pub fn bounds(settings: &Settings, given: &Args) -> Checked {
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
