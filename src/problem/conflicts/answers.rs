//! Clashes within the wording of an answer, and between that and the rules.

use crate::map::rules::Rule;
use crate::problem::args::Args;
use crate::problem::conflicts::naming::{Checked, clash, refuse};
use crate::problem::settings::Settings;
use crate::problem::wording::{Accept, FIELDS, Piece, Question};

pub fn templates(settings: &Settings) -> Checked {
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

pub fn routes(settings: &Settings, given: &Args) -> Checked {
    let portals = settings.rule_flag(|rule| rule == Rule::Portals);
    if let Some(moves) = settings.field_flag(given, |piece| *piece == Piece::Moves) {
        let why = "the letters D, R, U and L describe only four flat moves from one start; use --answer path";
        clash(&moves, settings.beyond_four_flat_moves_and_one_start(), why)?;
        clash(&moves, portals, "a jump has no letter")?;
        clash(&moves, settings.all_flag(), "no single route visits every cell")?;
    }
    if let Some(path) = settings.field_flag(given, |piece| *piece == Piece::Path) {
        clash(&path, settings.layers_flag(), "a point does not say which layer it is on")?;
        let both = portals.and(settings.turn_cost).map(|_| "--portals with --turn");
        clash(&path, both, "the points would not show whether a step to a neighbour was a jump or a move")?;
        clash(&path, settings.all_flag(), "no single route visits every cell")?;
    }
    Ok(())
}

pub fn order(settings: &mut Settings, given: &Args) -> Checked {
    let beyond = settings.beyond_four_flat_moves_and_one_start();
    let checked = clash("--order", beyond, "it ranks only four flat moves from one start")
        .and(clash(
            "--order",
            settings.rule_flag(|rule| matches!(rule, Rule::Costs | Rule::Turns { .. })),
            "routes of equal cost may differ in length",
        ))
        .and(clash(
            "--order",
            settings.rule_flag(|rule| rule == Rule::Portals),
            "a jump has no place in the order",
        ))
        .and(clash(
            "--order",
            (settings.wording.accept == Accept::Any).then_some(if settings.wording.caps_moves {
                "--accept short"
            } else {
                "--accept any"
            }),
            "an order accepts only one route",
        ));
    settings.has_order &= checked.is_ok();
    if given.has("--order") { checked } else { Ok(()) }
}
