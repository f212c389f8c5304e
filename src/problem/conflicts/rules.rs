//! Clashes among the ends and the rules of movement.

use crate::map::cell::Moves;
use crate::map::legend::End;
use crate::map::square::MAX_KEYS;
use crate::problem::args::Args;
use crate::problem::conflicts::naming::{Checked, clash, refuse};
use crate::problem::ends::Place;
use crate::problem::settings::Settings;
use crate::problem::wording::Question;

pub fn ends(settings: &Settings) -> Checked {
    let ends = [(End::Start, "--from", "--starts", "'r1 c1'"), (End::Goal, "--to", "--goals", "'r2 c2'")];
    for (end, fixed_flag, marked_flag, words) in ends {
        let (said, fixed) = settings.said_of(end);
        let is_before_base = fixed.is_some_and(|cell| cell.row.min(cell.col) < settings.layout.base);
        clash(fixed_flag, is_before_base.then_some("--base 1"), "rows and columns count from 1")?;
        let (name, place) = (format!("{words} in --header or --footer"), settings.place(end));
        match (place, said) {
            (Place::Fixed(_), _) => clash(fixed_flag, settings.layers_flag(), "it does not say which layer")?,
            (Place::Coordinates, Place::Border) => {
                clash(settings.border_flag(), Some(&name), "both give the goal")?
            }
            (Place::Coordinates, Place::All) => clash("--goal all", Some(&name), "both give the goal")?,
            (Place::Coordinates, _) => clash(&name, settings.layers_flag(), "they do not say which layer")?,
            (Place::Border, _) => {
                clash(settings.border_flag(), settings.layers_flag(), "only a flat map has one edge")?
            }
            (Place::Marked(_), _) if settings.layout.lacks_map => {
                clash(marked_flag, Some("--no-map"), "there is no map to show them")?
            }
            _ => {}
        }
    }
    Ok(())
}

pub fn rules(settings: &Settings, given: &Args) -> Checked {
    if let Some((flag, _)) = settings.rules().next() {
        let regions = settings.field_flag(given, |piece| piece.question() == Some(Question::Regions));
        clash(flag, regions.as_deref(), "counting regions takes no steps")?;
        clash(flag, settings.layout.lacks_map.then_some("--no-map"), "it needs a map")?;
    }
    refuse(
        !settings.lifts.is_empty() && settings.layout.fixed_layers() != Some(2),
        "--lift needs --layers 2",
    )?;
    refuse(
        settings.keys.len() != settings.doors.len(),
        "--keys and --doors need the same number of symbols",
    )?;
    refuse(settings.keys.len() > MAX_KEYS.into(), &format!("--keys takes at most {MAX_KEYS} symbols"))?;
    refuse(settings.facing.is_some() && settings.turn_cost.is_none(), "--facing needs --turn")?;
    let other_moves = (settings.turn_cost.is_some() && settings.moves != Moves::Four).then_some("--moves");
    clash("--turn", other_moves, "turns are counted between the four moves")
}
