//! Mutated flags are refused, or give a format in which every tool works.

use crate::common::*;
use crate::{mutate, mutations};
use rand::RngExt;
use rand::seq::IndexedRandom;
use rescue::{
    Case, CaseWriter, Cell, Checker, End, Format, Grid, PRESETS, Picture, Place, Reader, Rule, Solver, Square,
};

const SIDE: usize = 5;

#[rustfmt::skip]
const IN_NO_PRESET: &[&str] = &[
    "--goals=P", "--goals=-2", "--from=1,2", "--to=4,3", "--layers=3", "--limit=6", "--breaks=3", "--cost=.=0",
    "--cost=P=9", "--fire=F-3", "--layers=2 --lift=L", "--footer=breaks", "--footer==end", "--unreached=", "--blocked=#",
    r"--found={sizes}\n{largest}", "--found={table}{reached}", "--found={path}:{moves}={cells}", "--join=",
    "--accept=best", "--max-layers=2", "--max-breaks=1", "--max-cells=9", "--packed", "--failed=",
    "--keys=k-4 --doors=K-5", "--portals=pq", "--turn=7", "--goal=exit", "--accept=any",
];

/// Each is one or more flags.
fn known_flags() -> Vec<Vec<String>> {
    let of_presets = PRESETS.iter().flat_map(|preset| preset.flags().split("--").skip(1));
    let of_presets =
        of_presets.map(|flag| vec![format!("--{}", flag.trim().replace('\'', "").replacen(' ', "=", 1))]);
    let whole_presets = PRESETS.iter().map(|preset| vec![format!("--format={}", preset.name())]);
    let others = IN_NO_PRESET.repeat(3).into_iter().map(|flags| flags.split(' ').map(String::from).collect());
    of_presets.chain(whole_presets).chain(others).collect()
}

/// A case of every kind of square that `format` has, unless that needs a larger map.
fn case_for(rng: &mut Rng, format: &Format) -> Option<Case> {
    let (layout, legend) = (format.layout(), format.legend());
    let layers = Some(layout.fixed_layers().unwrap_or(2)).filter(|&layers| layers < 10)?;
    let mut grid = Grid::layered(layers, SIDE, SIDE, |_| true);
    let meanings = legend.entries().iter().map(|entry| entry.1).filter(|meaning| meaning.end().is_none());
    let squares: Vec<Square> = meanings.map(|meaning| meaning.square()).collect();
    for cell in grid.cells().filter(|_| layout.has_map()) {
        grid.set_square(cell, *squares.choose(rng)?);
    }
    let [start, goal] =
        [(End::Start, Cell::default()), (End::Goal, grid.last_cell())].map(|(end, corner)| {
            match (format.place(end), legend.symbol_of_end(end)) {
                (Place::Fixed(cell), _) => return cell,
                (_, Some((_, square))) => grid.set_square(corner, square),
                _ => {}
            }
            corner
        });
    let rules = if layout.states_breaks() { format.rules().with(Rule::Breaks(2)) } else { format.rules() };
    let limit = layout.fixed_limit().unwrap_or(9);
    (grid.contains(start) && grid.contains(goal)).then_some(Case {
        limit,
        rules,
        ..Case::new(grid, start, goal)
    })
}

#[test]
fn accepted_flags_give_a_format_that_reads_what_it_writes_and_passes_its_own_answers() {
    let (mut rng, known, mut round_trips) = (rng(3), known_flags(), 0);
    for _ in 0..mutations() {
        let mut flags: Vec<String> = known.sample(&mut rng, 4).flatten().cloned().collect();
        if rng.random() {
            flags[0] = String::from_utf8_lossy(&mutate(&mut rng, &flags[0].clone())).into();
        }
        let Ok(format) = Format::from_flags(&flags) else { continue };
        let Some(case) = case_for(&mut rng, &format) else { continue };
        let mut writer = CaseWriter::new(&format, 1, Vec::new());
        writer.write(&case).unwrap_or_else(|error| panic!("{flags:?}: {error}"));
        let (input, mut read) = (writer.finish().unwrap(), Case::default());
        let about = || format!("{flags:?}\n{}", String::from_utf8_lossy(&input));
        let outcome = Reader::new(&format, &input[..]).read(&mut read).map_err(|error| error.to_string());
        assert_eq!(outcome, Ok(true), "{}", about());
        assert!((&read.grid, read.limit, read.rules) == (&case.grid, case.limit, case.rules), "{}", about());
        for (end, read, written) in [(End::Start, read.start, case.start), (End::Goal, read.goal, case.goal)]
        {
            assert!(read == written || !format.place(end).is_one_cell(), "{}", about());
        }
        let mut picture = Picture::asking(&read, format.question(), SIDE);
        assert!(!picture.add_answer(&read, format.wording().order(), &mut Solver::new()).is_empty());
        if let Ok(mut checker) = Checker::new(&format) {
            let [verdict] = checker.check(&input[..], [answers(&format, &input[..]).0.as_bytes()]).unwrap();
            assert_eq!(verdict, Ok(1), "{}", about());
            round_trips += 1;
        }
    }
    assert!(round_trips > mutations() / 10);
}
