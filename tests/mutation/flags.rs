//! Mutated flags are refused, or give a format that reads what it writes.

use crate::common::*;
use crate::{mutate, mutations};
use rand::RngExt;
use rand::seq::IndexedRandom;
use rescue::{Case, Cell, Checker, End, Format, PRESETS, Place, Square};

#[test]
fn accepted_flags_give_a_format_that_reads_what_it_writes() {
    let (mut rng, mut round_trips) = (rng(3), 0);
    let presets =
        PRESETS.map(|preset| preset.flags().split("--").skip(1).map(|flag| flag.trim().replace('\'', "")));
    let known: Vec<String> =
        presets.into_iter().flatten().map(|flag| format!("--{}", flag.replacen(' ', "=", 1))).collect();
    for _ in 0..mutations() {
        let mut flags: Vec<String> = known.sample(&mut rng, 4).cloned().collect();
        if rng.random() {
            flags[0] = String::from_utf8_lossy(&mutate(&mut rng, &flags[0].clone())).into();
        }
        let Ok(format) = Format::from_flags(&flags) else { continue };
        let has_walls = format.legend().symbol_of(Square::Wall).is_some();
        if !format.is_plain() || !format.layout().has_map() || !has_walls {
            continue;
        }
        let mut case = random_case(&mut rng, 5, 5);
        let ends_in_corner = format.place(End::Goal) == Place::Corner;
        (case.start, case.goal) = (Cell::new(0, 0), Cell::new(4 - usize::from(!ends_in_corner), 4));
        case.limit = format.layout().fixed_limit().unwrap_or(9);
        [case.start, case.goal].into_iter().for_each(|end| case.grid.set_open(end, true));
        let mut writer = rescue::CaseWriter::new(&format, 1, Vec::new());
        writer.write(&case).unwrap();
        let (input, mut read) = (writer.finish().unwrap(), Case::default());
        assert!(rescue::Reader::new(&format, &input[..]).read(&mut read).unwrap(), "{flags:?}");
        assert_eq!(rows(&read), rows(&case), "{flags:?}");
        if let Ok(mut checker) = Checker::new(&format) {
            let [verdict] = checker.check(&input[..], [answers(&format, &input[..]).0.as_bytes()]).unwrap();
            assert_eq!(verdict, Ok(1), "{flags:?}");
            round_trips += 1;
        }
    }
    assert!(round_trips > mutations() / 10);
}
