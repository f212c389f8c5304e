//! Clashes among the ends and the rules of movement.

use crate::map::legend::End;
use crate::problem::args::Args;
use crate::problem::conflicts::naming::{Checked, clash, refuse};
use crate::problem::ends::Place;
use crate::problem::settings::Settings;

pub fn ends(settings: &Settings) -> Checked {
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

pub fn twists(settings: &Settings, given: &Args) -> Checked {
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
