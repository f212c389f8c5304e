//! Regular layouts, which the packer reads, at every width and on both back ends.

use crate::common::*;
use crate::maps::{LEGENDS, framed, header, random_map};
use crate::read_all;
use rand::RngExt;
use rand::seq::IndexedRandom;
use rescue::{Cell, Cpu, Solver};

/// An indent, a separator and an ending.
const LAYOUTS: [[&str; 3]; 16] = [
    ["", "", "\n"],
    ["", "", "\r\n"],
    ["", "", "\r"],
    ["", "", "\r\r\n"],
    ["", " ", "\n"],
    ["", " ", " \r\n"],
    ["", ",", ",\n"],
    ["", ";", "\r\n"],
    ["", "\t", "\n"],
    ["", ", ", "\n"],
    ["  ", "", "\n"],
    ["\t", "  ", "\n"],
    ["\u{3000}", "，", "\n"],
    ["   ", "      ,      ", "   \n"],
    // The longest that the packer learns, and one byte more.
    [
        "                               ",
        "                               ",
        "                              \n",
    ],
    [
        "                                ",
        "                                ",
        "                               \n",
    ],
];
const FLOAT_TAILS: [&str; 3] = [".0", ".", ".000000000000000000e+00"];

#[test]
fn every_width_in_every_layout_on_both_back_ends() {
    let (mut rng, mut solver) = (rng(1), Solver::new());
    for cols in (1..=140).chain([255, 256, 257, 1000, 4095, 4096, 4097, 9000, 70_001]) {
        for [indent, between, ending] in
            LAYOUTS.into_iter().filter(|layout| cols < 5000 || layout[1].len() < 3)
        {
            let (flags, is_bare) = (LEGENDS.choose(&mut rng).unwrap(), rng.random_bool(0.3));
            let format = framed(flags, "eof", is_bare, rng.random_range(1..4));
            let has_digits = format.legend().entries()[0].0.to_string() == "0";
            let has_tail = has_digits && !between.is_empty() && cols < 5000 && rng.random();
            let tail = if has_tail { FLOAT_TAILS.choose(&mut rng).unwrap() } else { "" };
            let (mut text, mut cases) = (String::new(), Vec::new());
            // Large then small, so that stale tiles would show.
            for (most_rows, cols) in
                [(if cols < 5000 { 20 } else { 4 }, cols), (12, rng.random_range(1..=cols.min(200)))]
            {
                let layers = format.layout().fixed_layers().unwrap_or(rng.random_range(1..4));
                let size = [layers, rng.random_range(2..most_rows), cols];
                let (symbols, case) = random_map(&mut rng, &format, size);
                text.extend(header(&format, size).iter().map(|number| format!("{number} ")));
                for layer in symbols {
                    text += if is_bare || text.ends_with(' ') || rng.random() {
                        ending.trim_start_matches([' ', ','])
                    } else {
                        ""
                    };
                    text.extend(layer.iter().map(|row| {
                        format!("{indent}{}{tail}{ending}", row.join(&format!("{tail}{between}")))
                    }));
                }
                cases.push(case);
            }
            let longest = *[7, 300, usize::MAX].choose(&mut rng).unwrap();
            for cpu in [Cpu::default(), Cpu::Portable] {
                let sizes = std::iter::repeat_with(|| rng.random_range(0..longest));
                let about = format!("{flags:?}, {cols} columns, {:?}", [indent, tail, between, ending]);
                let read = read_all(&format, cpu, ShortReads(text.as_bytes(), sizes)).expect(&about);
                assert!(read == cases, "{about}");
                // The padding must be wall too, which only a search can tell.
                for (read, case) in read.iter().zip(&cases).filter(|_| cols < 300) {
                    let start = Cell { row: 0, ..case.grid.last_cell() };
                    let [found, due] =
                        [read, case].map(|case| solver.distance(case.query().starting_at(start)));
                    assert_eq!(found, due, "{about}");
                }
            }
        }
    }
}
