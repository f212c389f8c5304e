//! `stress` against programs that are right, wrong and unruly.
#![cfg(target_os = "linux")]

mod common;

use common::*;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;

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

/// `setting` is a shell command that comes first.
fn stress_command(folder: &Path, setting: &str, flags: &str, program: &[&str]) -> Command {
    fs::create_dir_all(folder).unwrap();
    let usual = "--seed 1 --answer moves --max-side 40 --time-limit 60";
    let mut command = shell(folder, &format!("{setting}\nexec \"$0\" stress {usual} {flags} -- \"$@\""));
    command.args(program);
    command
}

fn stress_after(setting: &str, name: &str, flags: &str, program: &[&str]) -> Hunt {
    let folder = fresh_folder(name);
    let output = stress_command(&folder, setting, flags, program).output().unwrap();
    Hunt { code: output.status.code(), report: [text(&output.stdout), text(&output.stderr)].concat(), folder }
}

fn stress(name: &str, flags: &str, program: &[&str]) -> Hunt {
    stress_after("", name, flags, program)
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

    /// Runs the report's `repeat:` line, and gives what it prints.
    fn repeat(&self) -> String {
        let line = self.report.lines().find_map(|line| line.strip_prefix("repeat: ")).unwrap();
        text(&shell(&self.folder, line).output().unwrap().stdout).into()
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
    stress_command(&hunt.folder, "", "", &[&SOLUTION, "strict"]).output().unwrap();
    assert_eq!(
        (hunt.saved("wrong-answer-1.out").as_str(), hunt.saved("wrong-answer-2.out").len()),
        ("mine", 4)
    );
}

#[test]
fn a_failure_on_wide_maps_shrinks_to_one_row_or_to_the_least_allowed() {
    stress("wide", "", &[&SOLUTION, "wide"]).expect(1, &["on one map of 1 x 18"]);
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
    let mut child = stress_command(&hunt.folder, "", "", &program).stdout(Stdio::null()).spawn().unwrap();
    wait_until(|| hunt.folder.join("started").exists());
    assert!(hunt.has_survivors());
    send(SIGINT, child.id());
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert!(!hunt.has_survivors());
}

#[test]
fn an_ignored_hangup_stays_ignored_and_scratch_files_never_have_names() {
    for (name, drafts) in [("nohup-unnamed", ""), ("nohup-hidden", "export RESCUE_PORTABLE=1")] {
        let folder = fresh_folder(name);
        let setting = format!("trap '' HUP; mkdir scratch; export TMPDIR=scratch; {drafts}");
        let program = ["sh", "-c", "echo $PPID > id; mv id warden; sleep 600"];
        let mut child =
            stress_command(&folder, &setting, "--jobs 1", &program).stdout(Stdio::null()).spawn().unwrap();
        wait_until(|| folder.join("warden").exists());
        let warden = fs::read_to_string(folder.join("warden")).unwrap().trim().parse().unwrap();
        let ignoring = [child.id(), warden].map(|process| ignores(SIGHUP, process));
        send(SIGKILL, child.id());
        child.wait().unwrap();
        assert_eq!((ignoring, names_in(&folder.join("scratch")).len()), ([true; 2], 0));
    }
}

#[test]
fn a_hunt_that_cannot_begin_leaves_no_scratch_file() {
    for most in 4..12 {
        let setting = format!("mkdir scratch; export TMPDIR=scratch RESCUE_PORTABLE=1; ulimit -n {most}");
        let hunt = stress_after(&setting, "descriptors", "--jobs 8", &[&SOLUTION]);
        hunt.expect(2, &["Too many open files"]);
        assert_eq!(names_in(&hunt.folder.join("scratch")), [""; 0]);
    }
}

#[test]
fn hunts_that_share_a_folder_each_keep_their_find() {
    const HUNTS: usize = 8;
    let folder = fresh_folder("shared");
    // All fail at the same moment, on a map that takes a while to save, and with no time to shrink it.
    let script =
        format!("touch $PPID.ready; until set -- *.ready; test $# -ge {HUNTS}; do sleep 0.01; done; exit 1");
    let flags = "--jobs 1 --budget 0.001 --min-side 2000 --max-side 2000";
    let start =
        |_| stress_command(&folder, "", flags, &["sh", "-c", &script]).stdout(Stdio::null()).spawn().unwrap();
    for mut child in (0..HUNTS).map(start).collect::<Vec<_>>() {
        assert_eq!(child.wait().unwrap().code(), Some(1));
    }
    assert_eq!(names_in(&folder.join("failures")).len(), 2 * HUNTS);
}

#[test]
fn the_stack_is_as_large_as_the_memory_limit_unless_told_otherwise() {
    const SHELLS_STACK: &str = "ulimit -Ss 8192";
    let deep = [&SOLUTION, "deep"];
    stress_after(SHELLS_STACK, "deep", "--budget 0.3", &deep).expect(0, &["no failure found"]);
    stress("vast", "--budget 0.3 --memory-limit 100000000", &[&SOLUTION, "threads"]).expect(0, &[]);
    let hunt = stress("shallow", "--budget 1 --stack-limit 4", &deep);
    hunt.expect(1, &["with 4 MB of stack", "crash: ended by signal", "(ulimit -s 4096; "]);
    assert_eq!(hunt.repeat(), "exit code 134\n");
}

#[test]
fn a_stack_that_the_system_withholds_is_not_the_programs_fault() {
    const HARD_LIMIT: &str = "ulimit -s 8192";
    stress_after(HARD_LIMIT, "withheld", "", &[&SOLUTION, "deep"]).expect(2, &["may be a full stack"]);
    stress_after(HARD_LIMIT, "withheld", "--stack-limit 9", &[&SOLUTION]).expect(2, &["allows only 8 MB"]);
    stress_after(HARD_LIMIT, "withheld", "", &[&SOLUTION, "crash"]).expect(1, &["crash: exit code 101"]);
}

#[test]
fn the_repeat_line_shows_a_crash_that_follows_right_answers() {
    let hunt = stress("late-crash", "", &["sh", "-c", r#""$0"; exit 7"#, &SOLUTION]);
    hunt.expect(1, &["crash: exit code 7"]);
    assert_eq!(hunt.repeat(), "exit code 7\n");
}

#[test]
fn a_lack_of_scratch_room_is_our_failure_and_debug_prints_need_none() {
    let (setting, flags) = ("ulimit -f 200", "--budget 0.3 --max-cases 5");
    let padded = r#""$0"; printf %999999s ''"#;
    stress_after(setting, "no-room", flags, &["sh", "-c", padded, &SOLUTION])
        .expect(2, &["cannot write a scratch file"]);
    stress_after("ulimit -f 0", "no-room", flags, &[&SOLUTION]).expect(2, &["cannot write a scratch file"]);
    stress_after(setting, "no-room", flags, &["sh", "-c", &format!("{padded} >&2"), &SOLUTION])
        .expect(0, &["no failure found"]);
}

#[test]
fn both_limits_hold_without_proc() {
    let setting = "export RESCUE_PORTABLE=1";
    let hunt = |flags: &str, program: &[&str]| {
        stress_after(setting, "no-proc", &format!("--jobs 1 --budget 0.1 {flags}"), program)
    };
    // None of these ends by itself.
    hunt("--memory-limit 30", &["sh", "-c", r#""$0" hoard; true"#, &SOLUTION]).expect(1, &["memory limit"]);
    hunt("--time-limit 0.1", &["sh", "-c", "while :; do :; done"])
        .expect(1, &["more than 0.1 s of CPU time"]);
    hunt("--time-limit 0.1", &["sleep", "600"]).expect(1, &["asleep"]);
    hunt("", &[&SOLUTION]).expect(0, &["no failure found"]);
    stress_after(&format!("{setting}; PATH=."), "no-ps", "", &["/bin/sleep", "5"])
        .expect(2, &["cannot watch the program's limits"]);
}

#[test]
fn a_program_that_waits_for_a_cpu_is_not_asleep() {
    // On one CPU with these rivals, its 0.06 s take well over the 0.9 s that it may sleep.
    const RIVALS: usize = 24;
    let status = fs::read_to_string("/proc/self/status").unwrap();
    let allowed = status.lines().find_map(|line| line.strip_prefix("Cpus_allowed_list:")).unwrap();
    let cpu = allowed.trim().split([',', '-']).next().unwrap();
    // The rivals are its own children, so they share its scheduling group and go when it does.
    let script = format!(r#"for rival in $(seq {RIVALS}); do while :; do :; done & done; exec "$0" toil"#);
    stress(
        "loaded",
        "--jobs 1 --budget 0.01 --time-limit 0.2",
        &["taskset", "-c", cpu, "sh", "-c", &script, &SOLUTION],
    )
    .expect(0, &["no failure found"]);
}
