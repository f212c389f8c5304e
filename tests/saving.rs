//! Saving treats a path as the shell's `>` would, but spares the input and never leaves half a file.
#![cfg(target_os = "linux")]

mod common;

use common::*;
use std::ffi::{c_int, c_ulong};
use std::fs;
use std::os::unix::process::CommandExt;
use std::process::Command;

const CASE: &str = "1\n2 3 4\nS*P\n...\n";

/// Runs `script` in a folder that holds `a.in`. In it, `draw PATH` saves a picture. `due` is its stdout and
/// stderr, with `SVG` for that picture.
#[track_caller]
fn expect(script: &str, due: &str) {
    let picture = rescue(&["show", "--svg", "-"], CASE).stdout;
    let folder = scratch(&format!("saving-{}", std::panic::Location::caller().line()));
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir(&folder).unwrap();
    fs::write(format!("{folder}/a.in"), CASE).unwrap();
    let prelude = r#"exec 2>&1; umask 022; draw() { "$0" show a.in --svg "$1"; }"#;
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("{prelude}; {script}"), env!("CARGO_BIN_EXE_rescue")]);
    let output = obeying_modes(&mut shell).current_dir(&folder).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stdout).replace(&picture, "SVG\n"), due);
    assert_eq!(run("find", &[&folder, "-name", "*.part"], "").stdout, "");
}

/// Takes away root's right to write anywhere. For anybody else the call fails, and is not needed.
fn obeying_modes(command: &mut Command) -> &mut Command {
    const PR_CAPBSET_DROP: c_int = 24;
    const CAP_DAC_OVERRIDE: c_ulong = 1;
    unsafe extern "C" {
        fn prctl(option: c_int, ...) -> c_int;
    }
    // SAFETY: the hook makes one system call, which takes a number and touches no memory.
    unsafe {
        command.pre_exec(|| {
            prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE);
            Ok(())
        })
    }
}

#[test]
fn the_input_is_refused_under_any_name() {
    let calls = [
        "--svg a.in < a.in",
        "- --svg ./a.in < a.in",
        "/dev/stdin --svg a.in < a.in",
        "a.in --svg hard",
        "a.in --svg soft",
        "a.in --svg /dev/stdout >> a.in",
        "a.in --svg - >> a.in",
        "a.in --svg /dev/fd/5 5<> a.in",
    ];
    for call in calls {
        expect(
            &format!(r#"ln a.in hard; ln -s a.in soft; "$0" show {call}; echo $?; cat a.in"#),
            &format!("error: --svg would overwrite the input (see `rescue show --help`)\n2\n{CASE}"),
        );
    }
    expect(r#"echo old > b; "$0" show a.in --svg b < b; cat b"#, "SVG\n");
}

#[test]
fn the_flags_file_is_refused_by_every_command() {
    let calls = [
        ("show a.in --svg flags", 2),
        ("show a.in --svg hard", 2),
        ("check a.in a.out a.out flags", 3),
        ("validate a.in --testOverviewLogFileName flags", 3),
    ];
    for (call, code) in calls {
        let script = format!(
            r#"echo --base 1 > flags; ln flags hard; echo YES > a.out; "$0" {call} --format ./flags 2> errors
            echo $?; grep -o 'the flags file' errors; cat flags"#
        );
        expect(&script, &format!("{code}\nthe flags file\n--base 1\n"));
    }
    expect(r#"echo old > rescue; "$0" show a.in --format rescue --svg rescue; cat rescue"#, "SVG\n");
}

#[test]
fn a_report_may_be_added_to_a_log() {
    let script =
        r#"echo YES > a.out; echo old > log; "$0" check a.in a.out a.out /dev/stdout >> log; cat log"#;
    expect(script, "old\nok: 1 case\n");
}

#[test]
fn an_open_descriptor_is_written_where_it_stands() {
    let calls = [
        "/dev/stdout >> log",
        "/dev/stderr 2>> log",
        "/dev/fd/7 7>> log",
        "/proc/self/fd/1 >> log",
        "link >> log",
    ];
    for call in calls {
        expect(&format!("ln -s /dev/stdout link; echo old > log; draw {call}; cat log"), "old\nSVG\n");
    }
    expect("{ echo head; draw /dev/stdout; echo tail; } > log; cat log", "head\nSVG\ntail\n");
    expect("echo old > log; draw /dev/fd/7 7< log 2> /dev/null; echo $?; cat log", "1\nold\n");
    expect("exec 7> log; draw /proc/$$/fd/7; cat /dev/fd/7 log", "SVG\nSVG\n");
}

#[test]
fn pipes_and_devices_stay_what_they_are() {
    expect("mkfifo pipe; cat pipe & draw pipe; wait; test -p pipe && echo pipe", "SVG\npipe\n");
    expect("draw /dev/full", "error: cannot write /dev/full: No space left on device (os error 28)\n");
}

#[test]
fn what_the_shell_could_not_write_is_an_error() {
    let denied = "error: cannot write b: Permission denied (os error 13)\n1\nold\n";
    expect("echo old > b; chmod 444 b; draw b; echo $?; cat b", denied);
    expect(
        "mkdir d; ln -s loop loop; for b in d new/ no/b loop ''; do draw \"$b\" 2> /dev/null; echo $?; done; ls",
        "1\n1\n1\n1\n1\na.in\nd\nloop\n",
    );
}

#[test]
fn a_file_keeps_its_mode_and_owner_and_a_new_one_follows_the_umask() {
    for mode in ["600", "664", "755", "200"] {
        let script = format!("echo old > b; chmod {mode} b; draw b; stat -c %a b; chmod 600 b; cat b");
        expect(&script, &format!("{mode}\nSVG\n"));
    }
    // Only root can give a file away.
    let script = r#"echo old > b; chmod 666 b; chown 12:34 b 2> /dev/null; owner=$(stat -c %u:%g b)
        draw b; test $owner = $(stat -c %u:%g b) && cat b"#;
    expect(script, "SVG\n");
    expect("umask 027; draw b; stat -c %a b", "640\n");
}

#[test]
fn links_stay_links() {
    expect("mkdir d; ln -s ../b d/1; ln -s d/1 2; draw 2; readlink 2 d/1; cat b", "d/1\n../b\nSVG\n");
    expect("echo old > b; ln -s b soft; draw soft; readlink soft; cat b", "b\nSVG\n");
    for old_lines in [1, 9999] {
        expect(&format!("seq {old_lines} > b; ln b hard; draw b; cat b hard"), "SVG\nSVG\n");
    }
}

#[test]
fn a_writable_file_in_an_unwritable_folder_is_saved() {
    expect("mkdir d; echo old > d/b; chmod 555 d; draw d/b; chmod 755 d; cat d/b", "SVG\n");
}

#[test]
fn the_longest_name_is_saved() {
    expect(&format!("draw {0}; draw {0}; cat {0}", "n".repeat(255)), "SVG\n");
}

#[test]
fn a_write_that_is_cut_short_changes_nothing() {
    let script = "echo old > b; echo old > c; ln c hard
        for name in new b c; do (ulimit -f 0; draw $name); done; ls -A; cat b c";
    let errors =
        ["new", "b", "c"].map(|name| format!("error: cannot write {name}: File too large (os error 27)\n"));
    expect(script, &format!("{}a.in\nb\nc\nhard\nold\nold\n", errors.concat()));
}
