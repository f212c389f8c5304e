//! A picture as a table of text. A cell is its symbol, and then what is laid over it: `S>` is a start that
//! the route leaves to the right, `a:7` a key at distance 7, and `*[X]` a wall that a bad step enters.

use crate::tools::show::legend;
use crate::tools::show::levels::Colour;
use crate::tools::show::picture::{ARROWS, Picture};
use crate::tools::show::pixel::Pixel;
use crate::tools::show::viewport::Viewport;

/// The characters of a line that holds several panels or pictures.
const PAGE_WIDTH: usize = 130;
const SHADES: [char; 6] = [' ', '.', ':', '+', '%', '#'];
pub const SHADING: &str = "its share of walls goes from . (few) through : + % to # (all)";

/// Pictures of one case, each under its title, and then their legend.
pub fn page(pictures: &[Picture], in_colour: bool) -> String {
    let titled = |picture: &Picture| [vec![format!("{}:", picture.title)], picture.lines(in_colour)].concat();
    joined(side_by_side(pictures.iter().map(titled).collect()).into_iter().chain(notes(pictures)))
}

pub fn joined(lines: impl Iterator<Item = String>) -> String {
    lines.map(|line| format!("{}\n", line.trim_end())).collect()
}

impl Picture {
    /// The lines of the picture, with ANSI colours or in plain ASCII. All show as equally wide.
    pub fn lines(&self, in_colour: bool) -> Vec<String> {
        // A picture is clearer without the dots of the floor, unless a symbol could then be mistaken for an
        // arrow or a number.
        let mut symbols = self.pixels.iter().filter_map(|pixel| Some(self.symbol(pixel.meaning?)));
        let is_arrow = |symbol: &str| ARROWS.iter().any(|arrow| arrow.0 == symbol);
        let keeps_dots = symbols.any(|symbol| is_arrow(&symbol) || symbol.parse::<i8>().is_ok());
        let panels = self.viewport.panels().map(|(pixels, title)| {
            title.into_iter().chain(self.panel(&self.pixels[pixels], keeps_dots, in_colour)).collect()
        });
        side_by_side(panels.collect())
    }

    /// What the characters of [`lines`](Picture::lines) mean.
    pub fn legend(&self) -> String {
        notes(std::slice::from_ref(self)).join("\n")
    }

    /// One layer, under the numbers of its columns and beside those of its rows.
    fn panel(&self, pixels: &[Pixel], keeps_dots: bool, in_colour: bool) -> Vec<String> {
        let (Viewport { rows, cols, .. }, base) = (&self.viewport, self.format.layout().base());
        let margin = (rows.cells.end - 1 + base).to_string().len();
        let mut lines = Vec::from_iter(rows.labels(base).map(|(_, label)| format!("{label:margin$}  ")));
        let (mut header, mut offset) = (String::new(), margin + 2);
        for (col, label) in cols.labels(base) {
            let is_round = (if cols.scale == 1 { label } else { col }) % 5 == 0;
            if (self.has_room() || is_round || col == 0) && header.len() < offset {
                header = format!("{header:offset$}{label}");
            }
            let column = pixels[col..].iter().step_by(cols.pixels());
            let texts = Vec::from_iter(column.clone().map(|pixel| self.text(pixel, keeps_dots)));
            let width = texts.iter().map(String::len).fold(2 + usize::from(self.has_room()), usize::max);
            for ((line, pixel), text) in lines.iter_mut().zip(column).zip(texts) {
                let text = format!("{text:width$}");
                *line += &if in_colour { self.coloured(pixel, &text) } else { text };
            }
            offset += width;
        }
        [vec![header], lines].concat()
    }

    /// Whether every cell can show its whole level.
    fn has_room(&self) -> bool {
        let digits = self.levels.map_or(1, |levels| levels.highest.to_string().len());
        !self.viewport.is_scaled() && self.viewport.cols.pixels() * (digits + 3) <= PAGE_WIDTH
    }

    fn text(&self, pixel: &Pixel, keeps_dots: bool) -> String {
        let mark = pixel.mark.map(|mark| format!("[{mark}]"));
        let symbol = pixel.meaning.map(|meaning| self.symbol(meaning));
        if self.viewport.is_scaled() {
            let shade = SHADES[pixel.shade(SHADES.len() - 1)];
            return match (mark.or(symbol), pixel.route.chars().last()) {
                (Some(sign), arrow) if arrow.is_none() || pixel.is_landmark() => format!("{shade}{sign}"),
                (_, Some(arrow)) => format!(" {}", if arrow == ')' { 'o' } else { arrow }),
                _ => format!("{shade}{shade}"),
            };
        }
        let (symbol, mut overlay) = (symbol.unwrap_or_default(), mark.unwrap_or_default() + &pixel.route);
        let is_dot = (symbol == "." || symbol == " ") && pixel.walls == 0;
        match pixel.level.filter(|_| overlay.is_empty()) {
            Some(level) if self.has_room() => overlay = format!("{}{level}", if is_dot { "" } else { ":" }),
            // Digits that are packed so closely would hide a route.
            Some(level) if self.links.is_empty() => overlay = (level % 10).to_string(),
            _ => {}
        }
        let is_hidden = is_dot && !keeps_dots && !overlay.is_empty();
        format!("{}{overlay} ", if is_hidden { "" } else { &symbol })
    }

    fn coloured(&self, pixel: &Pixel, text: &str) -> String {
        let (ink, paper) = match (pixel.badge(), self.levels.zip(pixel.level)) {
            (Some(badge), _) => ("1;38;5;231", ansi(badge)),
            _ if !pixel.route.is_empty() => ("1;38;5;231", 160),
            _ if pixel.walls == pixel.cells => ("38;5;245", 237),
            (_, level) => ("38;5;236", level.map_or(254, |(levels, level)| ansi(levels.colour(level)))),
        };
        format!("\x1b[{ink};48;5;{paper}m{text}\x1b[0m")
    }
}

fn notes(pictures: &[Picture]) -> Vec<String> {
    let (first, is_scaled) = (&pictures[0], pictures[0].viewport.is_scaled());
    let pixels = pictures.iter().flat_map(|picture| &picture.pixels);
    let routes = String::from_iter(pixels.map(|pixel| pixel.route.as_str()));
    let arrows = Vec::from_iter(ARROWS.iter().map(|arrow| arrow.0).filter(|arrow| routes.contains(arrow)));
    let arrows = (!arrows.is_empty()).then(|| arrows.join(" ") + " = route");
    let counts = routes
        .contains('(')
        .then(|| if is_scaled { "o = route" } else { "(n) = route after n moves" }.into());
    let levels = match first.has_room() {
        true => legend::levels(first, "numbers:"),
        false => legend::levels(first, "numbers: the last digit of")
            .filter(|_| first.links.is_empty() && !is_scaled),
    };
    let signs = legend::signs(pictures, arrows.into_iter().chain(counts));
    [signs].into_iter().chain(levels).chain(legend::scale(first, SHADING)).collect()
}

/// Puts as many blocks of lines next to each other as fit the page, and the rest below.
fn side_by_side(blocks: Vec<Vec<String>>) -> Vec<String> {
    const GAP: &str = "   ";
    let width = blocks.iter().flatten().map(|line| visible_width(line)).max().unwrap_or(0);
    let across = (PAGE_WIDTH / (width + GAP.len())).clamp(1, blocks.len().max(1));
    let mut lines = Vec::new();
    for band in blocks.chunks(across) {
        // The row after the last is the empty line between two bands.
        for row in 0..=band[0].len() {
            let parts = (0..across).map(|block| band.get(block).and_then(|block| block.get(row)).cloned());
            let padded = |part: String| format!("{part}{}", " ".repeat(width - visible_width(&part)));
            lines.push(Vec::from_iter(parts.map(Option::unwrap_or_default).map(padded)).join(GAP));
        }
    }
    lines.pop();
    lines
}

fn visible_width(line: &str) -> usize {
    let escapes = line.split('\x1b').skip(1).filter_map(|rest| rest.find('m')).map(|end| end + 2);
    line.len() - escapes.sum::<usize>()
}

/// The nearest colour in a terminal's cube of six levels a channel.
fn ansi(colour: Colour) -> u8 {
    let [red, green, blue] = colour.map(|value| value.saturating_sub(35) / 40);
    16 + 36 * red + 6 * green + blue
}
