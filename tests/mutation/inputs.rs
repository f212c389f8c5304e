//! A mutated input is refused, or answered as a naive reading of it is.

use crate::common::*;
use crate::{mutate, mutations, small_cases};
use rescue::{Case, Cell, Grid, NO_LIMIT};

/// The cases of an input that is known to be good, read line by line. Numbers are gathered until a
/// header is full, and titles are whatever else stands outside a map.
fn naive_read(input: &[u8], is_matrix: bool) -> Vec<Case> {
    let text = String::from_utf8_lossy(input).replace([',', '\t', '\u{a0}', '\u{feff}'], " ").to_uppercase();
    let mut lines =
        text.split(['\r', '\n']).map(|line| line.trim_matches(' ')).filter(|line| !line.is_empty());
    let number = |word: &str| word.parse().unwrap_or(if word.starts_with('-') { -1 } else { NO_LIMIT });
    let (mut numbers, mut cases, mut is_first) = (Vec::<i64>::new(), Vec::new(), true);
    while let Some(line) = lines.next() {
        if !line.strip_prefix(['+', '-']).unwrap_or(line).starts_with(|first: char| first.is_ascii_digit()) {
            continue;
        }
        numbers.extend(line.split(' ').filter(|word| !word.is_empty()).map(number));
        if std::mem::take(&mut is_first) && numbers.len() == 1 {
            numbers.clear();
        } else if numbers.len() == 3 - usize::from(is_matrix) && numbers[0] > 0 {
            let (rows, cols) = (numbers[0] as usize, numbers[1] as usize);
            let map: Vec<Vec<u8>> =
                lines.by_ref().take(rows).map(|row| row.replace(' ', "").into()).collect();
            assert!(map.len() == rows && map.iter().all(|row| row.len() == cols));
            let cells = map.concat();
            assert!(cells.iter().all(|cell| if is_matrix {
                b"01".contains(cell)
            } else {
                b".*SP".contains(cell)
            }));
            let find = |symbol: u8| {
                let places: Vec<usize> = (0..cells.len()).filter(|&place| cells[place] == symbol).collect();
                <[usize; 1]>::try_from(places).unwrap()[0]
            };
            let ends = if is_matrix { [0, cells.len() - 1] } else { [find(b'S'), find(b'P')] };
            let [start, goal] = ends.map(|place| Cell::new(place / cols, place % cols));
            let grid = Grid::from_fn(rows, cols, |cell| !b"*1".contains(&map[cell.row][cell.col]));
            cases.push(Case {
                limit: numbers.get(2).copied().unwrap_or(NO_LIMIT),
                ..Case::new(grid, start, goal)
            });
            numbers.clear();
        }
    }
    assert!(numbers.iter().all(|&number| number == 0));
    cases
}

#[test]
fn accepted_inputs_get_the_naive_answer() {
    let (mut rng, mut accepted) = (rng(1), 0);
    let formats = ["rescue", "matrix"].map(|name| format(&["--format", name, "--answer", "moves"]));
    for round in 0..mutations() {
        let (format, mut cases, mut clean) = (&formats[round % 2], small_cases(&mut rng), Vec::new());
        for case in cases.iter_mut().filter(|_| round % 2 == 1) {
            let last = Cell::new(case.grid.rows() - 1, case.grid.cols() - 1);
            (case.start, case.goal, case.limit) = (Cell::new(0, 0), last, NO_LIMIT);
        }
        let mut writer = rescue::CaseWriter::new(format, 2, &mut clean);
        cases.iter().for_each(|case| writer.write(case).unwrap());
        writer.finish().unwrap();
        let input = mutate(&mut rng, str::from_utf8(&clean).unwrap());
        let (output, error) = answers(format, &input[..]);
        let about = || input.escape_ascii().to_string();
        assert_eq!(
            answers(format, ShortReads(&input, std::iter::repeat(1 + round % 50))),
            (output.clone(), error.clone()),
            "{}",
            about()
        );
        assert!(rescue::validate(format, &input[..]).is_err() || error.is_none(), "{}", about());
        if error.is_none() {
            assert_eq!(
                output,
                naive_read(&input, round % 2 == 1).iter().map(naive_answer).collect::<String>(),
                "{}",
                about()
            );
            accepted += 1;
        }
    }
    assert!(accepted > mutations() / 50);
}
