//! A mutated input is refused, or answered as a naive reading of it is.

use crate::common::*;
use crate::{mutate, mutations, small_cases};
use rand::RngExt;
use rand::seq::IndexedRandom;
use rescue::{Case, Cell, Format, Grid, NO_LIMIT};

/// A format, as the naive reading needs to know it.
struct Kind {
    flags: &'static [&'static str],
    /// Open, wall, start and goal. Without the last two, the ends are corners.
    symbols: &'static [&'static str],
    header: &'static [&'static str],
}

#[rustfmt::skip]
const KINDS: [Kind; 4] = [
    Kind { flags: &[], symbols: &[".", "*", "S", "P"], header: &["rows", "cols", "limit"] },
    Kind { flags: &["--format", "matrix"], symbols: &["0", "1"], header: &["rows", "cols"] },
    Kind { flags: &["--format", "matrix", "--wall", "-1"], symbols: &["0", "-1"], header: &["rows", "cols"] },
    Kind { flags: &["--header", "layers rows cols"], symbols: &[".", "*", "S", "P"], header: &["layers", "rows", "cols"] },
];

/// What stands before the map, before a row, between two cells, after a row, between two rows and after
/// the map. A digit is followed by the tail.
#[rustfmt::skip]
const FORMS: [([&str; 6], &str); 7] = [
    (["", "", "", "", "\n", "\n"], ""),
    (["", "", " ", "", "\n", "\n"], ""),
    (["", "", ";", "", "\r\r\n", "\r\r\n"], ""),
    (["", "", ",", "", "\n", "\n"], ".0"),
    (["[", "[", ", ", "]", ", ", "]\n"], ""),
    (["int m[N][M] = {\n", "{", ",", "}", ",\n", "\n};\n"], "."),
    (["[", "\"", "", "\"", ",\n", "]\n"], ""),
];

/// Two cases. Each layer is the same map, and the first has the ends.
fn write_input(rng: &mut Rng, kind: &Kind) -> String {
    let ([before, open, between, close, between_rows, after], tail) = FORMS.choose(rng).unwrap();
    let mut text = String::from("2\n");
    for case in small_cases(rng) {
        let layers = if kind.header[0] == "layers" { rng.random_range(1..3) } else { 1 };
        let value = |word: &&str| match *word {
            "layers" => layers.to_string(),
            "rows" => case.grid.rows().to_string(),
            "cols" => case.grid.cols().to_string(),
            _ => case.limit.to_string(),
        };
        text += &(kind.header.iter().map(value).collect::<Vec<_>>().join(" ") + "\n");
        for layer in 0..layers {
            let cell = |shown: char| {
                let index = ".*SP".find(shown).filter(|&index| index < 2 || layer == 0).unwrap_or(0);
                let symbol = kind.symbols.get(index).unwrap_or(&kind.symbols[0]);
                format!("{symbol}{}", if kind.symbols[0] == "0" { tail } else { "" })
            };
            let row = |row: &String| {
                format!("{open}{}{close}", row.chars().map(cell).collect::<Vec<_>>().join(between))
            };
            text += &format!(
                "{before}{}{after}",
                rows(&case).iter().map(row).collect::<Vec<_>>().join(between_rows)
            );
        }
    }
    text
}

/// The cells of `line` as places among `symbols`, and whether there is anything else on it but blanks.
fn cells_of(line: &str, symbols: &[&str]) -> (Vec<usize>, bool) {
    let (mut cells, mut has_others, mut rest) = (Vec::new(), false, line);
    while let Some(next) = rest.chars().next() {
        rest = rest.strip_prefix('-').filter(|rest| rest.starts_with('0')).unwrap_or(rest);
        let Some(index) = symbols.iter().position(|symbol| rest.starts_with(symbol)) else {
            has_others |= next != ' ';
            rest = &rest[next.len_utf8()..];
            continue;
        };
        cells.push(index);
        rest = &rest[symbols[index].len()..];
        if symbols[0] == "0" {
            let zeros = |rest: &'_ str, mark: &str| {
                rest.strip_prefix(mark).map(|rest| rest.trim_start_matches('0').len())
            };
            for marks in [&["."][..], &["E+", "E-", "E"], &["F", "L", "U"]] {
                let left = marks.iter().find_map(|mark| zeros(rest, mark));
                rest = &rest[rest.len() - left.unwrap_or(rest.len())..];
            }
        }
    }
    (cells, has_others)
}

/// This many cells, line by line. A plain line is one row, and in code each bracket closes whole rows.
fn naive_map<'a>(
    lines: &mut impl Iterator<Item = &'a str>,
    kind: &Kind,
    count: usize,
    cols: usize,
) -> Vec<usize> {
    let (mut cells, mut depth, mut is_code) = (Vec::new(), 0, false);
    while cells.len() < count || depth > 0 {
        let line = lines.next().unwrap();
        is_code |= line.contains(['[', '{', '(', '"', '\'', '`', '=', '#', '%']);
        let line = line.split(['#', '%']).next().unwrap();
        let line = line.rsplit('=').next().unwrap();
        // A type may stand before a brace.
        let line = &line[line.find('{').filter(|_| depth == 0).unwrap_or(0)..];
        depth += line.matches(['[', '{', '(']).count() as i32 - line.matches([']', '}', ')']).count() as i32;
        for part in line.split_inclusive([']', '}', ')']) {
            let (mut more, has_others) = cells_of(part, kind.symbols);
            if !is_code && more.len() != cols {
                // Decimal commas, which have become blanks.
                assert!(more.len() >= 2 * cols);
                let wholes = part.split_whitespace().step_by(2);
                more = wholes.flat_map(|whole| cells_of(whole, kind.symbols).0).collect();
            }
            assert!(is_code || (more.len() == cols && !has_others));
            cells.extend(more);
            assert!(!part.ends_with([']', '}', ')']) || cells.len() % cols == 0);
        }
    }
    assert_eq!(cells.len(), count);
    cells
}

/// The cases of an input that is known to be good. Numbers are gathered until a header is full, and
/// titles are whatever else stands outside a map.
fn naive_read(input: &[u8], kind: &Kind) -> Vec<Case> {
    let blanks = [',', ';', '，', '\t', '\u{a0}', '\u{feff}'];
    let text = String::from_utf8_lossy(input).replace(blanks, " ").to_ascii_uppercase();
    let mut lines =
        text.split(['\r', '\n']).map(|line| line.trim_matches(' ')).filter(|line| !line.is_empty());
    let number = |word: &str| {
        let whole = word.trim_matches('"').split(['.', 'E', 'F', 'L', 'U']).next().unwrap();
        whole.parse().unwrap_or(if word.starts_with('-') { -1 } else { NO_LIMIT })
    };
    let (mut numbers, mut cases, mut is_first) = (Vec::<i64>::new(), Vec::new(), true);
    while let Some(line) = lines.next() {
        let word = line.split(' ').next().unwrap();
        let has_inner_minus =
            word.as_bytes().windows(2).any(|pair| pair[0].is_ascii_digit() && pair[1] == b'-');
        let is_quoted = word.starts_with('"') && word[1..].ends_with('"') && !has_inner_minus;
        let unsigned = line[usize::from(is_quoted)..].trim_start_matches(['+', '-']);
        if !unsigned.starts_with(|first: char| first.is_ascii_digit()) || line.len() > unsigned.len() + 1 {
            continue;
        }
        numbers.extend(line.split(' ').filter(|word| !word.is_empty()).map(number));
        if std::mem::take(&mut is_first) && numbers.len() == 1 {
            numbers.clear();
        } else if numbers.len() == kind.header.len() && numbers[0] > 0 {
            let stated =
                |word| kind.header.iter().position(|other| *other == word).map(|index| numbers[index]);
            let [layers, rows, cols] =
                ["layers", "rows", "cols"].map(|word| stated(word).unwrap_or(1) as usize);
            let cells = naive_map(&mut lines, kind, layers * rows * cols, cols);
            let find = |symbol: usize| {
                let places: Vec<usize> = (0..cells.len()).filter(|&place| cells[place] == symbol).collect();
                <[usize; 1]>::try_from(places).unwrap()[0]
            };
            let ends = if kind.symbols.len() == 2 { [0, cells.len() - 1] } else { [find(2), find(3)] };
            let [start, goal] = ends.map(|place| Cell {
                layer: place / cols / rows,
                row: place / cols % rows,
                col: place % cols,
            });
            let grid = Grid::layered(layers, rows, cols, |cell| {
                cells[(cell.layer * rows + cell.row) * cols + cell.col] != 1
            });
            cases.push(Case { limit: stated("limit").unwrap_or(NO_LIMIT), ..Case::new(grid, start, goal) });
            numbers.clear();
        }
    }
    assert!(numbers.iter().all(|&number| number == 0));
    cases
}

fn read(format: &Format, input: impl std::io::Read) -> (Vec<Case>, Option<String>) {
    let (mut reader, mut case, mut cases) = (rescue::Reader::new(format, input), Case::default(), Vec::new());
    loop {
        match reader.read(&mut case) {
            Ok(true) => cases.push(case.clone()),
            outcome => return (cases, outcome.err().map(|error| error.to_string())),
        }
    }
}

#[test]
fn accepted_inputs_are_read_as_naively() {
    let (mut rng, mut accepted) = (rng(1), 0);
    let formats = KINDS.map(|kind| format(&[kind.flags, &["--answer", "distance"]].concat()));
    for round in 0..mutations() {
        let (kind, format) = (&KINDS[round % KINDS.len()], &formats[round % KINDS.len()]);
        let clean = write_input(&mut rng, kind);
        let input = mutate(&mut rng, &clean);
        let (whole, about) = (read(format, &input[..]), input.escape_ascii());
        assert_eq!(read(format, ShortReads(&input, std::iter::repeat(1 + round % 47))), whole, "{about}");
        assert!(rescue::validate(format, &input[..]).is_err() || whole.1.is_none(), "{about}");
        if let (cases, None) = whole {
            let naive = std::panic::catch_unwind(|| naive_read(&input, kind));
            assert!(naive.is_ok_and(|naive| naive == cases), "{:?} {about}", kind.flags);
            accepted += 1;
        }
    }
    assert!(accepted > mutations() / 50);
}

/// Without a header there is no one naive reading, but there must still be only one of ours.
#[test]
fn bare_inputs_read_alike_however_they_are_cut() {
    let mut rng = rng(4);
    let floors: [&[&str]; 3] =
        [&[], &["--framing", "one"], &["--framing", "one", "--open", "0. ", "--packed"]];
    let bare = |kind: &Kind| floors.map(|floor| format(&[kind.flags, floor, &["--header", ""]].concat()));
    let formats = KINDS.each_ref().map(bare);
    for round in 0..mutations() / 2 {
        let (kind, format) =
            (&KINDS[round % KINDS.len()], formats[round % KINDS.len()].choose(&mut rng).unwrap());
        let stated = write_input(&mut rng, kind);
        let is_header =
            |line: &str| line.starts_with(['1', '2', '3', '9']) && line.contains(['2', '3', '4', '7']);
        let clean: String =
            stated.split_inclusive('\n').map(|line| if is_header(line) { "\n" } else { line }).collect();
        let input = mutate(&mut rng, &clean);
        let (whole, about) = (read(format, &input[..]), input.escape_ascii());
        assert_eq!(read(format, ShortReads(&input, std::iter::repeat(1 + round % 47))), whole, "{about}");
        if round % 100 == 0 {
            assert!(whole.1.is_some() || rescue::hints(format, &input[..]).is_empty(), "{about}");
        }
    }
}
