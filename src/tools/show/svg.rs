//! A picture as SVG. Spots of one colour share a path, and neighbours among them a stroke.

use super::{Picture, Spot, wave_colour};
use std::collections::BTreeMap;

const WALL: [u8; 3] = [45, 50, 62];
const UNREACHED: [u8; 3] = [238, 238, 238];
/// Few enough colours that the waves show as bands.
const BANDS: usize = 24;
const SHADES: u64 = 8;
const PIXELS: usize = 800;

impl Picture {
    /// A complete SVG document. It holds no text from the input.
    pub fn svg(&self) -> String {
        let (width, height) = (self.width, self.spots.len() / self.width);
        let zoom = (PIXELS / width.max(height)).clamp(1, 40);
        let mut svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{}\" height=\"{}\" viewBox=\"0 0 {width} {height}\">\n",
            width * zoom,
            height * zoom
        );
        svg += &self.ground();
        svg += &self.route_line((2. / zoom as f64).max(0.36));
        svg += &self.letters((9. / zoom as f64).max(0.45));
        svg + "</svg>\n"
    }

    fn ground(&self) -> String {
        let mut paths: BTreeMap<[u8; 3], String> = BTreeMap::new();
        for (y, row) in self.spots.chunks(self.width).enumerate() {
            let mut x = 0;
            for run in row.chunk_by(|a, b| self.colour(a) == self.colour(b)) {
                *paths.entry(self.colour(&run[0])).or_default() += &format!("M{x} {y}.5h{}", run.len());
                x += run.len();
            }
        }
        let path = |([red, green, blue], strokes): (&[u8; 3], &String)| {
            format!("<path stroke=\"#{red:02x}{green:02x}{blue:02x}\" d=\"{strokes}\"/>\n")
        };
        format!("<g shape-rendering=\"crispEdges\">\n{}</g>\n", paths.iter().map(path).collect::<String>())
    }

    fn colour(&self, spot: &Spot) -> [u8; 3] {
        let band = |wave: usize| (wave as u64 * BANDS as u64 / (self.farthest as u64 + 1)) as usize;
        let ground = spot.wave.map_or(UNREACHED, |wave| wave_colour(band(wave), BANDS - 1));
        let light = (u64::from(spot.open) * SHADES).div_ceil(u64::from(spot.cells));
        let mix =
            |ground: u8, wall: u8| (u64::from(ground) * light + u64::from(wall) * (SHADES - light)) / SHADES;
        [0, 1, 2].map(|channel| mix(ground[channel], WALL[channel]) as u8)
    }

    fn route_line(&self, thickness: f64) -> String {
        let mut strokes = String::new();
        for (place, spot) in self.spots.iter().enumerate() {
            for (_, stroke) in spot.links.iter().zip(["v1", "h1"]).filter(|link| *link.0) {
                strokes += &format!("M{}.5 {}.5{stroke}", place % self.width, place / self.width);
            }
        }
        format!(
            "<path stroke=\"#d7263d\" stroke-width=\"{thickness:.2}\" stroke-linecap=\"round\" d=\"{strokes}\"/>\n"
        )
    }

    fn letters(&self, radius: f64) -> String {
        let height = self.spots.len() / self.width;
        let inside = |index: usize, side: usize| (index as f64 + 0.5).min(side as f64 - radius).max(radius);
        let badge = |(place, spot): (usize, &Spot)| {
            let (x, y) = (inside(place % self.width, self.width), inside(place / self.width, height));
            Some(format!(
                "<circle cx=\"{x:.2}\" cy=\"{y:.2}\" r=\"{radius:.2}\" fill=\"#8c1020\"/>\
                 <text transform=\"translate({x:.2} {y:.2}) scale({:.3})\" y=\"5\" font-size=\"14\" \
                 font-family=\"sans-serif\" font-weight=\"bold\" text-anchor=\"middle\" fill=\"#fff\">{}</text>\n",
                radius / 10.,
                spot.letter.filter(char::is_ascii_alphanumeric)?
            ))
        };
        self.spots.iter().enumerate().filter_map(badge).collect()
    }
}
