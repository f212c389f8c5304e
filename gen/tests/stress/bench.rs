//! `bench`, which shares the building, running and judging of `stress`.

use crate::common::*;
use crate::hunt::*;
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

/// In `words`, which are for a shell, `$1` is a right solution.
fn bench_in(folder: &Path, words: &str) -> Command {
    let mut command = shell(folder, &format!("export TMPDIR=scratch; exec \"$0\" bench --seed 1 {words}"));
    command.arg(&*SOLUTION);
    command
}

fn bench(name: &str, words: &str) -> Hunt {
    let folder = folder_with(name, &[("flags.txt", "--answer moves")]);
    Hunt::of(bench_in(&folder, words), folder)
}

/// The family, side and verdict of each run.
fn csv_runs(csv: &str) -> Vec<String> {
    let mut lines = csv.lines();
    assert_eq!(lines.next(), Some("family,side,seconds,megabytes,verdict,rescue_seconds"));
    let run = |line: &str| {
        let fields: [&str; 6] = Vec::from_iter(line.split(',')).try_into().unwrap();
        let [family, side, seconds, megabytes, verdict, rescue_seconds] = fields;
        assert!(
            [seconds, megabytes, rescue_seconds].iter().all(|number| number.parse::<f64>().is_ok()),
            "{line}"
        );
        format!("{family} {side} {verdict}")
    };
    lines.map(run).collect()
}

#[test]
fn every_family_that_the_format_allows_gets_a_row_and_rescue_need_not_be_installed() {
    let folder = folder_with("bench-all", &[]);
    let words = format!("--sides 12,8 --answer moves --promise reachable -- '{}'", *SOLUTION);
    let hunt =
        Hunt::of(shell(&folder, &format!("PATH=/nowhere TMPDIR=scratch \"$0\" bench {words}")), folder);
    hunt.expect(0, &["60 s and 4096 MB", "side 8  side 12  growth", "####################"]);
    for family in FAMILIES {
        let row = hunt.line(&format!("{family} "));
        assert_eq!(row.is_none(), ["mixed", "sealed"].contains(&family), "{family}: {}", hunt.report);
        assert!(
            row.is_none_or(|row| row.matches(" s ").count() == 3 && row.contains("n^")),
            "{}",
            hunt.report
        );
    }
    assert_eq!(names_in(&hunt.folder.join("scratch")), [""; 0]);
}

#[test]
fn a_failure_is_shown_in_its_row_and_the_other_runs_go_on() {
    let words = "--sides 5,20 --families open,sealed --format flags.txt --csv runs.csv -- \"$1\" wide";
    let hunt = bench("bench-wrong", words);
    hunt.expect(1, &["worst: open at side 20: wrong answer: case 1"]);
    assert!(hunt.line("open ").unwrap().contains(" s  wrong answer"), "{}", hunt.report);
    assert_eq!(
        csv_runs(&fs::read_to_string(hunt.folder.join("runs.csv")).unwrap()),
        ["open 5 passed", "open 20 wrong answer", "sealed 5 passed", "sealed 20 passed"]
    );
}

#[test]
fn the_slowest_family_comes_first() {
    let program = r#"sh -c 'mkdir once && exec "$0"; while :; do :; done' "$1""#;
    let hunt = bench(
        "bench-slow",
        &format!("--sides 9 --families open,snake --answer moves --time-limit 0.1 -- {program}"),
    );
    hunt.expect(1, &["rescue\nsnake   time limit", "worst: snake at side 9: time limit"]);
}

#[test]
fn the_last_line_makes_the_worst_input_again() {
    for format in ["--wall '$'", "--format poj-2251", "--format uva-11624"] {
        let hunt = bench(
            "bench-again",
            &format!("--sides 9 --families noise {format} -- sh -c 'cat > seen; exit 3'"),
        );
        hunt.expect(1, &["crash: exit code 3"]);
        let command = hunt.report.lines().last().unwrap().strip_prefix("input: ").unwrap();
        let again = shell(&hunt.folder, command).output().unwrap().stdout;
        assert_eq!(again, fs::read(hunt.folder.join("seen")).unwrap(), "{format}");
    }
}

#[test]
fn the_sides_default_to_the_formats_largest_and_the_csv_can_have_stdout_to_itself() {
    for bound in ["--max-side 7", "--max-cells 50"] {
        let words = format!("--families open {bound} --csv - --reference cat -- cat");
        let output = bench_in(&folder_with("bench-bounded", &[]), &words).output().unwrap();
        assert_eq!(csv_runs(text(&output.stdout)), ["open 7 passed"]);
        assert!(text(&output.stderr).contains("side 7"));
    }
}

#[test]
fn what_cannot_be_run_blames_nobody() {
    let refusals = [
        ("--sides 9,x", "--sides takes numbers"),
        ("--sides 0", "--sides takes numbers"),
        ("--sides 9 --max-side 8", "this format's sides are 1..8"),
        ("--families snak", "did you mean 'snake'?"),
        ("--families sealed --promise reachable", "a sealed map has none"),
        ("--reference flags.txt --csv flags.txt", "--csv would overwrite the input"),
        ("--format flags.txt --csv flags.txt", "--csv would overwrite the flags file"),
        ("--sides 9 --reference false", "the reference failed"),
    ];
    for (flags, why) in refusals {
        bench("bench-refused", &format!("{flags} -- false")).expect(2, &[why]);
    }
    let folder = folder_with("bench-refused", &[]);
    Hunt::of(shell(&folder, "echo --answer moves | \"$0\" bench --format /dev/stdin -- false"), folder)
        .expect(2, &["cannot be a pipe"]);
}

#[test]
fn an_interrupt_shows_the_runs_so_far_and_leaves_nothing_behind() {
    let folder = folder_with("bench-interrupted", &[]);
    let program = r#"sh -c 'mkdir once && exec "$0"; : > started; sleep 600' "$1""#;
    let mut command = bench_in(&folder, &format!("--sides 8,9 --answer moves --csv runs.csv -- {program}"));
    let child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    wait_until(|| folder.join("started").exists());
    send(SIGINT, child.id());
    let output = child.wait_with_output().unwrap();
    let hunt = Hunt { code: output.status.code(), report: text(&output.stdout).into(), folder };
    hunt.expect(130, &["worst: open at side 8: passed"]);
    assert_eq!(names_in(&hunt.folder), ["once", "scratch", "started"]);
    wait_until(|| !hunt.has_survivors() && names_in(&hunt.folder.join("scratch")).is_empty());
}
