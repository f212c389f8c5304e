//! Every layout gives the same cases, however the input is cut into reads.

mod common;

use common::*;
use rand::RngExt;
use rand::seq::IndexedRandom;
use rescue::{Case, Cpu, Format, Reader};
use std::cell::RefCell;
use std::io::{self, Read, Write};

fn read_all(format: &Format, cpu: Cpu, input: impl Read) -> Vec<Case> {
    let (mut reader, mut case, mut cases) =
        (Reader::new(format, input).with_cpu(cpu), Case::default(), Vec::new());
    while reader.read(&mut case).unwrap() {
        cases.push(case.clone());
    }
    cases
}

#[test]
fn samples_cut_at_every_byte() {
    for sample in samples() {
        let format = format(&sample.flags);
        let whole = answers(&format, &sample.input[..]);
        assert_eq!(whole.0, sample.stdout, "{}", sample.name);
        assert_eq!(
            answers(&format, ShortReads(&sample.input, std::iter::repeat(1))),
            whole,
            "{}",
            sample.name
        );
        for cut in 1..sample.input.len() {
            assert_eq!(
                answers(&format, ShortReads(&sample.input, [cut].into_iter())),
                whole,
                "{} at {cut}",
                sample.name
            );
        }
    }
}

#[test]
fn every_width_in_every_layout_on_both_back_ends() {
    let mut rng = rng(1);
    let format = format(&["--open", ".G", "--wall", "*@T"]);
    for cols in (1..=140).chain([255, 256, 257, 1000, 4095, 4096, 4097, 9000, 70_001]) {
        for (between, ending) in [
            ("", "\n"),
            ("", "\r\n"),
            ("", "\r"),
            (" ", "\n"),
            (" ", " \r\n"),
            (",", ",\n"),
            ("\t", "\n"),
            (", ", "\n\n"),
            ("", "\n  "),
        ] {
            // Large then small, so that stale tiles would show.
            let sizes = [
                (rng.random_range(2..20), cols),
                (rng.random_range(2..12), rng.random_range(1..=cols.min(200))),
            ];
            let cases = sizes.map(|(rows, cols)| random_case(&mut rng, rows, cols));
            let has_extras = rng.random_bool(0.3);
            let mut text = String::from("2\n");
            for case in &cases {
                text += &format!("{} {} {}\n", case.grid.rows(), case.grid.cols(), case.limit);
                for row in rows(case) {
                    let mut vary = |symbol| match symbol {
                        '.' if has_extras => *['.', 'G'].choose(&mut rng).unwrap(),
                        '*' if has_extras => *['*', '@', 'T'].choose(&mut rng).unwrap(),
                        other => other,
                    };
                    text += &(row
                        .chars()
                        .map(|symbol| vary(symbol).to_string())
                        .collect::<Vec<_>>()
                        .join(between)
                        + ending);
                }
            }
            let (clean, longest) = (native(&cases), *[7, 300, usize::MAX].choose(&mut rng).unwrap());
            for cpu in [Cpu::default(), Cpu::PORTABLE] {
                let sizes = std::iter::repeat_with(|| rng.random_range(0..longest));
                let read = read_all(&format, cpu, ShortReads(text.as_bytes(), sizes));
                assert!(native(&read) == clean, "{cols} columns, {between:?} between, {ending:?} after");
                // The padding must be wall too, which only a search can tell.
                let mut solver = rescue::Solver::new();
                assert!(
                    read.iter()
                        .zip(&cases)
                        .all(|(read, case)| solver.distance(read) == solver.distance(case))
                );
            }
        }
    }
}

#[test]
fn framings_headers_and_footers() {
    let inputs: [(&[&str], &str, &str); 9] = [
        (&["--format", "hero-in-maze"], "3 2 4\nS*P\n...\n0 0 0\n", "4\n"),
        (&["--framing", "one"], "Sample Input\n1 2 5\nSP\n", "1\n"),
        (&["--framing", "eof"], "Case A\n1 2 5\nSP\nCase B\n1 3 5\nS.P\n", "1\n2\n"),
        (&["--header", "_ size", "--footer", "limit"], "-7 2\nS.\n.P\n1\n0 2\nS.\n.P\n2\n", "-1\n2\n"),
        (&["--header", "size", "--footer", "r1 c1 r2 c2", "--base", "1"], "2\nS.\n.P\n1 2\n1 2\n", "0\n"),
        (&["--header", "rows", "--limit", "2"], "2\nS.\n.P\n1\nS..P\n", "2\n-1\n"),
        (&["--header", "", "--framing", "count"], "2\nS.\r\n.P\r\n\r\n\r\nSP\r\n", "2\n1\n"),
        (&["--header", "rows cols", "--open", " ", "--wall", "#"], "2 3\n #P\n S \n", "2\n"),
        (&["--header", "rows cols", "--open", ",", "--goal", "s"], "1 3\nS,s\n", "2\n"),
    ];
    for (flags, input, due) in inputs {
        let format = format(&[flags, &["--answer", "distance"]].concat());
        assert_eq!(answers(&format, input.as_bytes()), (due.into(), None), "{flags:?}");
    }
}

#[test]
fn faults_are_named_with_their_place() {
    let inputs: [(&[&str], &str, &str); 14] = [
        (&[], "2\n1 3 5\nS*P\n..。\n1 2 5\nSP\n", "perhaps this line is a row too many in case 1"),
        (&[], "0 1 0\n0 0 0\n", "--format matrix"),
        (&[], "0 0 0\n0 1 0\n", "--format matrix"),
        (&[], "000\n010\n", "--format matrix"),
        (&["--format", "poj-3984"], "5 5\n0 1 0 0 0\n", "--header 'rows cols'"),
        (
            &["--format", "atcoder-abc007-c"],
            "1 2\n1 1\n1 3\n..\n",
            "case 1, line 3: c2 is 3, which is off the map",
        ),
        (&[], "1\n1 2 5 6\nSP\n", "line 2, column 7: found '6' after"),
        (&[], "1\n1 2 5.5\nSP\n", "T is not a number: found '5.5'"),
        (&[], "-1\n", "the number of cases is -1"),
        (&[], "hello\n", "line 1: found data, but no case"),
        (&[], "1 2 5\nSP\nSample Output\n", "line 3: data after the last case"),
        (&[], "1\n1 3 5\n\u{a0}S\u{1b}P\n", r"column 3: found '\u{1b}'"),
        (&[], "1\n100000001 1 5\n", "past the size limit"),
        (&["--header", ""], "S.\n.P.\n", "line 2: map row 2 has 3 cells where the first row has 2"),
    ];
    for (flags, input, due) in inputs {
        let message = answers(&format(flags), input.as_bytes()).1.unwrap();
        assert!(message.contains(due), "{message}");
    }
}

#[test]
fn a_message_does_not_depend_on_where_a_read_ends() {
    let matrix = format!("1 0 {}0+\n", "0 ".repeat(15));
    for (name, input) in
        [("matrix", matrix.as_str()), ("rescue", "2\n0 0 0\n2\0"), ("rescue", "0\n0 1 0\n\0")]
    {
        let (format, input) = (format(&["--format", name]), input.as_bytes());
        assert_eq!(answers(&format, ShortReads(input, std::iter::repeat(1))), answers(&format, input));
    }
}

#[test]
fn endless_input_is_refused() {
    let inputs = [
        ("", b'7', "far too long"),
        ("", b'y', "far too long"),
        ("1\n1 2 3\n", b' ', "far too long"),
        ("1\n1 2 3\nSP", b'.', "far too many cells"),
        ("", 0, "NUL"),
    ];
    for (start, byte, due) in inputs {
        let message = answers(&Format::default(), start.as_bytes().chain(io::repeat(byte))).1.unwrap();
        assert!(message.contains(due), "{message}");
    }
}

#[test]
fn a_failed_read_is_not_taken_for_the_end() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("unplugged"))
        }
    }
    let input = "SP\n\nS*P\n".as_bytes().chain(Broken);
    assert_eq!(answers(&format(&["--header", ""]), input), ("YES\n".into(), Some("unplugged".into())));
}

#[test]
fn each_answer_is_written_before_the_next_case_is_awaited() {
    struct Partner<'a>(Vec<String>, &'a RefCell<Vec<u8>>, usize);
    impl Read for Partner<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            assert_eq!(self.1.borrow().len(), 4 * self.2);
            self.2 += 1;
            self.0.pop().unwrap_or_default().as_bytes().read(buffer)
        }
    }
    struct Answers<'a>(&'a RefCell<Vec<u8>>);
    impl Write for Answers<'_> {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.0.borrow_mut().write(bytes)
        }
        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }
    let wide = |ending: &str| format!("2 400 999{ending}S{0}{ending}{0}P{ending}", ".".repeat(399));
    let cases = vec![wide("\n"), wide("\r"), wide("\r\n"), "1 2 1\nS P\n".into(), "1 2 1\rSP\r".into()];
    let written = RefCell::new(Vec::new());
    rescue::solve_batch(&Format::default(), Partner(cases, &written, 0), Answers(&written)).unwrap();
    assert_eq!(written.into_inner(), b"YES\n".repeat(5));
}

#[test]
fn numbers_of_every_length_are_read_and_written() {
    for digits in 1..7 {
        for steps in [10usize.pow(digits) - 1, 10usize.pow(digits)] {
            let case = |limit: usize| format!("1 {} {limit}\nS{}P\n", steps + 1, ".".repeat(steps - 1));
            let found = answers(
                &format(&["--found", "{case}:{steps}:{cells}"]),
                (case(steps) + &case(steps - 1)).as_bytes(),
            );
            assert_eq!(found.0, format!("1:{steps}:{}\nNO\n", steps + 1));
        }
    }
}
