//! Seeded mutations of inputs, outputs and flags. Nothing may panic, and whatever is accepted must
//! be what a naive reading makes of it. `RESCUE_MUTATIONS` sets how many of each are tried.

mod common;

use common::*;
use rand::RngExt;
use rand::seq::{IndexedMutRandom, IndexedRandom};
use rescue::{Case, Cell, Checker, DEFAULT_ORDER, Format, Grid, NO_LIMIT, PRESETS};

fn mutations() -> usize {
    std::env::var("RESCUE_MUTATIONS").map_or(20_000, |count| count.parse().unwrap())
}

fn mutate(rng: &mut Rng, text: &str) -> Vec<u8> {
    #[rustfmt::skip]
    const PIECES: &[&str] = &[
        "\n", "\r", "\r\n", " ", "\t", ",", "\u{a0}", "\u{feff}", "\0", "0", "1", "2", "9", "-", "+", ".", "*",
        "S", "P", "s", "#", "D", "R", "U", "L", "0 0 0\n", "Title\n", "99999999999999999999", "{", "{path}",
    ];
    let mut bytes = text.as_bytes().to_vec();
    for _ in 0..rng.random_range(1..4) {
        let from = rng.random_range(0..=bytes.len());
        let to = bytes.len().min(from + [0, 0, 1, 1, 2, 30].choose(rng).unwrap());
        match rng.random_range(0..8) {
            0 => drop(bytes.splice(from..to, [])),
            1 => drop(bytes.splice(from..to, [rng.random()])),
            2 => drop(bytes.splice(to..to, bytes[from..to].to_vec())),
            _ => drop(bytes.splice(from..to, PIECES.choose(rng).unwrap().bytes())),
        }
    }
    bytes
}

fn small_cases(rng: &mut Rng) -> Vec<Case> {
    let mut case = |_| {
        let (rows, cols) = (*[1, 2, 3, 9].choose(rng).unwrap(), *[2, 3, 4, 33, 70].choose(rng).unwrap());
        Case { limit: rng.random_range(0..99), ..random_case(rng, rows, cols) }
    };
    (0..2).map(&mut case).collect()
}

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
            cases.push(Case { grid, start, goal, limit: numbers.get(2).copied().unwrap_or(NO_LIMIT) });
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

type Tokens<'a> = dyn Iterator<Item = &'a str> + 'a;

/// Whether `output` gives each case's distance and a route of that length, or -1.
fn is_right(cases: &[Case], output: &[u8], has_route: fn(&Case, usize, &mut Tokens) -> bool) -> bool {
    let text = String::from_utf8_lossy(output);
    let mut tokens = text
        .strip_prefix('\u{feff}')
        .unwrap_or(&text)
        .split([' ', '\t', '\n', '\r', '\x0b', '\x0c'])
        .filter(|token| !token.is_empty());
    let mut is_answered = |case: &Case| {
        let due = naive_answer(case);
        let steps = due.lines().next().unwrap();
        tokens.next() == Some(steps)
            && (steps == "-1" || has_route(case, steps.parse().unwrap(), &mut tokens))
    };
    cases.iter().all(&mut is_answered) && tokens.next().is_none()
}

fn has_moves(case: &Case, steps: usize, tokens: &mut Tokens) -> bool {
    let step = |at: Cell, letter: u8| {
        let towards = DEFAULT_ORDER.into_iter().find(|&towards| towards as u8 == letter)?;
        Some(at.step(towards)).filter(|&next| case.grid.is_open(next))
    };
    tokens.next().is_some_and(|route| {
        route.len() == steps && route.bytes().try_fold(case.start, step) == Some(case.goal)
    })
}

fn point(cell: Cell) -> String {
    format!("({},{})", cell.row, cell.col)
}

fn has_path(case: &Case, steps: usize, tokens: &mut Tokens) -> bool {
    let is_at_start = tokens.next() == Some(&point(case.start));
    let step = |at: Cell, _| {
        let (arrow, token) = (tokens.next()?, tokens.next()?);
        let mut neighbours = DEFAULT_ORDER.into_iter().map(|towards| at.step(towards));
        neighbours.find(|&next| arrow == "->" && case.grid.is_open(next) && token == point(next))
    };
    is_at_start && (0..steps).try_fold(case.start, step) == Some(case.goal)
}

/// Puts a cell nearby in place of one point. That leaves a path well formed, and now and then right.
fn swap_one_point(rng: &mut Rng, output: &str) -> String {
    let mut tokens: Vec<String> = output.split_whitespace().map(String::from).collect();
    let token = tokens.choose_mut(rng).unwrap();
    if let Some((row, col)) = token.trim_matches(['(', ')']).split_once(',') {
        let [row, col] = [row, col].map(|index| index.parse::<i64>().unwrap() + rng.random_range(-1..=1));
        *token = format!("({row},{col})");
    }
    tokens.join(" ")
}

#[test]
fn outputs_are_accepted_exactly_when_right() {
    let (mut rng, format, paths) = (rng(2), format(&["--answer", "moves"]), format(&["--answer", "path"]));
    let (mut checker, mut path_checker) = (Checker::new(&format).unwrap(), Checker::new(&paths).unwrap());
    for _ in 0..mutations() {
        let cases = small_cases(&mut rng);
        let (input, order) = (native(&cases), random_order(&mut rng));
        let output = mutate(&mut rng, &answers(&Format { order, ..format.clone() }, input.as_bytes()).0);
        let [verdict] = checker.check(input.as_bytes(), [&output[..]]).unwrap();
        assert_eq!(verdict.is_ok(), is_right(&cases, &output, has_moves), "{input}{}", output.escape_ascii());

        let right = answers(&Format { order, ..paths.clone() }, input.as_bytes()).0;
        let output = mutate(&mut rng, &right);
        let [unchanged, changed] = path_checker.check(input.as_bytes(), [right.as_bytes(), &output]).unwrap();
        assert!(unchanged.is_ok(), "{input}{right}");
        assert_eq!(changed.is_ok(), is_right(&cases, &output, has_path), "{input}{}", output.escape_ascii());

        let output = swap_one_point(&mut rng, &right);
        let [verdict] = path_checker.check(input.as_bytes(), [output.as_bytes()]).unwrap();
        assert_eq!(verdict.is_ok(), is_right(&cases, output.as_bytes(), has_path), "{input}{output}");
    }
}

#[test]
fn accepted_flags_give_a_format_that_reads_what_it_writes() {
    let (mut rng, mut round_trips) = (rng(3), 0);
    let presets =
        PRESETS.map(|preset| preset.flags().split("--").skip(1).map(|flag| flag.trim().replace('\'', "")));
    let known: Vec<String> =
        presets.into_iter().flatten().map(|flag| format!("--{}", flag.replacen(' ', "=", 1))).collect();
    for _ in 0..mutations() {
        let mut flags: Vec<String> = known.sample(&mut rng, 4).cloned().collect();
        if rng.random() {
            flags[0] = String::from_utf8_lossy(&mutate(&mut rng, &flags[0].clone())).into();
        }
        let Ok(format) = Format::from_flags(&flags) else { continue };
        let mut case = random_case(&mut rng, 5, 5);
        let corners = format.corner_ends();
        (case.start, case.goal) = (Cell::new(0, 0), Cell::new(4 - usize::from(!corners[1]), 4));
        case.limit = if format.has(rescue::Word::Limit) { 9 } else { format.limit };
        [case.start, case.goal].into_iter().for_each(|end| case.grid.set_open(end, true));
        let mut writer = rescue::CaseWriter::new(&format, 1, Vec::new());
        writer.write(&case).unwrap();
        let (input, mut read) = (writer.finish().unwrap(), Case::default());
        assert!(rescue::Reader::new(&format, &input[..]).read(&mut read).unwrap(), "{flags:?}");
        assert_eq!(rows(&read), rows(&case), "{flags:?}");
        if let Ok(mut checker) = Checker::new(&format) {
            let [verdict] = checker.check(&input[..], [answers(&format, &input[..]).0.as_bytes()]).unwrap();
            assert_eq!(verdict, Ok(1), "{flags:?}");
            round_trips += 1;
        }
    }
    assert!(round_trips > mutations() / 10);
}
