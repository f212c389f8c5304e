//! Which maps are run, and the command that makes each.

use crate::bounds::SizeBounds;
use crate::commands::family_named;
use crate::families::{self, Family};
use crate::request::Request;
use crate::stress::repeat;
use rescue::Format;
use rescue::cli::{Args, FORMAT_FLAGS, Failure};
use std::ffi::OsString;

const DEFAULT_SIDES: [usize; 2] = [1000, 3000];

#[derive(Clone, Copy)]
pub struct Map {
    pub family: Family,
    pub side: usize,
}

impl Map {
    /// The arguments that make `rescue-gen` print this map.
    pub fn arguments(self, args: &Args, seed: u64) -> Vec<OsString> {
        let (family, side) = (self.family.name, self.side);
        let own = format!("{family} --rows {side} --cols {side} --ends hard --deadline loose --seed {seed}");
        own.split(' ').map(OsString::from).chain(format_flags(args)).collect()
    }

    fn check(self, format: &Format, bounds: SizeBounds) -> Result<(), Failure> {
        let (layers, side) = (bounds.layers.least, self.side);
        let request = Request::new(layers..=layers, side..=side, side..=side);
        Request { family: Some(self.family), ..request }.check(format).map_err(Failure::Usage)
    }
}

pub fn format_flags(args: &Args) -> Vec<OsString> {
    repeat::flags(args, |name| FORMAT_FLAGS.contains(&name))
}

/// The maps to run: family by family, each from its smallest side to its largest.
pub fn choose(args: &Args, format: &Format) -> Result<Vec<Map>, Failure> {
    let bounds = SizeBounds::of(format).map_err(Failure::Usage)?;
    let sides = sides(args, format, bounds)?;
    let maps_of = |family| sides.iter().map(move |&side| Map { family, side });
    let check = |family| maps_of(family).try_for_each(|map| map.check(format, bounds));
    check(families::OPEN)?;
    let mut chosen: Vec<Family> = Vec::new();
    match args.text("--families", str::to_owned)? {
        None => chosen.extend(families::all().filter(|&family| check(family).is_ok())),
        Some(names) => {
            for name in names.split(',') {
                let family = family_named(name.as_ref(), &[])?;
                check(family)?;
                chosen.retain(|earlier| earlier.name != family.name);
                chosen.push(family);
            }
        }
    }
    Ok(chosen.into_iter().flat_map(maps_of).collect())
}

fn sides(args: &Args, format: &Format, bounds: SizeBounds) -> Result<Vec<usize>, Failure> {
    let given = args.read("--sides", "numbers separated by commas, such as 1000,3000", |text| {
        text.split(',').map(|side| side.parse().ok().filter(|&side| side > 0)).collect()
    })?;
    let by_sides = *format.bounds().rows().end().min(format.bounds().cols().end());
    let largest = by_sides.min((bounds.cells / bounds.layers.least).isqrt());
    let mut sides: Vec<usize> = given.unwrap_or(DEFAULT_SIDES.map(|side| side.min(largest)).into());
    sides.sort_unstable();
    sides.dedup();
    Ok(sides)
}
