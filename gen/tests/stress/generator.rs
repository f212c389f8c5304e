//! `--generator`: the user's own program prints the inputs.

use crate::hunt::*;
use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

/// `script` is the generator, so `$1` is the seed and `$2` the size.
fn with_generator(name: &str, script: &str, words: &str) -> Hunt {
    let folder = folder_with(name, &[("text", &format!("#!/bin/sh\n{script}\n"))]);
    // A file that this process has written may be open in another test's child, and then cannot be run.
    let copy = std::process::Command::new("cp").args(["text", "gen"]).current_dir(&folder).status();
    assert!(copy.unwrap().success());
    fs::set_permissions(folder.join("gen"), Permissions::from_mode(0o755)).unwrap();
    Hunt::of(stress_in(&folder, &format!("--time-limit 60 --generator gen {words}")), folder)
}

#[test]
fn each_call_gets_its_own_seed_and_sizes_grow_from_one() {
    let hunt = with_generator("calls", "echo $@ >> calls; [ $2 -lt 4 ] && echo x", "--reference cat -- cat");
    hunt.expect(2, &["the generator failed", "and size 4"]);
    let calls = fs::read_to_string(hunt.folder.join("calls")).unwrap();
    let (mut seeds, sizes): (Vec<i32>, String) = calls
        .lines()
        .map(|call| call.split_once(' ').unwrap())
        .map(|(seed, size)| (seed.parse::<i32>().unwrap(), size))
        .unzip();
    assert_eq!(sizes, "1222333334");
    seeds.sort();
    seeds.dedup();
    assert_eq!(seeds.len(), sizes.len());
}

#[test]
fn any_input_will_do_with_a_reference_and_the_shortest_failure_is_kept() {
    // Every input fails, and the first is a long one.
    let script = r"if mkdir first; then echo not a map at all; else printf 'x\033%*s\n' $(($1 % 4)) ''; fi";
    let hunt = with_generator("raw", script, "--reference cat -- echo wrong");
    hunt.expect(1, &["wrong answer: token 1", "on an input of 3 bytes", r"x\u{1b}"]);
    assert!(!hunt.report.contains("map") && !hunt.report.contains('\x1b'), "{}", hunt.report);
    assert_eq!([hunt.saved("wrong-answer-1.in"), hunt.saved("wrong-answer-1.out")], ["x\x1b\n"; 2]);
    fs::remove_file(hunt.folder.join("gen")).unwrap();
    hunt.repeat().expect(1, &["wrong answer: token 1", "on an input of 3 bytes"]);
}

#[test]
fn a_clean_run_ends_with_its_slowest() {
    let hunt = with_generator("raw-right", "echo $1", "--budget 0.1 --reference cat -- cat");
    hunt.expect(0, &["slowest run: ", "on an input of", "no failure found"]);
    assert!(!hunt.report.contains("edge-case") && !hunt.report.contains("bounds"), "{}", hunt.report);
}

#[test]
fn with_a_format_the_input_is_judged_and_shrunk_as_a_map() {
    let script = r"printf '1\n3  5 6 \nS..*.\n.*...\n....P'";
    with_generator("formatted", script, &format!("--answer moves -- {} strict", *SOLUTION))
        .expect(1, &["wrong answer: case 1", "the right answer, 1 step"]);
}

#[test]
fn the_size_stops_at_the_formats_largest_side() {
    let script = r"echo $2 >> sizes; [ $(wc -l < sizes) -lt 7 ] && printf '1\n1 2 1\nSP\n'";
    with_generator("capped", script, &format!("--answer moves --max-side 2 -- {}", *SOLUTION))
        .expect(2, &["the generator failed", "and size 2"]);
}

#[test]
fn a_generator_that_fails_blames_nobody() {
    let failures = [
        ("echo oops >&2; exit 3", "crash: exit code 3\nthe end of stderr:\noops"),
        ("true", "it prints nothing"),
        ("echo 0", "it has no case"),
        ("echo not a map", "does not fit the format"),
        (r"printf '1\n1 3 9\nS.P\n'", "does not fit the format: case 1"),
    ];
    for (script, why) in failures {
        let hunt = with_generator("bad-generator", script, "--max-side 2 -- false");
        hunt.expect(2, &["the generator failed, with seed ", "and size 1", why]);
        assert!(!hunt.folder.join("failures").exists());
    }
    stress_among("bad-generator", &[], "--generator ./absent -- false").expect(2, &["cannot start ./absent"]);
}
