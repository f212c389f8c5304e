//! `stress` against programs that are right, wrong and unruly.
#![cfg(target_os = "linux")]

mod common;

use common::*;
use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;
use std::time::Duration;

static SOLUTION: LazyLock<String> = LazyLock::new(|| {
    let program = format!("{}/solution", env!("CARGO_TARGET_TMPDIR"));
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs/solution.rs");
    assert!(
        Command::new("rustc")
            .args(["-O", "--edition=2021", source, "-o", &program])
            .status()
            .unwrap()
            .success()
    );
    program
});

struct Hunt {
    code: Option<i32>,
    report: String,
    folder: PathBuf,
}

fn stress_command(folder: &PathBuf, flags: &str, program: &[&str]) -> Command {
    fs::create_dir_all(folder).unwrap();
    let mut command =
        command(&format!("stress --seed 1 --answer moves --max-side 40 --time-limit 60 {flags} --"));
    command.args(program).current_dir(folder);
    command
}

fn stress(name: &str, flags: &str, program: &[&str]) -> Hunt {
    let folder = fresh_folder(name);
    let output = stress_command(&folder, flags, program).output().unwrap();
    Hunt { code: output.status.code(), report: [text(&output.stdout), text(&output.stderr)].concat(), folder }
}

impl Hunt {
    fn expect(&self, code: i32, parts: &[&str]) {
        assert!(
            self.code == Some(code) && parts.iter().all(|part| self.report.contains(part)),
            "{}",
            self.report
        );
        assert!(self.report.lines().count() <= 45, "{}", self.report);
    }

    fn saved(&self, name: &str) -> String {
        fs::read_to_string(self.folder.join("failures").join(name)).unwrap()
    }

    /// Whether any process still works in this hunt's folder.
    fn has_survivors(&self) -> bool {
        let mut folders = fs::read_dir("/proc")
            .unwrap()
            .filter_map(|entry| entry.ok()?.path().join("cwd").read_link().ok());
        folders.any(|folder| folder == self.folder.canonicalize().unwrap())
    }
}

#[test]
fn a_right_solution_with_other_routes_is_cleared() {
    let hunt = stress("right", "--budget 2", &[&SOLUTION]);
    hunt.expect(0, &["bounds: sides 1..40", "worst memory", "no failure found"]);
    assert!(!hunt.folder.join("failures").exists());
}

#[test]
fn an_off_by_one_is_shrunk_explained_and_saved_beside_earlier_finds() {
    let hunt = stress("strict", "", &[&SOLUTION, "strict"]);
    hunt.expect(
        1,
        &["wrong answer: case 1", "only when the distance equals T", "| rescue check --answer moves"],
    );
    assert!(
        ["1\n1 2 1\n", "1\n2 1 1\n"].iter().any(|start| hunt.saved("wrong-answer-1.in").starts_with(start))
    );
    fs::write(hunt.folder.join("failures/wrong-answer-1.out"), "mine").unwrap();
    stress_command(&hunt.folder, "", &[&SOLUTION, "strict"]).output().unwrap();
    assert_eq!(
        (hunt.saved("wrong-answer-1.out").as_str(), hunt.saved("wrong-answer-2.out").len()),
        ("mine", 4)
    );
}

#[test]
fn a_failure_on_wide_maps_shrinks_to_one_row_or_to_the_least_allowed() {
    stress("wide", "", &[&SOLUTION, "wide"]).expect(1, &["on one map of 1 x 18", "rows and columns swapped"]);
    stress("walled", "--promise walled,reachable", &[&SOLUTION, "wide"]).expect(1, &["on one map of 3 x 19"]);
}

#[test]
fn a_failure_that_needs_the_case_before_keeps_it() {
    stress("state", "", &[&SOLUTION, "state"])
        .expect(1, &["on 2 maps", "passes alone, and fails after the case before"]);
}

#[test]
fn a_bad_step_is_marked() {
    stress("backwards", "", &[&SOLUTION, "backwards"])
        .expect(1, &["step 1 enters a wall", "X at step 1", " X"]);
}

#[test]
fn each_kind_of_failure_is_told_apart() {
    stress("crash", "", &[&SOLUTION, "crash"]).expect(1, &["crash: exit code 101", "on one map of 3 x 1"]);
    stress("signal", "", &["sh", "-c", r"printf 'oops\033[2J' >&2; kill -SEGV $$"])
        .expect(1, &["signal 11", r"oops\u{1b}[2J"]);
    stress("flood", "--budget 1", &["yes"]).expect(1, &["endless output"]);
    stress("spin", "--budget 1 --time-limit 0.1", &["sh", "-c", "while :; do :; done"])
        .expect(1, &["time limit"]);
    stress("hoard", "--budget 1 --memory-limit 30", &["tail", "/dev/zero"]).expect(1, &["memory limit"]);
    stress("absent", "", &["./no-such-program"]).expect(2, &["cannot start ./no-such-program"]);
}

#[test]
fn a_failure_that_does_not_repeat_is_told_as_that() {
    let program = ["sh", "-c", r#"mkdir once || exec "$0""#, &SOLUTION];
    stress("flaky", "--jobs 1", &program).expect(1, &["did not repeat"]);
}

#[test]
fn nothing_outlives_a_hunt_or_an_interrupt() {
    let program = ["sh", "-c", "setsid sleep 600 & sleep 600 & touch started; wait"];
    let hunt = stress("forks", "--budget 0.1 --time-limit 0.1", &program);
    hunt.expect(1, &["time limit"]);
    assert!(!hunt.has_survivors());

    fs::remove_file(hunt.folder.join("started")).unwrap();
    let mut child =
        stress_command(&hunt.folder, "", &program).stdout(std::process::Stdio::null()).spawn().unwrap();
    while !hunt.folder.join("started").exists() {
        std::thread::sleep(Duration::from_millis(10));
    }
    assert!(hunt.has_survivors());
    Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert!(!hunt.has_survivors());
}
