//! Signals, stacks, full disks and busy machines: a hunt cleans up, and blames no program for them.

use crate::common::*;
use crate::hunt::*;
use std::fs;
use std::process::Stdio;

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
