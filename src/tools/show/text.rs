//! A picture as text, two characters a spot. The second is what matters most there, and the first is
//! ground that it would hide: `#>` is a broken wall, and `2>` a cell that costs 2.

use crate::map::cell::Moves;
use crate::tools::show::colours::{self, Colour};
use crate::tools::show::picture::Picture;
use crate::tools::show::spot::{Exit, Feature, Spot, Tints};

/// What the second character of a spot shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Face {
    Blank,
    Letter(char),
    Feature(Feature),
    Route(char),
    Wall,
    Tint(usize),
    Untinted,
}

impl Picture {
    /// The lines of the picture, with ANSI colours or in plain ASCII. All show as equally wide.
    pub fn lines(&self, in_colour: bool) -> Vec<String> {
        let draw = |spot: &Spot| match self.style(spot).filter(|_| in_colour) {
            Some(style) => format!("\x1b[{style}m{}\x1b[0m", self.characters(spot)),
            None => self.characters(spot),
        };
        let rows = self.spots.chunks(self.sheet.width());
        let mut lines: Vec<String> = rows.map(|row| row.iter().map(draw).collect()).collect();
        for (place, title) in self.sheet.titles() {
            let (x, y) = self.sheet.position(place);
            let length = title.len().min(lines[y].len() - 2 * x);
            lines[y].replace_range(2 * x..2 * x + length, &title[..length]);
        }
        lines
    }

    pub(super) fn face(&self, spot: &Spot) -> Face {
        match *spot {
            _ if spot.is_blank() => Face::Blank,
            Spot { letter: Some(letter), .. } => Face::Letter(letter),
            Spot { exit: Some(exit), .. } => Face::Route(spot.climb().unwrap_or(self.arrow(exit))),
            Spot { feature: Some(feature), .. } => Face::Feature(feature),
            _ if spot.is_wall() => Face::Wall,
            Spot { tint: Some(1), .. } if self.tints == Tints::Costs => Face::Untinted,
            Spot { tint: Some(tint), .. } => Face::Tint(tint),
            _ => Face::Untinted,
        }
    }

    /// The first character of a spot.
    pub(super) fn underlay(&self, spot: &Spot) -> char {
        match (self.face(spot), spot.feature, spot.tint) {
            (Face::Wall, ..) => '#',
            (Face::Blank | Face::Tint(_) | Face::Untinted, ..) => ' ',
            _ if spot.is_broken => '#',
            (Face::Route(_), Some(feature), _) => feature.letter(),
            (_, _, Some(cost)) if self.tints == Tints::Costs && cost != 1 => digit(cost),
            _ => ' ',
        }
    }

    fn characters(&self, spot: &Spot) -> String {
        let face = match self.face(spot) {
            Face::Blank => ' ',
            Face::Letter(character) | Face::Route(character) => character,
            Face::Feature(feature) => feature.letter(),
            Face::Wall => '#',
            Face::Tint(tint) => self.tint_character(tint),
            Face::Untinted => '.',
        };
        String::from_iter([self.underlay(spot), face])
    }

    /// No arrow shows a knight's move, so its route is lettered in order.
    fn arrow(&self, exit: Exit) -> char {
        match exit.towards.leap() {
            _ if self.rules.moves() == Moves::Knight => letter(exit.index.saturating_sub(1)),
            (_, 1, 0) => 'v',
            (_, 0, 1) => '>',
            (_, -1, 0) => '^',
            (_, 0, -1) => '<',
            (_, rows, cols) if rows.signum() == cols.signum() => '\\',
            _ => '/',
        }
    }

    fn tint_character(&self, tint: usize) -> char {
        match self.tints {
            Tints::Regions => letter(tint),
            Tints::Costs => digit(tint),
            _ if self.is_scaled() => digit((tint as u64 * 10 / (self.deepest as u64 + 1)) as usize),
            _ => digit(tint),
        }
    }

    fn style(&self, spot: &Spot) -> Option<String> {
        Some(match self.face(spot) {
            Face::Blank => return None,
            Face::Letter(_) => "1;38;5;231;48;5;88".into(),
            Face::Route(_) => "1;38;5;231;48;5;160".into(),
            Face::Feature(feature) => format!("1;38;5;231;48;5;{}", ansi(colours::of_feature(feature))),
            Face::Wall => "38;5;238;48;5;238".into(),
            Face::Tint(tint) => {
                format!("38;5;238;48;5;{}", ansi(colours::of_tint(self.tints, tint, self.deepest)))
            }
            Face::Untinted => "38;5;244;48;5;254".into(),
        })
    }
}

fn digit(number: usize) -> char {
    char::from(b'0' + (number % 10) as u8)
}

fn letter(index: usize) -> char {
    char::from(b'a' + (index % 26) as u8)
}

/// The nearest colour in a terminal's cube of six levels a channel.
fn ansi(colour: Colour) -> u8 {
    let [red, green, blue] = colour.map(|value| value.saturating_sub(35) / 40);
    16 + 36 * red + 6 * green + blue
}
