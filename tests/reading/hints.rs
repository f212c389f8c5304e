//! A hint is given only if following it reads the input rightly.

use crate::common::*;
use rescue::{Format, hints};
use std::io::{Read, Write};
use std::process::{Command, Stdio};

#[test]
fn a_first_try_leads_to_the_right_answer() {
    // The flags, the input, the flags that are hinted at, and the distances.
    #[rustfmt::skip]
    let tries: &[(&[&str], &str, &[&str], &str)] = &[
        (&[], "S.*\n..P\n", &["--header", ""], "3\n"),
        (&[], "2 3 9\nS.#\n..P\n", &["--wall", "#"], "3\n"),
        (&[], "1 3 9\nS.E\n", &["--goal", "E"], "2\n"),
        (&["--header", ""], "***\nS P\n***\n", &["--open", " "], "2\n"),
        (&[], "0;0;0\n1;1;0\n", &["--format", "matrix", "--header", ""], "3\n"),
        (&[], "[[0,0],[1,0]]", &["--format", "matrix", "--header", ""], "2\n"),
        (&["--header", ""], "0.0,0.0\n1.0,0.0\n", &["--format", "matrix", "--header", ""], "2\n"),
        (&[], "1 2\nSP\n", &["--header", "rows cols"], "1\n"),
        (&[], "3 1 9\nS.P\n", &["--header", "cols rows limit"], "2\n"),
        (&["--framing", "one"], "2\n1 2 9\nSP\n1 3 9\nS.P\n", &["--framing", "count"], "1\n2\n"),
        (&["--framing", "one"], "1 2 9\nSP\n1 3 9\nS.P\n", &["--framing", "eof"], "1\n2\n"),
        (&["--header", ""], "S.\n..\n\n..\n.P\n", &["--framing", "one"], "4\n"),
        (&["--format", "matrix"], "2 2\n0 -1\n0 0\n", &["--wall", "-1"], "2\n"),
        (&["--format", "atcoder-abc007-c"], "1 2\n0 0\n0 1\n..\n", &["--base", "0"], "1\n"),
    ];
    for &(flags, input, advice, due) in tries {
        let hints = hints(&format(flags), input.as_bytes());
        let words: Vec<String> = advice.iter().map(|word| rescue::cli::shell_word(word)).collect();
        let ending = format!("; if so, pass {}", words.join(" "));
        assert!(hints.first().is_some_and(|hint| hint.ends_with(&ending)), "{input:?}: {hints:?}");
        let followed = format(&[flags, advice, &["--answer", "distance"]].concat());
        assert_eq!(answers(&followed, input.as_bytes()), (due.into(), None));
    }
}

#[test]
fn nothing_is_hinted_that_would_misread() {
    const MATRIX: &[&str] = &["--format", "matrix", "--header", ""];
    let inputs: [(&[&str], &str); 11] = [
        (MATRIX, "0|0|0\n1|1|0\n"),
        (MATRIX, "0.5,0.5\n0.5,0.5\n"),
        (MATRIX, "O10\n000\n"),
        (MATRIX, "0 1 -1\n0 0 0\n"),
        (&["--header", ""], "S|.\n.|P\n"),
        (&[], "2 3 9\nS * P\n* *\n"),
        (&[], "2 3 9\nS#P\n..?\n"),
        // The stars could be fires, and only one of two unknown symbols can be the wall.
        (&[], "2 3 9\nS#P\n..*\n"),
        (&[], "2 3 9\nS#P\n..%\n"),
        (&[], "2 2 9\n*.\n.P\n"),
        (&[], "1 2 9\nSP\n"),
    ];
    for (flags, input) in inputs {
        assert_eq!(hints(&format(flags), input.as_bytes()), [""; 0], "{input:?}");
    }
}

#[test]
fn presets_and_changes_to_the_text_are_named() {
    let inputs: [(&[&str], &str, &str); 6] = [
        (&[], "2 4\nA.#B\n#...\n", "the input fits --format cses-1193"),
        (&[], "2 2\n0 1\n0 0\n", "the input fits --format acwing-844, matrix, nowcoder-hj43, "),
        (&[], "2 1 2\nS.\n\n#E\n\n0 0 0\n", "the input fits --format poj-2251"),
        (&[], "2\n1 3 5\nS*P\n...\n1 2 5\nSP\n", "perhaps line 4 is a row too many in case 1"),
        (&["--format", "matrix", "--header", ""], "0,1,2\n0,0,1\n1,0,0\n", "the table seems to have labels"),
        (&["--format", "matrix"], ",0,1,2\n0,0,0,1\n1,1,0,0\n", "the table seems to have labels"),
    ];
    for (flags, input, due) in inputs {
        let hints = hints(&format(flags), input.as_bytes());
        assert!(hints.last().is_some_and(|hint| hint.starts_with(due)), "{input:?}: {hints:?}");
    }
}

#[test]
fn a_large_file_gets_its_hint() {
    let row = ".#".repeat(800);
    let input = format!("1501 1600 9\n{}S{}P\n", format!("{row}\n").repeat(1500), &row[2..]);
    let path = scratch("large-with-other-walls.in");
    std::fs::write(&path, input).unwrap();
    let ran = rescue(&[&path], "");
    assert!(ran.stderr.ends_with("pass --wall '#'\n"), "{ran:?}");
    assert_eq!(hints(&Format::default(), "1 2 3\nSP\n?".as_bytes().chain(std::io::repeat(b'?'))), [""; 0]);
}

#[test]
fn an_input_without_numbers_has_no_header_whatever_its_symbols() {
    let hints = hints(&Format::default(), "###\nS E\n###\n".as_bytes());
    assert_eq!(hints, ["there seems to be no header; if so, pass --header ''"]);
}

#[test]
fn a_writer_that_keeps_its_pipe_open_gets_the_same_message() {
    let input = "2 4\nA.#B\n#...\n";
    let mut command = Command::new(env!("CARGO_BIN_EXE_rescue"));
    let mut child = command.stdin(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    stdin.write_all(input.as_bytes()).unwrap();
    let message = String::from_utf8(child.wait_with_output().unwrap().stderr).unwrap();
    assert!(message.contains("cses-1193"), "{message}");
    assert_eq!(message, rescue(&[], input).stderr);
}
