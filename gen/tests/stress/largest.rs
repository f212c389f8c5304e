//! The largest legal input, and the count of aimed inputs that were not tried.

use crate::common::*;
use crate::hunt::*;
use std::process::Stdio;

/// Agrees with `echo`, but crashes on its first input of more than 1,500,000 bytes. It does so only once,
/// which spares the test the shrinking, and it leaves a file if it is run again after that.
const CRAMPED: &str = "if [ -e overrun ]; then : > went-on
elif [ $(wc -c) -gt 1500000 ]; then : > overrun; exit 9
fi";
const FILES: [(&str, &str); 1] = [("cramped.sh", CRAMPED)];
const CRAMPED_AND_ECHO: &str = "--reference echo -- sh cramped.sh";

#[test]
fn a_failure_on_the_largest_file_counts_if_the_format_bounds_its_size() {
    stress_among(
        "bounded",
        &FILES,
        &format!("--min-side 400 --max-side 400 --max-cases 10 {CRAMPED_AND_ECHO}"),
    )
    .expect(1, &["at most 10 cases a run", "crash: exit code 9", "on 10 maps"]);
}

#[test]
fn a_failure_on_the_largest_file_is_a_note_if_its_size_was_our_choice() {
    let folder = folder_with("unbounded", &FILES);
    let words = format!("--min-side 50 --max-side 50 {CRAMPED_AND_ECHO}");
    let child = stress_in(&folder, &words).stdout(Stdio::piped()).spawn().unwrap();
    wait_until(|| folder.join("went-on").exists());
    send(SIGINT, child.id());
    let output = child.wait_with_output().unwrap();
    let notes = ["is limited to 20 million cells", "note: on the largest input, 8000 maps", "exit code 9"];
    assert!(notes.iter().all(|note| text(&output.stdout).contains(note)), "{}", text(&output.stdout));
    assert!(!folder.join("failures").exists());
}

#[test]
fn every_aimed_input_is_either_tried_or_counted() {
    let flags = "--format cses-1193 --max-side 5";
    let report =
        stress_among("untried", &FILES, &format!("{flags} --budget 0.001 {CRAMPED_AND_ECHO}")).report;
    let words: Vec<&str> = report.lines().last().unwrap().split_whitespace().collect();
    let number_before = |noun: &str| -> usize {
        words[words.iter().position(|word| word.starts_with(noun)).unwrap() - 1].parse().unwrap()
    };
    let suite = fresh_folder("untried-suite");
    assert!(command(&format!("suite {flags}")).arg(&suite).output().unwrap().status.success());
    let is_aimed = |name: &&String| {
        name.ends_with(".in") && !name.starts_with("tiny") && !name.starts_with("tight-small-")
    };
    let (aimed, untried) = (names_in(&suite).iter().filter(is_aimed).count(), number_before("edge-case"));
    // The first run is of a tiny map, and as a rule there is no time for another.
    assert!((untried..untried + number_before("run")).contains(&aimed), "{aimed}: {report}");
}
