//! A picture as SVG. Spots of one colour share a path, and neighbours among them a stroke.

use crate::tools::show::colours::{self, Colour};
use crate::tools::show::picture::Picture;
use crate::tools::show::spot::{Spot, Tints};
use std::cmp::Reverse;
use std::collections::BTreeMap;

const WALL: Colour = [45, 50, 62];
const UNTINTED: Colour = [238, 238, 238];
const PAPER: Colour = [255, 255, 255];
const ROUTE: Colour = [215, 38, 61];
const LETTER: Colour = [140, 16, 32];
/// Few enough colours that the waves show as bands.
const BANDS: usize = 24;
/// The steps from a spot of walls to an open one.
const SHADES: u64 = 8;

/// The longer side, unless a spot would be larger than `MAX_ZOOM`.
const PIXELS: usize = 800;
const MAX_ZOOM: usize = 40;
/// From this size on, a spot has room for a badge or a digit.
const ROOMY_ZOOM: usize = 16;
/// In smaller spots, more features than this show only by their colour.
const MAX_BADGES: usize = 64;
const FONT_PIXELS: usize = 13;
const LINE_PIXELS: usize = 18;
/// Enough for the mean character of a caption.
const CHARACTER_PIXELS: usize = 7;

impl Picture {
    /// A complete SVG document. It holds no text from the input.
    pub fn svg(&self) -> String {
        let (caption, zoom) = (if self.is_plain() { Vec::new() } else { self.caption() }, self.zoom());
        let longest_line = caption.iter().map(String::len).max().unwrap_or(0);
        let width = self.sheet.width().max((longest_line * CHARACTER_PIXELS).div_ceil(zoom));
        let caption_pixels = caption.len() * LINE_PIXELS + caption.len().min(1) * LINE_PIXELS / 2;
        let height = self.sheet.height() + caption_pixels.div_ceil(zoom);
        let mut svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{}\" height=\"{}\" viewBox=\"0 0 {width} {height}\">\n",
            width * zoom,
            height * zoom
        );
        if !self.is_plain() {
            svg += &format!("<rect width=\"{width}\" height=\"{height}\" fill=\"{}\"/>\n", hex(PAPER));
        }
        svg + &self.ground() + &self.route_line() + &self.badges() + &self.labels(&caption) + "</svg>\n"
    }

    /// The pixels of a spot.
    fn zoom(&self) -> usize {
        (PIXELS / self.sheet.width().max(self.sheet.height())).clamp(1, MAX_ZOOM)
    }

    /// So many pixels, in spots.
    fn spots_of(&self, pixels: usize) -> f64 {
        pixels as f64 / self.zoom() as f64
    }

    fn ground(&self) -> String {
        let mut paths: BTreeMap<Colour, String> = BTreeMap::new();
        for (y, row) in self.spots.chunks(self.sheet.width()).enumerate() {
            let mut x = 0;
            for run in row.chunk_by(|a, b| self.colour(a) == self.colour(b)) {
                *paths.entry(self.colour(&run[0])).or_default() += &format!("M{x} {y}.5h{}", run.len());
                x += run.len();
            }
        }
        let path = |(colour, strokes)| format!("<path stroke=\"{}\" d=\"{strokes}\"/>\n", hex(colour));
        format!(
            "<g shape-rendering=\"crispEdges\">\n{}</g>\n",
            paths.into_iter().map(path).collect::<String>()
        )
    }

    fn colour(&self, spot: &Spot) -> Colour {
        let band = |tint: usize| (tint as u64 * BANDS as u64 / (self.deepest as u64 + 1)) as usize;
        let ground = match (spot.feature, spot.tint, self.tints) {
            _ if spot.is_blank() => return PAPER,
            (Some(feature), ..) => return colours::of_feature(feature),
            (_, None, _) => UNTINTED,
            (_, Some(tint), Tints::Costs | Tints::Regions) => {
                colours::of_tint(self.tints, tint, self.deepest)
            }
            (_, Some(tint), _) => colours::of_tint(self.tints, band(tint), BANDS - 1),
        };
        let light = (u64::from(spot.open) * SHADES).div_ceil(u64::from(spot.cells));
        let mix =
            |ground: u8, wall: u8| (u64::from(ground) * light + u64::from(wall) * (SHADES - light)) / SHADES;
        [0, 1, 2].map(|channel| mix(ground[channel], WALL[channel]) as u8)
    }

    fn route_line(&self) -> String {
        let stroke = |&(from, Reverse(to)): &(usize, Reverse<usize>)| {
            let ((x, y), (to_x, to_y)) = (self.sheet.position(from), self.sheet.position(to));
            match (to_x as isize - x as isize, to_y - y) {
                (0, down) => format!("M{x}.5 {y}.5v{down}"),
                (right, 0) => format!("M{x}.5 {y}.5h{right}"),
                (right, down) => format!("M{x}.5 {y}.5l{right} {down}"),
            }
        };
        format!(
            "<path stroke=\"{}\" stroke-width=\"{:.2}\" stroke-linecap=\"round\" d=\"{}\"/>\n",
            hex(ROUTE),
            self.spots_of(2).max(0.36),
            self.links.iter().map(stroke).collect::<String>()
        )
    }

    /// Letters on discs. Those of a route's ends come last, so that nothing hides them.
    fn badges(&self) -> String {
        let places = || self.spots.iter().enumerate();
        let lesser = |(place, spot): (usize, &Spot)| {
            let on_route = spot.climb().or(spot.is_broken.then_some('#')).map(|sign| (sign, ROUTE));
            let feature = spot.feature.map(|feature| (feature.letter(), colours::of_feature(feature)));
            Some((place, on_route.or(feature).filter(|_| spot.letter.is_none())?))
        };
        let mut badges: Vec<_> = places().filter_map(lesser).collect();
        if self.zoom() < ROOMY_ZOOM && badges.len() > MAX_BADGES {
            badges.clear();
        }
        badges.extend(places().filter_map(|(place, spot)| Some((place, (spot.letter?, LETTER)))));
        badges.into_iter().map(|(place, (letter, colour))| self.badge(place, letter, colour)).collect()
    }

    fn badge(&self, place: usize, letter: char, colour: Colour) -> String {
        let (radius, (x, y)) = (self.spots_of(9).max(0.45), self.sheet.position(place));
        let inside = |index: usize, side: usize| (index as f64 + 0.5).min(side as f64 - radius).max(radius);
        let (x, y) = (inside(x, self.sheet.width()), inside(y, self.sheet.height()));
        format!(
            "<circle cx=\"{x:.2}\" cy=\"{y:.2}\" r=\"{radius:.2}\" fill=\"{}\"/>\
             <text transform=\"translate({x:.2} {y:.2}) scale({:.3})\" y=\"5\" font-size=\"14\" \
             font-family=\"sans-serif\" font-weight=\"bold\" text-anchor=\"middle\" fill=\"#fff\">{letter}</text>\n",
            hex(colour),
            radius / 10.,
        )
    }

    /// The titles of layers, the costs where there is room, and the caption, all placed in pixels.
    fn labels(&self, caption: &[String]) -> String {
        let (zoom, mut labels) = (self.zoom(), String::new());
        let mut label = |x: usize, y: usize, size: usize, text: &str| {
            labels += &format!("<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\">{text}</text>\n");
        };
        for (place, title) in self.sheet.titles() {
            let (x, y) = self.sheet.position(place);
            label(x * zoom, y * zoom + (zoom * 4 / 5).max(FONT_PIXELS), FONT_PIXELS, &title);
        }
        if self.tints == Tints::Costs && zoom >= ROOMY_ZOOM {
            for (place, spot) in self.spots.iter().enumerate() {
                if let Some(cost) = spot.tint.filter(|&cost| cost != 1) {
                    let ((x, y), size) = (self.sheet.position(place), FONT_PIXELS.min(zoom / 2));
                    label(x * zoom + 1, y * zoom + size, size, &cost.to_string());
                }
            }
        }
        for (line, text) in (1..).zip(caption) {
            label(2, self.sheet.height() * zoom + line * LINE_PIXELS, FONT_PIXELS, text);
        }
        if labels.is_empty() {
            return labels;
        }
        // A white outline keeps a title readable where it is higher than its row of spots.
        let style = r##"font-family="sans-serif" stroke="#fff" stroke-width="2" paint-order="stroke""##;
        format!("<g transform=\"scale({})\" {style}>\n{labels}</g>\n", self.spots_of(1))
    }
}

fn hex([red, green, blue]: Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
