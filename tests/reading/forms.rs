//! Random maps in every form and mix of forms, cut at any byte.

use crate::common::*;
use crate::maps::{LEGENDS, Symbols, framed, header, random_map};
use crate::{read_all, read_cut_anywhere};
use rand::RngExt;
use rand::seq::IndexedRandom;
use rescue::{Cpu, Format};

const SEPARATORS: [&str; 10] = ["", " ", ",", ", ", ";", " ; ", "\t", "，", "；", "\u{a0}"];
const LINE_ENDS: [&str; 4] = ["\n", "\r\n", "\r", "\r\r\n"];
const TAILS: [&str; 7] = ["", "", ".", ".0", ".00", ".000000000000000000e+00", ".0E+000"];
const BRACKETS: [[&str; 2]; 7] =
    [["[", "]"], ["{", "}"], ["(", ")"], ["vec![", "]"], ["{ ", " }"], ["[", ",]"], ["List.of(", ")"]];
#[rustfmt::skip]
const DECLARATIONS: [[&str; 2]; 9] = [
    ["", ""], ["", ";"], ["grid = ", ""], ["static int maze[R][C] =\n", ";"], ["s = np.array(", ", dtype=int)"],
    ["let map: [[u8; 4]; 3] = ", ";"], ["int[][] a = new int[][] ", ";"], ["// the maze\nconst p = ", "; // end"],
    ["{\"maze\": ", "}"],
];

fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    *choices.choose(rng).unwrap()
}

/// Each cell as a float or in quotes, all alike or each in its own way.
fn spell(rng: &mut Rng, symbols: &Symbols) -> Symbols {
    let is_mixed = rng.random_bool(0.2);
    let style = |rng: &mut Rng| (pick(rng, &TAILS), pick(rng, &["", "", "\"", "'"]));
    let usual = style(rng);
    let mut spelt = symbols.clone();
    for cell in spelt.iter_mut().flatten().flatten() {
        let (tail, quote) = if is_mixed { style(rng) } else { usual };
        let tail = if cell.ends_with(|last: char| last.is_ascii_digit()) { tail } else { "" };
        *cell = format!("{quote}{cell}{tail}{quote}");
    }
    spelt
}

fn table(rng: &mut Rng, symbols: &Symbols, has_blank_lines: bool) -> String {
    let (between, indent) = (pick(rng, &SEPARATORS), pick(rng, &["", "", "  ", "\t"]));
    let cells = if between.is_empty() { symbols.clone() } else { spell(rng, symbols) };
    let mut line = |row: &Vec<String>| {
        let blank_line = if has_blank_lines { pick(rng, &["", "\n", " \n\n"]) } else { "" };
        format!("{indent}{}{}\n{blank_line}", row.join(between), pick(rng, &["", "", between]))
    };
    cells.iter().map(|layer| layer.iter().map(&mut line).collect()).collect::<Vec<String>>().join("\n")
}

/// Lists of lists, or of strings, on one line or many.
fn literal(rng: &mut Rng, symbols: &Symbols, has_strings: bool) -> String {
    let [before, after] = pick(rng, &DECLARATIONS);
    let [open, close] = if before.contains("new") { BRACKETS[1] } else { pick(rng, &BRACKETS) };
    let list = |items: Vec<String>, between: &str| format!("{open}{}{close}", items.join(between));
    let (quote, between_cells) = (pick(rng, &["\"", "'"]), pick(rng, &[",", ", ", " ", "，", ",\n"]));
    let between_rows = pick(rng, &[",", ", ", ",\n    ", "\n ", ", // next row\n"]);
    let row = |row: &Vec<String>| match has_strings {
        true => format!("{quote}{}{quote}", row.concat()),
        false => list(row.clone(), between_cells),
    };
    let cells = if has_strings { symbols.clone() } else { spell(rng, symbols) };
    let mut layers: Vec<String> =
        cells.iter().map(|layer| list(layer.iter().map(row).collect(), between_rows)).collect();
    let whole = if layers.len() > 1 { list(layers, ",\n\n") } else { layers.remove(0) };
    format!("{before}{whole}{after}\n")
}

/// A list or a string for each row, and nothing round them.
fn row_by_row(rng: &mut Rng, symbols: &Symbols) -> String {
    let [open, between, close] = pick(rng, &[["[", ", ", "]"], ["{", ",", "},"], ["\"", "", "\","]]);
    let layer = |rows: &Vec<Vec<String>>| {
        rows.iter().map(|row| format!("{open}{}{close}\n", row.join(between))).collect()
    };
    symbols.iter().map(layer).collect::<Vec<String>>().join("\n")
}

fn in_any_form(rng: &mut Rng, format: &Format, symbols: &Symbols) -> String {
    let layout = format.layout();
    let is_alone = layout.framing() == rescue::Framing::One && !layout.is_layered();
    // A column of strings could as well be a row.
    let has_clear_width = symbols[0][0].len() > 1;
    match rng.random_range(0..7) {
        0 | 1 => literal(rng, symbols, false),
        2 if has_clear_width => literal(rng, symbols, true),
        3 if has_clear_width => row_by_row(rng, symbols),
        _ => table(rng, symbols, layout.states_height() || is_alone),
    }
}

/// The input is read whole, byte by byte and in random pieces, and now and then cut at every byte.
fn assert_reads_as(rng: &mut Rng, format: &Format, text: &str, cases: Vec<rescue::Case>) {
    let text = pick(rng, &["", "", "\u{feff}"]).to_owned() + &text.replace('\n', pick(rng, &LINE_ENDS));
    let (text, due) = (if rng.random() { text.trim_end_matches(['\r', '\n']) } else { &text }, Ok(cases));
    for (cpu, longest) in [(Cpu::default(), usize::MAX), (Cpu::Portable, 2), (Cpu::default(), 40)] {
        let sizes = std::iter::repeat_with(|| rng.random_range(0..longest));
        let read = read_all(format, cpu, ShortReads(text.as_bytes(), sizes));
        assert!(read == due, "{:?} {:?}\n{text:?}\n{:?}", format.layout(), format.legend(), read.err());
    }
    if text.len() < 300 && rng.random_bool(0.1) {
        assert_eq!(read_cut_anywhere(format, text), due);
    }
}

#[test]
fn every_mix_of_forms_reads_as_the_clean_file() {
    let mut rng = rng(2);
    for _ in 0..6000 {
        let (flags, framing) = (pick(&mut rng, &LEGENDS), pick(&mut rng, &["one", "eof", "any"]));
        let format = framed(flags, framing, rng.random(), rng.random_range(1..4));
        let (mut text, mut cases) = (String::new(), Vec::new());
        // Two tables of one width could be one table with an empty row.
        let is_single = framing == "one" || (framing == "any" && format.layout().header().is_empty());
        for _ in 0..if is_single { 1 } else { rng.random_range(1..4) } {
            let layers = format.layout().fixed_layers().unwrap_or(rng.random_range(1..4));
            let cols = pick(&mut rng, &[1, 2, 3, 5, 9, 35]);
            let may_be_one_row = format.layout().states_height() && cols > 1;
            let size = [layers, pick(&mut rng, &[1, 2, 3, 10][usize::from(!may_be_one_row)..]), cols];
            let (symbols, case) = random_map(&mut rng, &format, size);
            let [before, after] =
                pick(&mut rng, &[["", " "], ["", " "], ["", ";"], ["", ".0,"], ["\"", "\","]]);
            text.extend(header(&format, size).iter().map(|number| format!("{before}{number}{after}")));
            text += &format!("\n{}", in_any_form(&mut rng, &format, &symbols));
            cases.push(case);
        }
        assert_reads_as(&mut rng, &format, &text, cases);
    }
}

#[test]
fn rows_without_their_last_blanks_read_as_full_ones() {
    let mut rng = rng(3);
    for _ in 0..3000 {
        let flags =
            pick(&mut rng, &[&["--open", " ", "--wall", "#"][..], &["--format", "poj-2251", "--open", " "]]);
        let format = framed(flags, "eof", rng.random(), rng.random_range(1..4));
        let (mut text, mut cases) = (String::new(), Vec::new());
        for _ in 0..rng.random_range(1..4) {
            let layers = format.layout().fixed_layers().unwrap_or(rng.random_range(1..4));
            let size = [layers, pick(&mut rng, &[2, 3, 10, 20]), pick(&mut rng, &[2, 3, 9, 40])];
            let (symbols, case) = random_map(&mut rng, &format, size);
            let (full_row, is_stated) = (rng.random_range(0..size[1]), format.layout().states_width());
            let is_quoted = rng.random_bool(0.3);
            text.extend(header(&format, size).iter().map(|number| format!("{number} ")));
            text += "\n";
            for layer in &symbols {
                for (index, row) in layer.iter().map(|row| row.concat()).enumerate() {
                    // One character in quotes would be a cell.
                    let least = if is_quoted { 2 } else { usize::from(!is_stated || layers > 1) };
                    let is_full = (index == full_row && !is_stated) || rng.random_bool(0.3);
                    let row = if is_full { &row } else { &row[..row.trim_end().len().max(least)] };
                    text += &if is_quoted { format!("  \"{row}\",\n") } else { format!("{row}\n") };
                }
                text += if is_stated { "" } else { "\n" };
            }
            cases.push(case);
        }
        // An empty last row shows only by its line end, so a closing header follows.
        text.extend(header(&format, [0; 3]).iter().map(|zero| format!("{zero} ")));
        assert_reads_as(&mut rng, &format, &text, cases);
    }
}
