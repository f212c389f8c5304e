//! Pictures under every rule. The manual's examples pin what they look like.

mod common;

use common::{Rng, format, rescue, rng};
use rand::RngExt;
use rand::seq::IndexedRandom;
use rescue::{Case, Cell, Checker, DEFAULT_ORDER, Format, Grid, Picture, Reader, Solver};

const FLAGS: [&[&str]; 16] = [
    &["--moves", "8"],
    &["--moves", "knight"],
    &["--starts", "S"],
    &["--goals", "P"],
    &["--goal", "exit"],
    &["--goal", "all"],
    &["--layers", "2"],
    &["--layers", "2", "--lift", "L"],
    &["--open", ".,~=", "--cost", "~=4 ==0"],
    &["--breaks", "1"],
    &["--fire", "F"],
    &["--keys", "ab", "--doors", "AB"],
    &["--portals", "@&"],
    &["--turn", "3"],
    &["--answer", "table"],
    &["--answer", "regions"],
];

/// A mixture of rules that do not clash.
fn random_format(rng: &mut Rng) -> Format {
    FLAGS.sample(rng, 4).fold(Format::default(), |format, flags| format.with_flags(*flags).unwrap_or(format))
}

/// A case in all the symbols of `format`, and the rows of its map.
fn random_input(rng: &mut Rng, format: &Format) -> (String, Vec<String>) {
    let (rows, cols) = (rng.random_range(1..8), rng.random_range(2..8));
    let (ends, others): (Vec<_>, Vec<_>) =
        format.generated_symbols().partition(|entry| entry.1.end().is_some());
    let mut cells = vec![".".to_string(); format.layout().fixed_layers().unwrap() * rows * cols];
    for cell in &mut cells {
        if rng.random() {
            *cell = others.choose(rng).unwrap().0.to_string();
        }
    }
    for (index, end) in rand::seq::index::sample(rng, cells.len(), 2).into_iter().zip(ends) {
        cells[index] = end.0.to_string();
    }
    let map: Vec<String> = cells.chunks(cols).map(<[String]>::concat).collect();
    (format!("{rows} {cols} 99\n{}\n", map.join("\n")), map)
}

fn read(format: &Format, input: &str) -> Case {
    let mut case = Case::default();
    assert!(Reader::new(&format.keeping_symbols(), input.as_bytes()).read(&mut case).unwrap());
    case
}

#[test]
fn every_combination_is_drawn_and_its_legend_names_just_what_is_there() {
    let (mut rng, mut solver) = (rng(10), Solver::new());
    for _ in 0..300 {
        let format = random_format(&mut rng);
        let (input, _) = random_input(&mut rng, &format);
        let (case, most) = (read(&format, &input), rng.random_range(1..30));
        let mut picture = Picture::asking(&case, format.question(), most);
        picture.add_answer(&case, DEFAULT_ORDER, &mut solver);
        let (lines, legend) = (picture.lines(false), picture.legend());
        let about = format!("{:?}\n{input}{}\n{legend}", case.rules, lines.join("\n"));
        assert!(lines.len() <= 4 * most && lines.iter().all(|line| line.len() == lines[0].len()), "{about}");
        assert!(lines[0].len() <= 2 * most && picture.svg().ends_with("</svg>\n"), "{about}");
        assert_eq!(picture.lines(true).len(), lines.len());
        if !(case.query().is_plain() && format.question().has_goal()) {
            let signs = [
                ("S", "S start"),
                ("P", "P goal"),
                ("F", "F fire"),
                ("L", "L lift"),
                ("X", "X bad"),
                ("+", "+ to"),
            ];
            for (sign, entry) in signs {
                assert_eq!(lines.concat().contains(sign), legend.contains(entry), "{about}");
            }
        }
    }
}

#[test]
fn any_number_of_layers_makes_a_modest_picture() {
    for (layers, rows, cols) in [(2, 300, 300), (30, 30, 30), (100_000, 1, 2), (500, 1, 200), (3, 500, 1)] {
        let grid = Grid::layered(layers, rows, cols, |_| true);
        let goal = grid.last_cell();
        let lines = Picture::new(&Case::new(grid, Cell::new(0, 0), goal), 40).lines(false);
        assert!(lines.len() <= 160 && lines[0].len() <= 80, "{}", lines.join("\n"));
        assert!(lines[0].matches("layer").count() > 1 && lines[1].starts_with(" S"), "{}", lines.join("\n"));
        assert!(lines[lines.len() - 1].contains('P'), "{}", lines.join("\n"));
    }
}

#[test]
fn a_printed_route_is_drawn_with_its_bad_step() {
    let format = format(&["--format", "cses-1194"]);
    let case = read(&format, "3 5\n#####\n.A..M\n#####\n");
    let printed = Checker::new(&format).unwrap().printed_route(&case, b"YES 3 RRR").unwrap();
    let mut picture = Picture::new(&case, 40);
    picture.add_attempt(&case, printed.route(), printed.bad_step());
    assert_eq!(picture.lines(false)[1], " . S > X F");
    assert_eq!(picture.legend(), "S start, F fire, X bad step, ## wall, > route, . open");
}

#[test]
fn svg_shows_regions_in_colours_and_slanted_moves_as_lines() {
    let svg = |flags: &[&str], input: &str| rescue(&[&["show", "--svg", "-"], flags].concat(), input).stdout;
    let colours = |map: &str| svg(&["--format", "cses-1192"], map).matches("<path stroke").count();
    assert_eq!(colours("1 5\n.#.#.\n"), colours("1 5\n.#...\n") + 1);
    assert!(svg(&["--moves", "8"], "2 2 9\n*S\nP*\n").contains("M1.5 0.5l-1 1"));
    assert!(svg(&["--moves", "knight"], "2 3 9\nS**\n**P\n").contains("M0.5 0.5l2 1"));
    let floors = svg(&["--layers", "2", "--lift", "<"], "1 2 9\nS<\nP.\n");
    assert!([">layer 2<", ">+<", "L lift"].iter().all(|text| floors.contains(text)), "{floors}");
}
