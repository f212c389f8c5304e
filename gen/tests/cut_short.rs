//! However a command is cut short, it leaves the old files as they were and no others.
#![cfg(target_os = "linux")]

mod common;

use common::*;
use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};

/// Far more than a test waits for, but bounded in case that fails to stop it.
const ENDLESS: &str = "kruskal --rows 300 --cols 300 --cases 9999 --seed 1";

fn folder_with_old_file(name: &str) -> PathBuf {
    let folder = fresh_folder(name);
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("old"), "old").unwrap();
    folder
}

fn assert_untouched(folder: &Path, about: &str) {
    assert_eq!(names_in(folder), ["old"], "{about}");
    assert_eq!(fs::read(folder.join("old")).unwrap(), b"old", "{about}");
}

/// Whether the process has written to a file in `folder`.
fn is_writing_in(process: u32, folder: &Path) -> bool {
    let folder = folder.canonicalize().unwrap();
    fs::read_dir(format!("/proc/{process}/fd")).unwrap().flatten().any(|entry| {
        entry.path().read_link().is_ok_and(|file| file.starts_with(&folder) && !file.ends_with("old"))
            && entry.path().metadata().is_ok_and(|file| file.len() > 0)
    })
}

#[test]
fn a_signal_leaves_nothing() {
    let commands =
        [&format!("{ENDLESS} -o old"), &format!("{ENDLESS} -o new"), "suite . --max-side 3000 --seed 1"];
    for signal in [SIGHUP, SIGINT, SIGQUIT, SIGTERM] {
        for words in commands {
            let folder = folder_with_old_file("signal");
            let mut child = shell(&folder, &format!(r#"ulimit -c 0; exec "$0" {words}"#)).spawn().unwrap();
            wait_until(|| is_writing_in(child.id(), &folder));
            send(signal, child.id());
            assert_eq!(child.wait().unwrap().signal(), Some(signal));
            assert_untouched(&folder, &format!("{words}; signal {signal}"));
        }
    }
}

#[test]
fn an_ignored_hangup_stays_ignored() {
    let folder = folder_with_old_file("nohup");
    let script = format!(r#"trap '' HUP; exec "$0" {ENDLESS} -o new"#);
    let mut child = shell(&folder, &script).spawn().unwrap();
    wait_until(|| is_writing_in(child.id(), &folder));
    assert!(ignores(SIGHUP, child.id()));
    send(SIGTERM, child.id());
    assert_eq!(child.wait().unwrap().signal(), Some(SIGTERM));
}

#[test]
fn a_lack_of_room_or_of_memory_is_an_error_and_leaves_nothing() {
    let failures = [
        ("ulimit -f 10", "open --rows 999 --cols 999 -o old", "cannot write old: File too large"),
        ("ulimit -f 100", "suite . --format cses-1193", "File too large"),
        ("ulimit -v 60000", "caves --rows 20000 --cols 20000 -o old", "out of memory"),
        ("ulimit -v 60000", "suite . --format cses-1193 --max-side 1x100000000", "out of memory"),
    ];
    for (limit, words, message) in failures {
        let folder = folder_with_old_file("lack");
        let output = shell(&folder, &format!(r#"{limit}; "$0" {words}"#)).output().unwrap();
        assert!(output.status.code() == Some(1) && text(&output.stderr).contains(message), "{output:?}");
        assert_untouched(&folder, words);
    }
}

#[test]
fn a_suite_that_was_cut_short_can_be_run_again_even_with_few_descriptors() {
    let folder = folder_with_old_file("rerun");
    let suite = r#""$0" suite test --format hero-in-maze --seed 1"#;
    let script = format!("(ulimit -f 100; {suite}) || (ulimit -n 24; {suite})");
    let output = shell(&folder, &script).output().unwrap();
    assert!(output.status.success() && text(&output.stderr).contains("File too large"), "{output:?}");
    let names = names_in(&folder.join("test"));
    assert!(text(&output.stderr).contains(&format!("wrote {} tests", names.len() / 2)), "{names:?}");
}

#[test]
fn new_files_yield_to_one_that_appeared_meanwhile() {
    let folder = fresh_folder("yield");
    fs::create_dir(&folder).unwrap();
    let mut files = rescue::cli::save::NewFiles::default();
    for name in ["first", "old", "last"] {
        files.add(&folder.join(name), |file| file.write_all(b"ours")).unwrap();
    }
    fs::write(folder.join("old"), "old").unwrap();
    assert_eq!(files.publish().unwrap_err().kind(), std::io::ErrorKind::AlreadyExists);
    assert_untouched(&folder, "");
}

#[test]
fn the_flags_file_is_not_overwritten() {
    let folder = folder_with_old_file("flags");
    fs::write(folder.join("flags"), "--base 1").unwrap();
    let output = shell(&folder, r#""$0" open --seed 1 --format ./flags -o flags"#).output().unwrap();
    assert!(output.status.code() == Some(2) && text(&output.stderr).contains("the flags file"), "{output:?}");
    assert_eq!(fs::read(folder.join("flags")).unwrap(), b"--base 1");
}

#[test]
fn output_to_stdout_by_name_is_appended() {
    let folder = folder_with_old_file("append");
    assert!(shell(&folder, r#""$0" open --seed 1 -o /dev/stdout >> old"#).status().unwrap().success());
    assert_eq!(fs::read(folder.join("old")).unwrap(), [b"old", &generate("open --seed 1")[..]].concat());
}
