//! Explains a picture. The plain problem has one fixed legend, and any other names only what is there.

use crate::map::cell::Moves;
use crate::map::rules::Starts;
use crate::tools::show::picture::Picture;
use crate::tools::show::sheet::Extent;
use crate::tools::show::spot::{BAD_STEP, Feature, Spot, Tints};
use crate::tools::show::text::Face;

const PLAIN_SIGNS: &str = "S start, P goal, ## wall, v > ^ < route, . not reached";

const LETTERS: [(char, &str); 5] = [
    (Feature::Start.letter(), "start"),
    (Feature::Goal.letter(), "goal"),
    (Feature::Fire.letter(), "fire"),
    (Feature::Lift.letter(), "lift"),
    (BAD_STEP, "bad step"),
];

const LAYER_MOVES: [(char, &str); 2] = [('+', "to the next layer"), ('-', "to the layer before")];

impl Picture {
    /// What the characters of [`lines`](Picture::lines) mean.
    pub fn legend(&self) -> String {
        let signs = if self.is_plain() { PLAIN_SIGNS.into() } else { self.text_signs().join(", ") };
        let has_tints = self.is_plain() || self.spots.iter().any(|spot| self.shows_tint(spot));
        let notes = self.tint_note().filter(|_| has_tints).into_iter().chain(self.scale_note());
        lines_of([signs, notes.collect::<Vec<_>>().join("; ")]).join("\n")
    }

    /// The lines below an SVG picture.
    pub(super) fn caption(&self) -> Vec<String> {
        let mut signs = self.letter_signs();
        let climbs = |&(sign, _): &(char, &str)| self.spots.iter().any(|spot| spot.climb() == Some(sign));
        signs.extend(LAYER_MOVES.into_iter().filter(climbs).map(explained));
        signs.extend(self.has_broken_wall().then(|| "# broken wall".into()));
        let colours = match self.tints {
            Tints::Nothing => None,
            Tints::Distances | Tints::FireTimes => Some(format!("{}, 0 to {}", self.measure(), self.deepest)),
            Tints::Costs => Some("cost, from blue (0) through grey (1) to brown".into()),
            Tints::Regions => Some("regions".into()),
        };
        let has_tints = self.spots.iter().any(|spot| spot.tint.is_some());
        let colours = colours.filter(|_| has_tints).map(|colours| format!("colours: {colours}"));
        lines_of([signs.join(", "), colours.unwrap_or_default(), self.scale_note().unwrap_or_default()])
    }

    pub(super) fn is_scaled(&self) -> bool {
        self.sheet.scale != Extent::ONE
    }

    fn shows(&self, face: Face) -> bool {
        self.spots.iter().any(|spot| self.face(spot) == face)
    }

    fn shows_tint(&self, spot: &Spot) -> bool {
        matches!(self.face(spot), Face::Tint(_)) || self.underlay(spot).is_ascii_digit()
    }

    fn has_broken_wall(&self) -> bool {
        self.spots.iter().any(|spot| spot.is_broken)
    }

    fn letter_signs(&self) -> Vec<String> {
        let letters =
            || self.spots.iter().filter_map(|spot| spot.letter.or(spot.feature.map(Feature::letter)));
        LETTERS.into_iter().filter(|sign| letters().any(|letter| letter == sign.0)).map(explained).collect()
    }

    fn text_signs(&self) -> Vec<String> {
        let mut signs = self.letter_signs();
        signs.extend(self.shows(Face::Wall).then(|| "## wall".into()));
        signs.extend(self.route_signs());
        signs.extend(self.has_broken_wall().then(|| "# broken wall".into()));
        let untinted = match self.tints {
            Tints::Distances => ". not reached",
            Tints::FireTimes => ". never burns",
            Tints::Costs => ". costs 1",
            Tints::Nothing | Tints::Regions => ". open",
        };
        signs.extend(self.shows(Face::Untinted).then(|| untinted.into()));
        signs
    }

    fn route_signs(&self) -> Vec<String> {
        let is_shown = |&sign: &char| self.shows(Face::Route(sign));
        let signs: String = match self.rules.moves() {
            Moves::Knight => ('a'..='z').find(is_shown).map_or("", |_| "a b c ... ").into(),
            _ => r"v>^<\/".chars().filter(is_shown).flat_map(|arrow| [arrow, ' ']).collect(),
        };
        let climbs = LAYER_MOVES.into_iter().filter(|sign| is_shown(&sign.0)).map(explained);
        (!signs.is_empty()).then(|| signs + "route").into_iter().chain(climbs).collect()
    }

    /// What waves measure.
    fn measure(&self) -> &'static str {
        match (self.tints, self.rules.breaks(), self.rules.starts()) {
            (Tints::FireTimes, ..) => "time of catching fire",
            (_, Some(_), _) => "distance from S without breaks",
            (_, _, Starts::Marked) => "distance from the nearest S",
            _ => "distance from S",
        }
    }

    fn tint_note(&self) -> Option<String> {
        let (measure, deepest) = (self.measure(), self.deepest);
        Some(match (self.tints, self.is_scaled()) {
            (Tints::Nothing, _) if !self.is_plain() => return None,
            (Tints::Regions, _) => "letters: regions in reading order, with a again after z".into(),
            (Tints::Costs, false) => "digits: what a cell costs to enter".into(),
            (Tints::Costs, true) => "digits: what a cell costs to enter, on average".into(),
            (_, false) => format!("digits: the last digit of the {measure}"),
            (_, true) => format!("digits: {measure}, from 0 (near) to 9 ({deepest})"),
        })
    }

    fn scale_note(&self) -> Option<String> {
        let Extent { layers, rows, cols } = self.sheet.scale;
        let depth = if layers > 1 { format!(" in each of {layers} layers") } else { String::new() };
        self.is_scaled().then(|| format!("a spot is {rows} x {cols} cells{depth}"))
    }
}

fn explained((sign, meaning): (char, &str)) -> String {
    format!("{sign} {meaning}")
}

fn lines_of(lines: impl IntoIterator<Item = String>) -> Vec<String> {
    lines.into_iter().filter(|line| !line.is_empty()).collect()
}
