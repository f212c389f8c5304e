//! Every layout and form gives the same cases, however the input is cut into reads.

#[path = "../common/mod.rs"]
mod common;
mod exports;
mod faults;
mod forms;
mod hints;
mod layouts;
mod maps;
mod streams;

use common::*;
use rescue::{Case, Cpu, Format, Reader};
use std::io::Read;

fn read_all(format: &Format, cpu: Cpu, input: impl Read) -> Result<Vec<Case>, String> {
    let (mut reader, mut case, mut cases) =
        (Reader::with_cpu(format, input, cpu), Case::default(), Vec::new());
    while reader.read(&mut case).map_err(|error| error.to_string())? {
        cases.push(case.clone());
    }
    Ok(cases)
}

/// The cases or the message, which must be the same wherever a read ends.
fn read_cut_anywhere(format: &Format, input: &str) -> Result<Vec<Case>, String> {
    let read = |sizes: &mut dyn Iterator<Item = usize>| {
        read_all(format, Cpu::default(), ShortReads(input.as_bytes(), sizes))
    };
    let whole = read(&mut std::iter::empty());
    assert_eq!(read(&mut std::iter::repeat(1)), whole, "{input:?} byte by byte");
    for cut in 1..input.len() {
        assert_eq!(read(&mut std::iter::once(cut)), whole, "{input:?} cut at {cut}");
    }
    whole
}

#[test]
fn samples_cut_at_every_byte() {
    for sample in samples() {
        let format = format(&sample.flags);
        let whole = answers(&format, &sample.input[..]);
        assert_eq!(whole.0, sample.stdout, "{}", sample.name);
        assert_eq!(whole.1.is_none(), sample.name.starts_with("ok/"), "{}", sample.name);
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
fn ends_words_and_negative_symbols() {
    let inputs: [(&[&str], &str, &str); 7] = [
        (&["--from", "0,1"], "1 4 9\nS..P\n", "2\n"),
        (&["--from", "0,0", "--to", "0,1"], "1 4 9\nPSSP\n", "1\n"),
        (&["--format", "atcoder-abc007-c", "--to", "1,2"], "1 3\n1 1\n1 3\n...\n", "1\n"),
        (
            &["--format", "matrix", "--open", "01", "--wall", "-1"],
            "2 3\n0 -1 1\n1 1 0\n2 2\n0-1\n-10\n",
            "3\n-1\n",
        ),
        (&["--format", "matrix", "--wall", "1-"], "2 2\n0-\n10\n", "-1\n"),
        (&["--format", "movingai"], "TYPE octile\r\nheight 2\r\nwidth 2\r\nmap\r\nG@\r\nS.\r\n", "2\n"),
        (&["--header", "=n rows cols", "--footer", "=end"], "2\nn 1 2\nSP\nend\nn 1 3\nS.P\nend\n", "1\n2\n"),
    ];
    for (flags, input, due) in inputs {
        let format = format(&[flags, &["--answer", "distance"]].concat());
        assert_eq!(answers(&format, input.as_bytes()), (due.into(), None), "{flags:?}");
    }
}

#[test]
fn a_file_of_flags_is_its_preset() {
    let path = scratch("reading.flags");
    for preset in rescue::PRESETS {
        std::fs::write(&path, format!("\u{feff}# {}\r\n{}\r\n", preset.about(), preset.flags())).unwrap();
        assert_eq!(format(&["--format", &path]), format(&["--format", preset.name()]));
    }
    std::fs::write(&path, "--format matrix --answer moves\n").unwrap();
    assert_eq!(answers(&format(&["--wall", "#", "--format", &path]), &b"2 2\n0#\n00\n"[..]).0, "2\nDR\n");
}

#[test]
fn a_reused_case_reads_as_a_fresh_one() {
    let input = "2\n1 3 5\nS*P\n..#\n1 2 5\nSP\n".as_bytes();
    let mut reader = Reader::new(&Format::default(), input);
    let fresh: Result<Vec<Case>, String> = std::iter::from_fn(|| {
        let mut case = Case::default();
        reader
            .read(&mut case)
            .map(|has_case| has_case.then_some(case))
            .map_err(|error| error.to_string())
            .transpose()
    })
    .collect();
    assert!(fresh.as_ref().is_err_and(|message| message.starts_with("case 2, line 4")), "{fresh:?}");
    assert_eq!(read_all(&Format::default(), Cpu::default(), input), fresh);
}

#[test]
fn the_last_read_leaves_the_case_whole() {
    let inputs: [(&[&str], &str); 5] = [
        (&[], "1\n1 3 5\nS*P\n"),
        (&[], "1 3 5\nS*P\n0 0 0\n"),
        (&["--framing", "eof"], "1 3 5\nS*P\n\n"),
        (&["--header", ""], "S*P\n\n"),
        (&["--header", ""], "SP\n\nS*P\n"),
    ];
    for (flags, input) in inputs {
        let (mut reader, mut case) = (Reader::new(&format(flags), input.as_bytes()), Case::default());
        while reader.read(&mut case).unwrap() {}
        assert!(!reader.read(&mut case).unwrap());
        assert_eq!(rows(&case), ["S*P"], "{input:?}");
    }
}

#[test]
fn limits_of_every_length_are_read_and_written() {
    for digits in 1..=45 {
        let texts = [
            "9".repeat(digits),
            format!("1{}", "0".repeat(digits - 1)),
            "1234567890".repeat(5)[..digits].into(),
        ];
        for (text, sign, end) in
            texts.iter().flat_map(|text| [(text, "", "\n"), (text, "+", " \r\n"), (text, "-", "\n")])
        {
            let size = text.parse().unwrap_or(i64::MAX);
            let due = if sign == "-" { -size } else { size };
            let cases = read_cut_anywhere(&Format::default(), &format!("1 2 {sign}{text}{end}SP\n")).unwrap();
            assert_eq!(cases[0].limit, due);

            let format = Format::default();
            let mut writer = rescue::CaseWriter::new(&format, 1, Vec::new());
            writer.write(&cases[0]).unwrap();
            assert_eq!(writer.finish().unwrap(), format!("1\n1 2 {due}\nSP\n").as_bytes());
        }
    }
}

#[test]
fn steps_of_every_length_are_written() {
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
