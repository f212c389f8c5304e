//! Builds the message for a clash, and finds the flag that caused a setting.

use crate::map::cell::Moves;
use crate::map::legend::End;
use crate::map::rules::Rule;
use crate::problem::args::Args;
use crate::problem::ends::Place;
use crate::problem::settings::Settings;
use crate::problem::word::Word;
use crate::problem::wording::{FIELDS, Piece};

pub type Checked = Result<(), String>;

pub fn refuse(is_wrong: bool, why: &str) -> Checked {
    if is_wrong { Err(why.into()) } else { Ok(()) }
}

/// Refuses `one` if there is an `other`.
pub fn clash(one: &str, other: Option<&str>, why: &str) -> Checked {
    other.map_or(Ok(()), |other| Err(format!("{one} clashes with {other}: {why}")))
}

/// The names of the settings that go beyond the plain problem, where they are set.
impl Settings {
    pub(super) fn layers_flag(&self) -> Option<&'static str> {
        let name = if self.layout.has(Word::Layers) { "'layers' in --header" } else { "--layers" };
        self.layout.is_layered().then_some(name)
    }

    pub(super) fn beyond_four_flat_moves_and_one_start(&self) -> Option<&'static str> {
        let starts = matches!(self.place(End::Start), Place::Marked(_)).then_some("--starts");
        (self.moves != Moves::Four).then_some("--moves").or(self.layers_flag()).or(starts)
    }

    pub(super) fn goals_flag(&self) -> Option<&'static str> {
        match self.place(End::Goal) {
            Place::Marked(_) => Some("--goals"),
            Place::Border => Some(self.border_flag()),
            Place::All => Some("--goal all"),
            _ => None,
        }
    }

    pub(super) fn border_flag(&self) -> &'static str {
        if self.is_exit { "--goal exit" } else { "--goal border" }
    }

    /// The flag of the first rule that is `wanted`.
    pub(super) fn rule_flag(&self, wanted: fn(Rule) -> bool) -> Option<&'static str> {
        self.rules().find(|&(_, rule)| wanted(rule)).map(|(flag, _)| flag)
    }

    pub(super) fn all_flag(&self) -> Option<&'static str> {
        self.goals_flag().filter(|_| self.place(End::Goal) == Place::All)
    }

    /// What asks for the first field of the answer that is `wanted`, if the answer has one.
    pub(super) fn field_flag(&self, given: &Args, wanted: impl Fn(&Piece) -> bool) -> Option<String> {
        let (name, _) =
            FIELDS.iter().find(|(_, piece)| wanted(piece) && self.wording.found.contains(piece))?;
        Some(match given.get("--answer").filter(|_| !given.has("--found")) {
            Some(kind) => format!("--answer {}", kind.display()),
            None => format!("{name} in --found"),
        })
    }

    /// What asks for something other than a route.
    pub(super) fn other_question(&self, given: &Args) -> Option<String> {
        self.field_flag(given, |piece| piece.question().is_some_and(|question| !question.has_goal()))
    }
}
