//! Each family's shape, and its bytes.

mod common;

use common::*;
use rescue::{Case, Cell, DEFAULT_ORDER, Format, Framing, PRESETS, Promise, Solver};
use std::collections::HashSet;

fn native(words: &str) -> Vec<Case> {
    cases(&Format::default(), &generate(&format!("--seed 1 {words}")))
}

fn distance(case: &Case) -> Option<usize> {
    Solver::new().distance(case.query().unlimited())
}

fn open_cells(case: &Case) -> impl Iterator<Item = Cell> {
    let cells =
        (0..case.grid.rows()).flat_map(|row| (0..case.grid.cols()).map(move |col| Cell::new(row, col)));
    cells.filter(|&cell| case.grid.is_open(cell))
}

#[test]
fn every_family_is_valid_in_every_preset_that_can_hold_it() {
    for preset in PRESETS {
        let format = Format::from_flags(["--format", preset.name()]).unwrap();
        let holds_one = format.layout().framing() == Framing::One || format.bounds().max_cases() == Some(1);
        let (cases, seeds) = if holds_one { (1, 2) } else { (4, 2) };
        for (family, seed) in
            FAMILIES.into_iter().flat_map(|family| (0..seeds).map(move |seed| (family, seed)))
        {
            let [rows, cols] = [format.bounds().rows(), format.bounds().cols()].map(|sides| {
                let (least, most) = sides.into_inner();
                format!("{least}..{}", most.min(least + if seed % 2 == 0 { 19 } else { 4 }))
            });
            let ends = if seed % 3 == 0 { "hard" } else { "random" };
            let words = format!(
                "{family} --format {} --rows {rows} --cols {cols} --cases {cases} --ends {ends} --seed {seed}",
                preset.name()
            );
            if family == "sealed" && format.bounds().promises(Promise::Reachable) {
                assert!(text(&run(&words).stderr).contains("promises a route"));
            } else {
                assert_eq!(
                    rescue::validate(&format, &generate(&words)[..]).map_err(|why| why.to_string()),
                    Ok(cases),
                    "{words}"
                );
            }
        }
    }
}

#[test]
fn every_family_keeps_every_promise_at_every_small_size() {
    let rules = [
        "",
        "--promise unique",
        "--promise reachable,unique,walled",
        "--format matrix --promise reachable",
        "--goal= --spaced",
        "--promise one-route",
        "--promise reachable,one-route,walled",
        "--format matrix --promise distinct",
    ];
    for (family, rules) in FAMILIES.into_iter().flat_map(|family| rules.map(|rules| (family, rules))) {
        if family != "sealed" || !rules.contains("reachable") {
            let input = generate(&format!(
                "{family} {rules} --rows 1..13 --cols 1..13 --cases 500 --deadline loose --seed 1"
            ));
            let format = Format::from_flags(rules.split_whitespace()).unwrap();
            assert_eq!(
                rescue::validate(&format, &input[..]).map_err(|why| why.to_string()),
                Ok(500),
                "{family} {rules}"
            );
        }
    }
}

#[test]
fn one_route_leaves_mazes_as_they_are_and_dead_ends_all_along_a_room() {
    for family in ["backtracker", "kruskal", "snake"] {
        let words = format!("{family} --rows 21 --cols 31 --ends hard --deadline loose --seed 1");
        assert_eq!(generate(&format!("{words} --promise one-route")), generate(&words), "{family}");
    }
    let room = &native("open --rows 20 --cols 20 --promise one-route")[0];
    let is_fork = |cell: &Cell| {
        DEFAULT_ORDER.iter().filter(|&&towards| room.grid.is_open(cell.step(towards))).count() > 2
    };
    assert!(open_cells(room).filter(is_fork).count() >= 10);
}

#[test]
fn corridors_and_mazes_always_connect_and_sealed_maps_never() {
    for family in FAMILIES.into_iter().filter(|family| !["noise", "caves", "mixed"].contains(family)) {
        for case in native(&format!("{family} --rows 1..40 --cols 1..40 --cases 400 --ends hard")) {
            assert_eq!(
                distance(&case).is_none(),
                family == "sealed",
                "{family} {} x {}",
                case.grid.rows(),
                case.grid.cols()
            );
        }
    }
}

#[test]
fn mazes_are_trees() {
    for case in ["backtracker", "kruskal"]
        .into_iter()
        .flat_map(|family| native(&format!("{family} --rows 31 --cols 45 --cases 4 --ends hard")))
    {
        let mut reached = 0;
        Solver::new().waves(&case.grid, case.start, |_, _| reached += 1);
        assert_eq!((open_cells(&case).count(), reached), (2 * 16 * 23 - 1, 2 * 16 * 23 - 1));
    }
}

#[test]
fn snakes_and_spirals_are_one_corridor_in_all_eight_orientations() {
    for family in ["snake", "spiral"] {
        let cases = native(&format!("{family} --rows 23 --cols 23 --cases 100 --ends hard"));
        assert!(cases.iter().all(|case| distance(case) == Some(286) && open_cells(case).count() == 287));
        let shapes: HashSet<(Cell, Vec<Cell>)> =
            cases.iter().map(|case| (case.start, open_cells(case).collect())).collect();
        assert_eq!(shapes.len(), 8);
    }
}

#[test]
fn the_way_through_a_wider_snake_is_far_longer_than_across_the_map() {
    for family in ["serpent", "diagonal", "zigzag", "comb"] {
        let cases = native(&format!("{family} --rows 201 --cols 201 --cases 8 --ends hard"));
        let distances: HashSet<_> = cases.iter().map(|case| distance(case).unwrap()).collect();
        assert!(
            distances.len() > 2 && distances.iter().all(|&steps| steps > 1200),
            "{family}: {distances:?}"
        );
    }
}

#[test]
fn a_long_wall_parts_near_ends() {
    for family in ["divide", "pillars"] {
        for case in native(&format!("{family} --rows 200 --cols 200 --cases 8 --ends hard")) {
            assert!(case.start.manhattan(case.goal) <= 16 && distance(&case) > Some(360), "{family}");
        }
    }
}

#[test]
fn a_braid_has_loops_and_halls_are_wide() {
    let braid = &native("braid --rows 31 --cols 45")[0];
    assert!(open_cells(braid).count() > 2 * 16 * 23 - 1);
    let halls = &native("halls --rows 100 --cols 100")[0];
    assert!(open_cells(halls).count() > 6500 && distance(halls) > Some(160));
}

#[test]
fn the_htree_has_65536_tips_at_the_goals_distance() {
    let (case, mut tips) = (&native("htree --rows 1023 --cols 1023")[0], 0);
    let steps = distance(case).unwrap();
    Solver::new().waves(&case.grid, case.start, |_, distance| tips += usize::from(distance == steps));
    assert_eq!(tips, 65_536);
}

#[test]
fn noise_has_its_share_of_walls() {
    for (percent, open) in [(0, 40_000..=40_000), (30, 27_500..=28_500), (100, 2..=2)] {
        assert!(open.contains(
            &open_cells(&native(&format!("noise --rows 200 --cols 200 --walls {percent}"))[0]).count()
        ));
    }
}

#[test]
fn deadlines() {
    let gaps = |case: &Case| Some(case.limit - distance(case)? as i64);
    assert_eq!(
        native("mixed --cases 300").iter().filter_map(gaps).collect::<HashSet<_>>(),
        HashSet::from([-1, 0, 1])
    );
    assert_eq!(native("open --deadline loose")[0].limit, 2_000_000_000);
    assert_eq!(native("open --deadline 7")[0].limit, 7);
}

#[test]
fn a_streamed_map_is_the_one_that_is_held_for_a_tight_deadline() {
    for family in FAMILIES {
        let [held, streamed] = ["tight", "loose"]
            .map(|deadline| native(&format!("{family} --rows 5 --cols 70000 --deadline {deadline}")));
        assert!(open_cells(&held[0]).eq(open_cells(&streamed[0])), "{family}");
    }
}

/// Users keep seeds in place of files, so these must never change.
#[test]
fn seeds_give_pinned_bytes() {
    let hashes = FAMILIES
        .map(|family| hash(generate(&format!("{family} --rows 1..120 --cols 1..120 --cases 20 --seed 7"))));
    assert_eq!(
        hashes,
        [
            2501409941, 1223730575, 3747079671, 3570608208, 1596042125, 3399561610, 3150052940, 617618661,
            3721852960, 1306528093, 3848265149, 3560519632, 3150348277, 1047774635, 297983389, 4113313054,
            4206365712, 428963110, 2370684958
        ]
    );
    let promising = |promises: &str| {
        hash(generate(&format!(
            "mixed --format nowcoder-hj43 --promise {promises} --max-cases 50 --cases 50 --seed 7"
        )))
    };
    assert_eq!(["reachable,unique", "reachable,one-route"].map(promising), [2498193188, 1397219826]);
}

#[test]
fn a_drawn_seed_is_told_and_repeats() {
    let first = run("noise");
    assert_eq!(
        generate(&format!("noise --seed {}", text(&first.stderr).strip_prefix("seed: ").unwrap())),
        first.stdout
    );
}

#[test]
fn impossible_requests_are_refused_with_the_reason() {
    let requests = [
        ("open --rows 1 --cols 1", "no room for the ends"),
        ("sealed --rows 1 --cols 2", "and a wall between them"),
        ("open --format hero-in-maze --rows 21", "sides are 1..20"),
        ("open --format cses-1193 --cases 2", "at most 1 case"),
        ("open --format nowcoder-hj43 --cases 2", "at most 1 case; --max-cases changes that"),
        ("open --format lanqiao-2019 --rows 50", "sides are 30..30 x 50..50"),
        ("open --format atcoder-abc007-c --rows 3 --cols 3", "no room for the ends"),
        ("open --format acwing-1076 --rows 3 --cols 4", "square"),
        ("open --rows 50000 --cols 50000", "at most 2000000000 cells"),
        ("open --deadline -1", "T is 0..2000000000"),
        ("open --deadline 0 --format hdu-1429", "T is 1..2000000000"),
        ("open --goal all --layers 2 --lift L --wall= --max-side 9 --promise reachable", "found no map"),
        ("open --rows 9 --cols 9 --cases 2 --max-cells 100", "at most 100 cells; --max-cells changes that"),
        (
            "open --rows 9000 --cols 9000 --keys ab --doors AB --turn 1",
            "under these rules a map has at most 31250000 cells",
        ),
        ("open --wall= --promise walled", "needs walls"),
        ("open --from 30,30 --rows 9 --cols 9", "no room for the ends"),
        ("open --rows 2 --moves knight --promise reachable", "and the promised route"),
        ("open --start= --goal border --promise distinct", "the start would be a goal"),
        ("open --to 0,3 --promise walled", "an end would lie in the wall"),
        ("open --rows 9..3", "--rows takes"),
        ("snake --walls 3", "--walls is for noise"),
        ("maze", "no family is called 'maze'"),
    ];
    for (words, reason) in requests {
        let output = run(words);
        assert!(
            output.status.code() == Some(2)
                && output.stdout.is_empty()
                && text(&output.stderr).contains(reason),
            "{words}: {}",
            text(&output.stderr)
        );
    }
}
