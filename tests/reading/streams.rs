//! Inputs that go on for ever, fail, or wait for an answer.

use crate::common::*;
use rescue::Format;
use std::cell::RefCell;
use std::io::{self, Read, Write};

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
fn endless_source_code_is_refused() {
    let pieces = [
        ("", "["),
        ("[", "\n"),
        ("[[0,", "0,"),
        ("", "// note\n"),
        ("'", "\\n"),
        ("[", "/* */"),
        ("// ", "note"),
    ];
    for (start, piece) in pieces {
        let mut rest = piece.bytes().cycle();
        let mut endless = FromFn(|buffer: &mut [u8]| buffer.fill_with(|| rest.next().unwrap()));
        let input = "2 2\n".as_bytes().chain(start.as_bytes()).chain(&mut endless);
        assert!(answers(&format(&["--format", "matrix"]), input).1.is_some(), "{start}{piece}");
    }
}

/// Fills every buffer.
struct FromFn<F>(F);

impl<F: FnMut(&mut [u8])> Read for FromFn<F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0(buffer);
        Ok(buffer.len())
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
    let untidy = ["2 400 999\nS\nP\n", "1 2 1\n['SP']\n"].map(String::from).to_vec();
    for (flags, cases) in [(&[][..], cases), (&["--open", ". "], untidy)] {
        let (written, due) = (RefCell::new(Vec::new()), b"YES\n".repeat(cases.len()));
        rescue::solve_batch(&format(flags), Partner(cases, &written, 0), Answers(&written)).unwrap();
        assert_eq!(written.into_inner(), due);
    }
}
