//! A picture as text, two characters a spot.

use super::{Picture, Spot, wave_colour};
use crate::Move;

impl Picture {
    /// The lines of the picture, with ANSI colours or in plain ASCII.
    pub fn lines(&self, in_colour: bool) -> Vec<String> {
        let draw = |spot: &Spot| {
            let text = self.text(spot);
            if in_colour { format!("\x1b[{}m{text}\x1b[0m", self.style(spot)) } else { text }
        };
        self.spots.chunks(self.width).map(|row| row.iter().map(draw).collect()).collect()
    }

    /// What the characters mean.
    pub fn legend(&self) -> String {
        let waves = match self.scale {
            (1, 1) => "digits: the last digit of the distance from S".into(),
            (rows, cols) => format!(
                "digits: distance from S, from 0 (near) to 9 ({}); a spot is {rows} x {cols} cells",
                self.farthest
            ),
        };
        format!("S start, P goal, ## wall, v > ^ < route, . not reached\n{waves}")
    }

    fn text(&self, spot: &Spot) -> String {
        let symbol = match (spot.letter, spot.route, spot.wave) {
            (Some(letter), ..) => letter,
            (_, Some(Move::Down), _) => 'v',
            (_, Some(Move::Right), _) => '>',
            (_, Some(Move::Up), _) => '^',
            (_, Some(Move::Left), _) => '<',
            _ if spot.is_wall() => return "##".into(),
            (_, _, Some(wave)) if self.scale == (1, 1) => char::from(b'0' + (wave % 10) as u8),
            (_, _, Some(wave)) => char::from(b'0' + (wave as u64 * 10 / (self.farthest as u64 + 1)) as u8),
            _ => '.',
        };
        format!(" {symbol}")
    }

    fn style(&self, spot: &Spot) -> String {
        match spot.wave {
            _ if spot.letter.is_some() => "1;38;5;231;48;5;88".into(),
            _ if spot.route.is_some() => "1;38;5;231;48;5;160".into(),
            _ if spot.is_wall() => "38;5;238;48;5;238".into(),
            Some(wave) => {
                let [red, green, blue] =
                    wave_colour(wave, self.farthest).map(|value| (u16::from(value) - 35) / 40);
                format!("38;5;238;48;5;{}", 16 + 36 * red + 6 * green + blue)
            }
            None => "38;5;244;48;5;254".into(),
        }
    }
}

impl Spot {
    /// A maze is half walls, and should still show its waves when scaled down.
    fn is_wall(&self) -> bool {
        u64::from(self.open) * 3 < u64::from(self.cells)
    }
}
