//! One map of each family, with hard ends.

use super::scenario::{Part, Scenario};
use crate::bounds::SizeBounds;
use crate::families::{Family, HTREE, OPEN};
use crate::palette::Palette;
use rescue::Format;

/// Maps below the largest size, so that a slow program fails on a map that is quick to shrink.
pub fn on_the_way(format: &Format, bounds: SizeBounds, families: &[Family]) -> Vec<Scenario> {
    let sides = std::iter::successors(Some(24), |side| Some(side * 16));
    let is_on_the_way = |&side: &usize| bounds.nearest(side) != bounds.nearest(bounds.largest());
    let sides = sides.skip_while(|&side| side < bounds.smallest()).take_while(is_on_the_way);
    sides.flat_map(|side| once(format, bounds, families, side)).collect()
}

pub fn once(format: &Format, bounds: SizeBounds, families: &[Family], side: usize) -> Vec<Scenario> {
    let of = |family| named(bounds, family, side, "", Part::Fresh(bounds.square(family, side), 1));
    distinct(format, families).map(of).collect()
}

/// Maps of the largest size. Each family also gets a map with T at its distance, and one with T just below.
pub fn at_the_largest(format: &Format, bounds: SizeBounds, families: &[Family]) -> Vec<Scenario> {
    let (side, has_goal, mut all) = (bounds.largest(), format.question().has_goal(), Vec::new());
    for family in distinct(format, families) {
        let request = || bounds.square(family, side);
        let mut add = |suffix: &str, part: Part| all.push(named(bounds, family, side, suffix, part));
        add("", Part::Fresh(request(), 1));
        if has_goal && format.layout().states_limit() && !family.is_sealed {
            add("-just-late", Part::Offset(request(), -1));
            add("-just-in-time", Part::Offset(request(), 0));
        }
        // A queue that overflows loses only some of the tips, so try several.
        if has_goal && family.name == HTREE.name {
            (2..=5).for_each(|tip| add(&format!("-tip-{tip}"), Part::Fresh(request(), 1)));
        }
    }
    all
}

/// In a format that cannot show a shape, every family is the open one.
fn distinct(format: &Format, families: &[Family]) -> impl Iterator<Item = Family> {
    let shows_shapes = Palette::of(format).shows_shapes();
    families.iter().copied().filter(move |family| shows_shapes || family.name == OPEN.name)
}

fn named(bounds: SizeBounds, family: Family, side: usize, suffix: &str, part: Part) -> Scenario {
    let size = match bounds.nearest(side) {
        (rows, cols) if rows == cols => rows.to_string(),
        (rows, cols) => format!("{rows}x{cols}"),
    };
    Scenario::new(format!("{}-{size}{suffix}", family.name), family.name, vec![part])
}
