//! The lines of a legend, for text and for SVG. They name only what is there.

use crate::tools::show::levels::Levels;
use crate::tools::show::picture::Picture;
use crate::tools::show::pixel::role;
use std::collections::BTreeSet;

const MARKS: [(char, &str); 3] = [('S', "start"), ('G', "goal"), ('X', "first bad step")];

/// As in `S = start, a b = key, * = wall, [G] = goal`, and then the entries for the `route`.
pub fn signs(pictures: &[Picture], route: impl Iterator<Item = String>) -> String {
    let pixels = || pictures.iter().flat_map(|picture| &picture.pixels);
    let mut symbols: BTreeSet<(_, String, String)> = BTreeSet::new();
    for meaning in pixels().filter_map(|pixel| pixel.meaning) {
        let name = match (role(meaning).name, meaning.square().cost()) {
            ("open", 1) => continue,
            ("open", cost) => format!("costs {cost}"),
            (name, _) => name.into(),
        };
        let rank = (name != "start", name != "goal");
        symbols.insert((rank, name, pictures[0].symbol(meaning).replace(' ', "' '")));
    }
    let symbols = Vec::from_iter(symbols);
    let symbols = symbols.chunk_by(|a, b| a.1 == b.1).map(|alike| {
        String::from_iter(alike.iter().map(|(_, _, symbol)| format!("{symbol} "))) + "= " + &alike[0].1
    });
    let marks = MARKS.into_iter().filter(|entry| pixels().any(|pixel| pixel.mark == Some(entry.0)));
    let marks = marks.map(|(mark, name)| format!("[{mark}] = {name}"));
    Vec::from_iter(symbols.chain(marks).chain(route)).join(", ")
}

pub fn levels(picture: &Picture, shown_as: &str) -> Option<String> {
    let Levels { measure, lowest, highest } = picture.levels?;
    Some(format!("{shown_as} {}, from {lowest} to {highest}", measure.name))
}

pub fn scale(picture: &Picture, shading: &str) -> Option<String> {
    let ((rows, cols), layers) = (picture.scale(), picture.viewport.layers.scale);
    let depth = if layers > 1 { format!(" in each of {layers} layers") } else { String::new() };
    picture.viewport.is_scaled().then(|| format!("a pixel is {rows} x {cols} cells{depth}; {shading}"))
}
