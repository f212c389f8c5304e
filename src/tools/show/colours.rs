//! The colours of the ground. All tints are light enough for dark ink.

use crate::tools::show::spot::{Feature, Tints};

/// Red, green and blue.
pub type Colour = [u8; 3];

/// Yellow through green to blue.
const WAVES: [Colour; 4] = [[255, 240, 150], [150, 220, 150], [110, 195, 225], [165, 155, 235]];
/// Orange to pale yellow.
const FLAMES: [Colour; 4] = [[255, 140, 70], [255, 180, 100], [255, 215, 140], [255, 245, 200]];
/// Free ground is blue, and dear ground brown.
#[rustfmt::skip]
const COSTS: [Colour; 10] = [
    [190, 230, 255], [238, 238, 238], [245, 225, 170], [238, 210, 150], [230, 195, 130],
    [222, 180, 115], [212, 165, 100], [202, 150, 90], [192, 135, 80], [180, 120, 75],
];
/// Thirteen, so that a region's letter always goes with one colour.
#[rustfmt::skip]
const REGIONS: [Colour; 13] = [
    [255, 200, 120], [130, 200, 250], [160, 225, 140], [250, 160, 200], [250, 240, 130],
    [190, 165, 245], [120, 225, 210], [250, 150, 130], [200, 200, 120], [160, 175, 215],
    [215, 170, 140], [205, 250, 205], [240, 205, 250],
];

/// The colour of `tint`, in a picture whose greatest is `deepest`.
pub fn of_tint(tints: Tints, tint: usize, deepest: usize) -> Colour {
    match tints {
        Tints::Nothing | Tints::Distances => blend(WAVES, tint, deepest),
        Tints::FireTimes => blend(FLAMES, tint, deepest),
        Tints::Costs => COSTS[tint],
        Tints::Regions => REGIONS[tint % REGIONS.len()],
    }
}

/// Dark enough for white ink.
pub fn of_feature(feature: Feature) -> Colour {
    match feature {
        Feature::Lift => [40, 90, 200],
        Feature::Fire => [225, 85, 0],
        Feature::Goal => [20, 125, 70],
        Feature::Start => [125, 45, 150],
    }
}

fn blend(stops: [Colour; 4], tint: usize, deepest: usize) -> Colour {
    let along = tint as f64 / deepest.max(1) as f64 * 3.;
    let stop = (along as usize).min(2);
    let (from, to) = (stops[stop].map(f64::from), stops[stop + 1].map(f64::from));
    [0, 1, 2].map(|channel| (from[channel] + (to[channel] - from[channel]) * (along - stop as f64)) as u8)
}
