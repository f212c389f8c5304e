//! What the writer writes, the reader reads back and the validator passes, under every rule and layout.

use crate::common::rng;
use crate::naive::judge::input;
use crate::naive::problem::Problem;
use crate::{format_from, format_of, read_all, small_cases};
use rand::RngExt;
use rand::seq::IndexedRandom;
use rescue::{Case, CaseWriter, Format, validate};

fn written(format: &Format, cases: &[Case]) -> String {
    let mut writer = CaseWriter::new(format, cases.len() as u64, Vec::new());
    cases.iter().for_each(|case| writer.write(case).unwrap());
    String::from_utf8(writer.finish().unwrap()).unwrap()
}

#[test]
fn a_naive_file_is_written_again_as_it_was_and_is_valid_if_its_ends_are_open() {
    let mut rng = rng(8);
    for problem in Problem::sample(&mut rng, 1000, |_| true) {
        let (format, cases) = (format_of(problem), small_cases(&mut rng, problem, 2, 10));
        let input = input(&cases);
        assert_eq!(written(&format, &read_all(&format, input.as_bytes())), input, "{problem:?}");
        let has_breaks = |breaks: usize| !problem.has_breaks || breaks > 0;
        let is_valid = cases.iter().all(|case| case.map.has_open_ends() && has_breaks(case.map.breaks));
        let verdict = validate(&format, input.as_bytes());
        assert_eq!(verdict.is_ok(), is_valid, "{problem:?}\n{input}{verdict:?}");
    }
}

/// Flags for another layout of the same cases.
fn random_layout(rng: &mut crate::common::Rng, problem: Problem) -> Vec<String> {
    let size = ["rows cols", "cols rows", r"=height rows\n=width cols", "_ rows cols", "cols", "rows", ""];
    let header = problem.header().replace("rows cols", size.choose(rng).unwrap());
    let (header, footer) = match header.split_once("limit") {
        Some((before, after)) if rng.random() => (before.into(), format!("limit{after}")),
        _ => (header, String::new()),
    };
    let choices: [&[&str]; 5] = [
        &["--framing=one", "--framing=count", "--framing=eof", "--framing=zeros", "--framing=any"],
        &["--layer-gap=none", "--layer-gap=between", "--layer-gap=after"],
        &["--spaced", "--packed"],
        &["--base=0", "--base=1"],
        &["--wall=#", "--wall=-1", "--wall=1#"],
    ];
    let chosen = choices.map(|flags| flags.choose(rng).unwrap().to_string());
    chosen.into_iter().chain([format!("--header={header}"), format!("--footer={footer}")]).collect()
}

#[test]
fn every_layout_reads_back_and_is_valid() {
    let (mut rng, mut round_trips) = (rng(9), 0);
    for problem in Problem::sample(&mut rng, 2000, |_| true) {
        let (format, layout) = (format_of(problem), random_layout(&mut rng, problem));
        let Ok(other) = format.with_flags(&layout) else { continue };
        let mut cases = small_cases(&mut rng, problem, if layout[0] == "--framing=one" { 1 } else { 3 }, 4);
        cases.retain(|case| case.map.has_open_ends() && case.map.breaks > 0);
        if !cases.is_empty() {
            let cases = read_all(&format, input(&cases).as_bytes());
            let text = written(&other, &cases);
            let verdict = validate(&other, text.as_bytes()).map_err(|error| error.to_string());
            assert_eq!(verdict, Ok(cases.len() as u64), "{problem:?} {layout:?}\n{text}");
            assert!(read_all(&other, text.as_bytes()) == cases, "{problem:?} {layout:?}\n{text}");
            round_trips += 1;
        }
    }
    assert!(round_trips > 1000, "{round_trips}");
}

#[test]
fn a_map_in_any_form_keeps_each_cell_s_own_symbol() {
    let format = format_from("--framing one --header= --open .x --wall *#").keeping_symbols();
    let forms = [
        "Sx#\n*.P\n",
        "maze = [\"Sx#\", \"*.P\"]\n",
        "grid = [['S', 'x', '#'],\n        ['*', '.', 'P']]\n",
        "S,x,#\n*,.,P\n",
        "Sx#\n* . P\n",
    ];
    for form in forms {
        assert_eq!(written(&format, &read_all(&format, form.as_bytes())), forms[0], "{form}");
    }
}

#[test]
fn the_bounds_and_promises_of_the_rules_are_kept() {
    let layers = "--framing one --header layers~rows~cols";
    let inputs = [
        (format!("{layers} --max-layers 2"), "3 1 1\nS\n.\nP\n", "layers is 3, outside 1..2"),
        (format!("{layers} --max-side 2"), "3 1 1\nS\n.\nP\n", "layers is 3, outside 1..2"),
        (format!("{layers} --max-side 2 --max-layers 3"), "3 1 1\nS\n.\nP\n", ""),
        (format!("{layers} --max-cells 2"), "3 1 1\nS\n.\nP\n", "at most 2 cells"),
        (format!("{layers} --layer-gap between"), "2 1 1\nS\n\nP\n", ""),
        (format!("{layers} --layer-gap between"), "2 1 1\nS\nP\n", "line 3, column 1: found 'P'"),
        (format!("{layers} --layer-gap after"), "2 1 1\nS\n\nP\n", "found the end of the file"),
        (layers.into(), "2 1 1\nS\n\nP\n", "line 3, column 1: found a line feed"),
        (format!("{layers} --promise corner-start"), "2 1 1\nP\nS\n", "a start in the first cell"),
        (
            format!("{layers} --promise walled"),
            "2 3 3\n***\n*S*\n***\n***\n*P.\n***\n",
            "layer 2, row 2, column 3 is open",
        ),
        ("--header rows~cols~breaks".into(), "1\n1 2 11\nSP\n", "breaks is 11, outside 1..10"),
        ("--header rows~cols~breaks --max-breaks 11".into(), "1\n1 2 11\nSP\n", ""),
        ("--max-cells 3".into(), "2\n1 2 9\nSP\n1 2 9\nSP\n", "case 2, line 4: a file holds at most 3 cells"),
        ("--promise reachable --breaks 1".into(), "1\n1 3 0\nS*P\n", ""),
        ("--promise reachable --fire F".into(), "1\n2 3 9\nS.P\n*F*\n", "there is none"),
        ("--promise reachable --goal all".into(), "1\n1 3 9\nS*.\n", "there is none"),
        ("--promise distinct --goal border".into(), "1\n1 2 9\nS.\n", "the start is the goal"),
        ("--starts S --goals P".into(), "1\n1 2 9\n..\n", ""),
        ("--fire FM --open .,x --cost=".into(), "1\n1 6 9\nSxMF,P\n", ""),
        ("--wall -1-2 --open 01 --spaced".into(), "1\n1 5 9\nS -2 1 -1 P\n", ""),
        ("--open .a --count a=1".into(), "1\n1 4 9\nSaaP\n", "the map has 2 cells for --count 'a=1'"),
        ("--open .a --count a=1~.=..1~SP*=3".into(), "1\n1 5 9\nSa.*P\n", ""),
        ("--header rows~cols~1..5".into(), "1\n1 2 6\nSP\n", "the number 6 is outside 1..5"),
        ("--header rows~cols~1..5~_".into(), "1\n1 2 5 -7\nSP\n", ""),
        ("--format matrix".into(), "1\n1 2\n0 1\n", "the start or the goal is a wall"),
        ("--format matrix --blocked-ends".into(), "1\n1 2\n0 1\n", ""),
        ("--format hdu-1241 --max-region 2".into(), "2 3\n@*@\n*@*\n0 0\n", "a region has 3 cells"),
        ("--format boj-7576".into(), "2 2\n0 0\n-1 0\n", ""),
        ("--format boj-7576".into(), "2 2\n-1 -1\n-1 -1\n", "0 cells for --count '01=1..'"),
        ("--format atcoder-agc033-a".into(), "1 1\n.\n", "0 cells for --count '#=1..'"),
        ("--format acwing-173".into(), "1 1\n0\n", "0 cells for --count '1=1..'"),
        ("--format boj-1261".into(), "2 1\n01\n", "ends on the first open symbol are promised"),
        ("--from 0,1".into(), "1\n1 4 9\nS.SP\n", ""),
    ];
    for (flags, input, due) in inputs {
        let message = validate(&format_from(&flags), input.as_bytes()).err().map(|error| error.to_string());
        let is_due =
            message.as_ref().map_or(due.is_empty(), |message| !due.is_empty() && message.contains(due));
        assert!(is_due, "{flags}: {message:?}");
    }
}
