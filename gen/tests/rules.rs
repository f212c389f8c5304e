//! Maps under every rule are valid, and worth solving.

mod common;

use common::*;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::seq::IndexedRandom;
use rescue::{Case, End, Format, Place, Solver, Square};
use std::collections::HashSet;

fn format(flags: &str) -> Format {
    Format::from_flags(flags.split_whitespace()).unwrap()
}

/// A header cannot be given as one blank-separated word, so it comes apart.
fn valid_cases(request: &str, header: &str, flags: &str) -> Option<Vec<Case>> {
    let format = Format::from_flags(flags.split_whitespace().chain(["--header", header])).ok()?;
    let output = command(&format!("{request} --seed 1 {flags}")).args(["--header", header]).output().unwrap();
    assert!(output.status.success(), "{request} {flags} '{header}': {}", text(&output.stderr));
    rescue::validate(&format, &output.stdout[..])
        .unwrap_or_else(|why| panic!("{request} {flags} '{header}': {why}"));
    Some(cases(&format, &output.stdout))
}

fn mixed(preset: &str) -> Vec<Case> {
    let flags = format!("--format {preset} --framing count");
    cases(&format(&flags), &generate(&format!("mixed --cases 400 --seed 1 {flags}")))
}

/// Flags for a random mixture of rules, moves, ends and promises, and its header. The format may refuse it.
fn mixture(rng: &mut Rng) -> (&'static str, String) {
    let choices: [&[&str]; 11] = [
        &["", "", "--layers 2 --lift L", "--layers 3"],
        &["", "", "--portals uv"],
        &["", "", "", "--breaks 2"],
        &["", "", "--keys ab --doors AB", "--keys a --doors 1 --count a=1"],
        &[
            "",
            "",
            "",
            "--cost .=0",
            "--open .x --cost x=5",
            "--open .x --cost x=5 --wall=",
            "--wall -1 --spaced",
        ],
        &["", "", "--turn 1", "--turn 1000 --facing R", "--moves 8", "--moves knight"],
        &["", "", "--fire F"],
        &["", "", "--strict"],
        &["", "--start=", "--starts S", "--from 1,2"],
        &["", "--goal=", "--goals P", "--goal border", "--goal exit", "--goal all", "--goal= --answer table"],
        &["", "--promise reachable,distinct", "--promise reachable,corner-start", "--promise walled"],
    ];
    let headers = ["rows cols limit", "rows cols limit", "rows cols limit layers", "rows cols limit breaks"];
    (headers.choose(rng).unwrap(), choices.map(|choice| *choice.choose(rng).unwrap()).join(" "))
}

/// The format takes these, but no map can keep their promise.
fn is_impossible(flags: &str) -> bool {
    let clashes: [&[&str]; 3] = [
        &["--wall=", "walled"],
        &["--wall=", "--lift", "--goal all", "reachable"],
        &["--start=", "--goal border", "distinct"],
    ];
    clashes.iter().any(|clash| clash.iter().all(|part| flags.contains(part)))
}

#[test]
fn every_mixture_of_rules_gives_valid_cases() {
    let mut rng = Rng::seed_from_u64(1);
    let mixtures = (0..600).map(|_| mixture(&mut rng)).filter(|(_, flags)| !is_impossible(flags));
    let request = "mixed --rows 1..9 --cols 1..9 --cases 20";
    let tried = mixtures.filter_map(|(header, flags)| valid_cases(request, header, &flags)).count();
    assert!(tried > 250, "the format refuses all but {tried} of the mixtures");
}

#[test]
fn every_kind_of_move_goes_with_regions_and_with_no_map() {
    for moves in ["4", "8", "knight"] {
        for flags in
            ["--start= --goal= --answer regions", "--no-map --promise reachable", "--no-map --from 1,2"]
        {
            let request = "mixed --rows 1..9 --cols 1..9 --cases 60";
            assert!(valid_cases(request, "rows cols limit", &format!("{flags} --moves {moves}")).is_some());
        }
    }
}

#[test]
fn a_promised_route_survives_doors_and_fire_on_a_large_maze() {
    let flags = "--keys abc --doors ABC --portals u --fire F --promise reachable";
    let cases = valid_cases("kruskal --rows 201 --cols 201 --cases 12", "rows cols", flags).unwrap();
    for square in [Square::Door(2), Square::Fire] {
        assert!(cases.iter().any(|case| case.grid.cells().any(|cell| case.grid.square(cell) == square)));
    }
}

#[test]
fn a_deadline_is_the_t_that_the_file_states() {
    assert!(text(&generate("open --strict --rows 2 --cols 3 --deadline 7 --seed 1")).contains("2 3 7\n"));
}

#[test]
fn ranges_give_way_to_the_limit_on_states() {
    let flags = "--keys abcdefghij --doors ABCDEFGHIJ --turn 1 --breaks 1000";
    let cases = valid_cases("open --rows 2..50 --cols 2..50 --cases 5 --deadline loose", "rows cols", flags);
    assert!(cases.unwrap().iter().all(|case| case.grid.cell_count() <= 18 * 18));
}

#[test]
fn a_good_share_of_cases_is_found_and_a_good_share_fails() {
    for preset in [
        "poj-2251",
        "hdu-2102",
        "hdu-1242",
        "boj-2206",
        "uva-11624",
        "boj-7576",
        "hdu-1429",
        "boj-1194",
        "codeforces-793b",
    ] {
        let mut solver = Solver::new();
        let found = mixed(preset).iter().filter(|&case| solver.is_reachable(case)).count();
        assert!((120..=320).contains(&found), "{preset}: {found} of 400");
    }
}

#[test]
fn the_fire_often_decides_and_is_sometimes_missing() {
    let (cases, mut solver) = (mixed("uva-11624"), Solver::new());
    let decides = |case: &&Case| {
        solver.distance(*case) != solver.distance(case.query().under(case.rules.keeping(|_| false)))
    };
    let lacks_fire = |case: &&Case| case.grid.cells().all(|cell| case.grid.square(cell) != Square::Fire);
    assert!(cases.iter().filter(decides).count() >= 40);
    assert!((4..100).contains(&cases.iter().filter(lacks_fire).count()));
}

#[test]
fn there_is_always_a_start_and_a_goal_and_often_several() {
    let cases = valid_cases("mixed --cases 300", "rows cols", "--starts S --goals P").unwrap();
    for square in [Square::Start, Square::Goal(1)] {
        let count = |case: &Case| case.grid.cells().filter(|&cell| case.grid.square(cell) == square).count();
        let counts: HashSet<usize> = cases.iter().map(count).collect();
        assert!(!counts.contains(&0) && (1..=5).all(|count| counts.contains(&count)), "{counts:?}");
    }
}

#[test]
fn an_end_without_a_symbol_holds_the_first_open_one() {
    assert_eq!(format("--format boj-1261").place(End::Goal), Place::Corner);
    for case in mixed("boj-1261") {
        assert_eq!([case.start, case.goal].map(|end| case.grid.square(end)), [Square::Open(0); 2]);
    }
}

#[test]
fn layers_and_breaks_are_drawn_up_to_their_bounds() {
    let drawn = |word: &str, of: fn(&Case) -> usize| -> HashSet<usize> {
        let cases =
            valid_cases("mixed --cases 200", &format!("rows cols {word}"), &format!("--max-{word} 4"));
        cases.unwrap().iter().map(of).collect()
    };
    let breaks = |case: &Case| case.rules.breaks().unwrap_or(0);
    assert_eq!(drawn("layers", |case| case.grid.layers()), HashSet::from([1, 2, 3, 4]));
    assert_eq!(drawn("breaks", breaks), HashSet::from([1, 2, 3, 4]));
}

#[test]
fn ranges_give_way_to_max_cells() {
    for request in ["mixed --cases 50", "mixed --cases 3 --rows 2..900 --cols 2..900"] {
        assert!(valid_cases(request, "layers rows cols", "--max-cells 500").is_some());
    }
}

#[test]
fn a_snake_of_several_layers_winds_through_each_floor() {
    let cases = valid_cases("snake --rows 23 --cols 23", "rows cols", "--layers 5").unwrap();
    assert_eq!(Solver::new().distance(&cases[0]), Some(3 * 286 + 4));
}

#[test]
fn a_sealed_map_has_no_route_under_any_rule() {
    for flags in [
        "--moves 8",
        "--moves knight",
        "--layers 3",
        "--layers 2 --lift L",
        "--cost P=2",
        "--goal border",
        "--goal all",
        "--goal exit --start=",
        "--portals ab",
        "--layers 2 --lift L --breaks 1",
    ] {
        let cases =
            valid_cases("sealed --rows 8..20 --cols 8..20 --cases 50 --ends hard", "rows cols", flags);
        assert!(cases.unwrap().iter().all(|case| !Solver::new().is_reachable(case)), "{flags}");
    }
}

#[test]
fn a_streamed_map_with_marks_is_the_one_that_is_held() {
    for flags in ["--starts S --goal= --answer table", "--starts S --goals P --layers 3", "--goal border"] {
        let [held, streamed] = ["tight", "loose"].map(|deadline| {
            let request = format!("noise --rows 4 --cols 70000 --ends random --deadline {deadline}");
            valid_cases(&request, "rows cols limit", flags).unwrap().remove(0)
        });
        assert!(held.grid == streamed.grid, "{flags}");
    }
}

/// Users keep seeds in place of files, so these must never change.
#[test]
fn seeds_give_pinned_bytes_under_every_rule() {
    let pinned = [
        ("movingai", 2086530106),
        ("hdu-2102", 2003470855),
        ("poj-2251", 2438728866),
        ("hdu-1242", 4113588191),
        ("boj-1261", 2836086255),
        ("boj-2206", 2199342344),
        ("uva-11624", 497327591),
        ("cses-1194", 992709753),
        ("boj-7562", 2129019652),
        ("boj-7576", 3900086181),
        ("atcoder-agc033-a", 1884074181),
        ("boj-14940", 129622904),
        ("acwing-173", 255843465),
        ("luogu-p1443", 2150925342),
        ("aoj-1130", 4022633466),
        ("cses-1192", 3309696335),
        ("boj-1926", 2658737761),
        ("hdu-1241", 895142244),
        ("hdu-1429", 4097824619),
        ("boj-1194", 428803281),
        ("atcoder-abc184-e", 3818972608),
        ("codeforces-793b", 1315662414),
        ("atcoder-typical90-043", 3110902289),
        ("aoc-2024-16", 2421707987),
    ];
    let now = pinned.map(|(preset, _)| {
        (preset, hash(generate(&format!("mixed --format {preset} --framing count --cases 60 --seed 7"))))
    });
    assert_eq!(now, pinned);
}
