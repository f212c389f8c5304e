//! Signals, stacks, full disks and busy machines: a hunt cleans up, and blames no program for them.

use crate::common::*;
use crate::hunt::*;
use std::fs;
use std::process::Stdio;

#[test]
fn nothing_outlives_a_run() {
    let hunt = run_once("", "forks", "", &["sh", "-c", r#"sleep 600 & exec "$0""#, &SOLUTION]);
    hunt.expect(0, &["passed"]);
    wait_until(|| !hunt.has_survivors());
}

#[test]
fn nothing_outlives_a_hunt_that_is_interrupted_or_killed() {
    for (signal, code) in [(SIGINT, Some(130)), (SIGKILL, None)] {
        let folder = folder_with("ended", &[]);
        let words = "--time-limit 600 -- sh -c 'sleep 600 & : > started; wait'";
        let mut child = stress_in(&folder, words).stdout(Stdio::null()).spawn().unwrap();
        wait_until(|| folder.join("started").exists());
        assert_eq!(names_in(&folder.join("scratch")).len(), 1);
        send(signal, child.id());
        let hunt = Hunt { code: child.wait().unwrap().code(), report: String::new(), folder };
        assert_eq!(hunt.code, code);
        wait_until(|| !hunt.has_survivors() && names_in(&hunt.folder.join("scratch")).is_empty());
    }
}

#[test]
fn an_ignored_hangup_stays_ignored() {
    let (folder, program) =
        (fresh_folder("nohup"), ["sh", "-c", "echo $PPID > id; mv id supervisor; sleep 600"]);
    let mut hunt = stress_command(&folder, "trap '' HUP", "--jobs 1", &program);
    let mut child = hunt.stdout(Stdio::null()).spawn().unwrap();
    wait_until(|| folder.join("supervisor").exists());
    let supervisor = fs::read_to_string(folder.join("supervisor")).unwrap().trim().parse().unwrap();
    let ignoring = [child.id(), supervisor].map(|process| ignores(SIGHUP, process));
    send(SIGINT, child.id());
    child.wait().unwrap();
    assert_eq!(ignoring, [true; 2]);
}

#[test]
fn a_hunt_that_cannot_begin_leaves_no_scratch_file() {
    for most in 4..9 {
        let setting = format!("mkdir scratch; export TMPDIR=scratch; ulimit -n {most}");
        let hunt = stress_after(&setting, "descriptors", "--jobs 8", &[&SOLUTION]);
        hunt.expect(2, &["Too many open files"]);
        assert_eq!(names_in(&hunt.folder.join("scratch")), [""; 0]);
    }
}

#[test]
fn hunts_that_share_a_folder_each_keep_their_find() {
    const HUNTS: usize = 4;
    let folder = fresh_folder("shared");
    // All fail at the same moment, on a map that takes a while to save, and with no time to shrink it.
    let script =
        format!("touch $PPID.ready; until set -- *.ready; test $# -ge {HUNTS}; do sleep 0.01; done; exit 1");
    let flags = "--jobs 1 --budget 0.001 --min-side 1000 --max-side 1000";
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
    run_once(SHELLS_STACK, "deep", "", &deep).expect(0, &["passed"]);
    run_once("", "vast", "--memory-limit 100000000", &[&SOLUTION, "threads"]).expect(0, &["passed"]);
    run_once("", "shallow", "--stack-limit 4", &deep).expect(1, &["crash: ended by signal"]);
}

#[test]
fn a_stack_that_the_system_withholds_is_not_the_programs_fault() {
    const HARD_LIMIT: &str = "ulimit -s 8192";
    run_once(HARD_LIMIT, "withheld", "", &[&SOLUTION, "deep"]).expect(2, &["may be a full stack"]);
    run_once(HARD_LIMIT, "withheld", "--stack-limit 9", &[&SOLUTION]).expect(2, &["allows only 8 MB"]);
    run_once(HARD_LIMIT, "withheld", "", &["false"]).expect(1, &["crash: exit code 1"]);
}

#[test]
fn a_lack_of_scratch_room_is_our_failure_and_debug_prints_need_none() {
    let (setting, padded) = ("ulimit -f 200", r#""$0"; printf %999999s ''"#);
    run_once(setting, "no-room", "", &["sh", "-c", padded, &SOLUTION])
        .expect(2, &["cannot write a scratch file"]);
    stress_after("ulimit -f 0", "no-room", "", &[&SOLUTION]).expect(2, &["cannot write a scratch file"]);
    run_once(setting, "no-room", "", &["sh", "-c", &format!("{padded} >&2"), &SOLUTION])
        .expect(0, &["passed"]);
}

#[test]
fn a_time_out_with_little_cpu_time_is_run_again() {
    let stalls_once = ["sh", "-c", r#"mkdir once && sleep 600; exec "$0""#, &SOLUTION];
    run_once("", "stalled", "--time-limit 0.1", &stalls_once).expect(0, &["passed"]);
}

#[test]
fn a_program_that_gets_little_of_the_cpu_is_given_as_long_as_it_needs() {
    run_once("", "starved", "--time-limit 0.1", &[&SOLUTION, "starved"]).expect(0, &["passed"]);
}
