//! A picture as SVG. The search is played by CSS: each level is a frame that is hidden until its turn. A
//! viewer that does not animate hides nothing, and so shows the finished picture.

use crate::tools::show::legend;
use crate::tools::show::levels::Colour;
use crate::tools::show::picture::Picture;
use crate::tools::show::pixel::Pixel;
use crate::tools::show::viewport::Viewport;
use std::collections::BTreeMap;

/// A map with longer sides is scaled.
pub const MAX_PIXELS: usize = 200;
const SECONDS: f64 = 4.;
/// Beyond this many levels, several share a frame.
const MAX_FRAMES: usize = 240;
/// On a large map, more badges than this show only by their colour.
const MAX_BADGES: usize = 64;

// Lengths on the screen, in px.
const SIDE: usize = 1000;
const MARGIN: usize = 64;
const LINE: usize = 20;
/// From this size on, a pixel has room for its symbol and its level.
const ROOMY_ZOOM: usize = 22;

const STYLE: &str = "<style>svg{font:13px sans-serif}.map{shape-rendering:crispEdges}\
    .axis{font-size:11px;text-anchor:middle}.axis.row{text-anchor:end}\
    .symbol,.wall,.badge{text-anchor:middle}.wall{fill:#99a}.badge{fill:#fff;font-weight:bold}\
    .route{fill:none;stroke:#d7263d;stroke-width:2;stroke-linecap:round}.jump{stroke-dasharray:2 6}\
    @keyframes appear{from{opacity:0}}\
    @media(prefers-reduced-motion:no-preference){.frame{animation:appear .1s backwards}}</style>";

impl Picture {
    /// A complete SVG document.
    pub fn svg(&self) -> String {
        document(std::slice::from_ref(self))
    }
}

/// Pictures of one case next to each other, each under its title, and then their legend.
pub fn document(pictures: &[Picture]) -> String {
    let (first, mut body, mut width, mut height) = (&pictures[0], String::new(), 0, 0);
    for picture in pictures {
        let (canvas, title) = (Canvas::new(picture), text((8, LINE), "title", &picture.title));
        body += &format!("<g transform=\"translate({width})\">\n{title}{}</g>\n", canvas.draw());
        let (right, bottom) = canvas.size();
        (width, height) = (width + right.max(7 * picture.title.len()) + LINE, bottom + LINE / 2);
    }
    let has_route = pictures.iter().any(|picture| !picture.links.is_empty());
    let signs = legend::signs(pictures, has_route.then(|| "red line = route".into()).into_iter());
    let scale = legend::scale(first, "the darker it is, the more of them are walls");
    for line in [signs].into_iter().chain(legend::levels(first, "colours:")).chain(scale) {
        (width, height) = (width.max(7 * line.len() + LINE), height + LINE);
        body += &text((8, height - LINE / 4), "legend", &line);
    }
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {width} {height}\">\n{STYLE}\n\
         <rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n{body}</svg>\n"
    )
}

/// The panels of one picture, `across` in a row. A pixel is `zoom` px wide.
struct Canvas<'a> {
    picture: &'a Picture,
    across: usize,
    zoom: usize,
}

impl Canvas<'_> {
    fn new(picture: &Picture) -> Canvas<'_> {
        let Viewport { layers, rows, cols } = &picture.viewport;
        let across = layers.pixels().saturating_sub(1).isqrt() + 1;
        let half = SIDE / 2 / (across * rows.pixels().max(cols.pixels())).max(1);
        Canvas { picture, across, zoom: 2 * half.clamp(1, ROOMY_ZOOM) }
    }

    fn size(&self) -> (usize, usize) {
        let centres = (0..self.picture.pixels.len()).map(|index| self.centre(index));
        centres.fold((0, LINE), |size, (x, y)| (size.0.max(x + self.zoom / 2), size.1.max(y + self.zoom / 2)))
    }

    fn centre(&self, index: usize) -> (usize, usize) {
        let (rows, cols) = (self.picture.viewport.rows.pixels(), self.picture.viewport.cols.pixels());
        let (panel, row, col) = (index / cols / rows, index / cols % rows, index % cols);
        let along = |panel, side, pixel| MARGIN + panel * (side * self.zoom + MARGIN) + pixel * self.zoom;
        let (x, y) = (along(panel % self.across, cols, col), along(panel / self.across, rows, row));
        (x + self.zoom / 2, y + self.zoom / 2)
    }

    fn draw(&self) -> String {
        let (pixels, is_roomy) = (&self.picture.pixels, self.zoom >= ROOMY_ZOOM);
        let has_badges = is_roomy || pixels.iter().filter_map(Pixel::badge).count() <= MAX_BADGES;
        let floor = self.fill(|_| Some("stroke=\"#eee\"".into()));
        let walls = self.fill(|pixel| match (pixel.badge(), pixel.shade(8) as f64 / 8.) {
            (Some(badge), _) if !has_badges => Some(format!("stroke=\"{}\"", hex(badge))),
            (_, shade) => (shade > 0.).then(|| format!("stroke=\"#2d323e\" opacity=\"{shade}\"")),
        });
        let (zoom, waves) = (self.zoom, self.waves());
        let mut svg = format!("<g class=\"map\" stroke-width=\"{zoom}\">{floor}{waves}{walls}</g>\n");
        svg += &(self.route() + &self.axes());
        for (index, pixel) in pixels.iter().enumerate() {
            let symbol = pixel.meaning.map(|meaning| self.picture.symbol(meaning));
            let (x, y) = self.centre(index);
            let Some(label) = pixel.mark.map(|mark| format!("[{mark}]")).or(symbol) else { continue };
            if let Some(badge) = pixel.badge().filter(|_| has_badges || pixel.is_landmark()) {
                let (radius, fill) = (8 + 2 * label.len(), hex(badge));
                svg += &format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"{radius}\" fill=\"{fill}\"/>");
                svg += &text((x, y + 4), "badge", &label);
            } else if is_roomy && label != "." {
                svg += &text((x, y + 4), if pixel.walls > 0 { "wall" } else { "symbol" }, &label);
            }
        }
        svg
    }

    /// A frame for each level, with its colour and, where there is room, its numbers.
    fn waves(&self) -> String {
        let Some(levels) = self.picture.levels else { return String::new() };
        let turn = |level| (level - levels.lowest) / ((levels.highest - levels.lowest) / MAX_FRAMES + 1);
        let mut frames = vec![String::new(); turn(levels.highest) + 1];
        let paint = |level| (turn(level), format!("stroke=\"{}\"", hex(levels.colour(level))));
        for (turn, path) in self.paths(&|pixel| pixel.level.map(paint)) {
            frames[turn] += &path;
        }
        let (half, size) = (self.zoom / 2, (self.zoom / 4).max(8));
        for (index, pixel) in self.picture.pixels.iter().enumerate().filter(|_| self.zoom >= ROOMY_ZOOM) {
            let (Some(level), (x, y)) = (pixel.level, self.centre(index)) else { continue };
            frames[turn(level)] += &text((x + 1 - half, y + size - half), "level", level);
        }
        let seconds = SECONDS / frames.len() as f64;
        let frames = frames.iter().enumerate().map(|(turn, svg)| frame(turn as f64 * seconds, svg));
        format!("<g font-size=\"{size}\">\n{}</g>", String::from_iter(frames))
    }

    /// A line with arrowheads, which is dashed where it jumps or changes layer.
    fn route(&self) -> String {
        let [mut solid, mut dashed, mut heads] = [const { String::new() }; 3];
        let spacing = (2 * ROOMY_ZOOM / self.zoom).max(self.picture.links.len() / 200).max(1);
        for (count, &(from, to, is_jump)) in self.picture.links.iter().enumerate() {
            let ((x, y), (to_x, to_y)) = (self.centre(from), self.centre(to));
            let (right, down) = (to_x as f64 - x as f64, to_y as f64 - y as f64);
            *if is_jump { &mut dashed } else { &mut solid } += &format!("M{x} {y}l{right} {down}");
            if is_jump || count % spacing == spacing / 2 {
                // Past the middle, so that the heads of a way there and back do not meet.
                let (along, angle) = (right.hypot(down) * 0.65, down.atan2(right).to_degrees());
                let place = format!("translate({x} {y})rotate({angle:.0})");
                heads += &format!("<path transform=\"{place}\" d=\"M{along:.0} 0m-5-4 5 4-5 4\"/>");
            }
        }
        let lines = format!("<path d=\"{solid}\"/><path class=\"jump\" d=\"{dashed}\"/>");
        frame(SECONDS, &format!("<g class=\"route\">{lines}{heads}</g>"))
    }

    /// The title of each panel, and the numbers of as many rows and columns as fit.
    fn axes(&self) -> String {
        let (Viewport { rows, cols, .. }, base) =
            (&self.picture.viewport, self.picture.format.layout().base());
        let (room, mut svg) = (7 * cols.cells.end.to_string().len() + 8, String::new());
        let every = [1, 5, 10, 20].into_iter().find(|every| every * self.zoom >= room).unwrap_or(50);
        for (pixels, title) in self.picture.viewport.panels() {
            let (x, y) = self.centre(pixels.start);
            let (left, top) = (x - self.zoom / 2, y - self.zoom / 2);
            svg.extend(title.map(|title| text((left, top - LINE), "title", &title)));
            for (col, label) in cols.labels(base).step_by(every) {
                svg += &text((x + col * self.zoom, top - 5), "axis", label);
            }
            for (row, label) in rows.labels(base).step_by(every) {
                svg += &text((left - 5, y + row * self.zoom + 4), "axis row", label);
            }
        }
        svg
    }

    /// `paint` gives a pixel its frame and its attributes. For each such pair, this returns the frame and a path
    /// that covers those pixels. Neighbours share a stroke.
    fn paths(&self, paint: &dyn Fn(&Pixel) -> Option<(usize, String)>) -> Vec<(usize, String)> {
        let rows = self.picture.pixels.chunks(self.picture.viewport.cols.pixels().max(1));
        let (mut paths, mut index) = (BTreeMap::<_, String>::new(), 0);
        for run in rows.flat_map(|row| row.chunk_by(|a, b| paint(a) == paint(b))) {
            let ((x, y), length) = (self.centre(index), run.len() * self.zoom);
            if let Some(key) = paint(&run[0]) {
                *paths.entry(key).or_default() += &format!("M{} {y}h{length}", x - self.zoom / 2);
            }
            index += run.len();
        }
        paths.iter().map(|((turn, paint), path)| (*turn, format!("<path {paint} d=\"{path}\"/>\n"))).collect()
    }

    /// Paints each pixel with the attributes that `paint` gives it.
    fn fill(&self, paint: impl Fn(&Pixel) -> Option<String>) -> String {
        self.paths(&|pixel| Some((0, paint(pixel)?))).into_iter().map(|(_, path)| path).collect()
    }
}

fn frame(seconds: f64, svg: &str) -> String {
    format!("<g class=\"frame\" style=\"animation-delay:{seconds:.2}s\">{svg}</g>\n")
}

/// All text goes through here, since a map's symbols may be `<` or `&`.
fn text((x, y): (usize, usize), class: &str, words: impl ToString) -> String {
    let words = words.to_string().replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    format!("<text x=\"{x}\" y=\"{y}\" class=\"{class}\">{words}</text>\n")
}

fn hex([red, green, blue]: Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
