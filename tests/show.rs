//! Pictures under every rule. The manual's examples pin what they look like.

mod common;

use common::{Ran, Rng, format, maze, native, random_case, rescue, rng, rows, scratch};
use rand::RngExt;
use rand::seq::IndexedRandom;
use rescue::cli::{draw_failure, draw_map};
use rescue::{Case, Cell, DEFAULT_ORDER, Format, Grid, Picture, Reader, Solver};

const FLAGS: [&[&str]; 17] = [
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
    &["--wall", "*X"],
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

fn show(flags: &str, input: &str) -> Ran {
    rescue(&Vec::from_iter(["show"].into_iter().chain(flags.split_whitespace())), input)
}

/// Calls `input` with from stdin, with `output` in a file of this `name`.
fn show_output(name: &str, flags: &[&str], input: &str, output: &str) -> Ran {
    std::fs::write(scratch(name), output).unwrap();
    rescue(&[&["show", "-", &scratch(name)], flags].concat(), input)
}

/// The words of each line that begins with a row's number, without that number.
fn cells(picture: &str) -> Vec<Vec<&str>> {
    let lines = picture.lines().map(|line| line.trim_start().split_once("  ").unwrap_or_default());
    let rows = lines.filter(|(number, _)| number.parse::<usize>().is_ok()).skip(1);
    rows.map(|(_, cells)| cells.split_whitespace().collect()).collect()
}

fn without_colours(text: &str) -> String {
    let parts = text.split('\x1b').enumerate();
    parts.map(|(index, part)| if index == 0 { part } else { part.split_once('m').unwrap().1 }).collect()
}

#[test]
fn every_mixture_of_rules_is_drawn_in_the_maps_own_symbols() {
    let mut rng = rng(10);
    for _ in 0..1000 {
        let format = random_format(&mut rng);
        let (input, map) = random_input(&mut rng, &format);
        let case = read(&format, &input);
        let (bare, answered) = (draw_map(&format, &case, false), draw_failure(&format, &case, b"", false));
        let about = format!("{:?}\n{input}{bare}{answered}", case.rules);
        let (height, width) = (case.grid.rows(), case.grid.cols());
        let (bare_cells, answered_cells) = (cells(&bare), cells(&answered));
        for cell in case.grid.cells() {
            // Layers stand side by side, each with its own row numbers.
            let column = cell.layer * (width + 1) + cell.col;
            let symbol = &map[cell.layer * height + cell.row][cell.col..=cell.col];
            assert_eq!(bare_cells[cell.row][column], symbol, "{about}");
            assert!(answered_cells[cell.row][column].starts_with(symbol) || symbol == ".", "{about}");
        }
        for (sign, name) in [("F", " fire"), ("L", " lift"), ("~", " costs 4")] {
            assert_eq!(map.concat().contains(sign), answered.contains(&[sign, name].join(" =")), "{about}");
        }
        assert!(!answered.contains("[X]"), "{about}");
        let coloured = without_colours(&draw_failure(&format, &case, b"", true));
        assert!(coloured.lines().map(str::trim_end).eq(answered.lines()), "{about}");
    }
}

#[test]
fn the_library_draws_every_mixture_at_every_scale() {
    let (mut rng, mut solver) = (rng(11), Solver::new());
    for _ in 0..1000 {
        let format = random_format(&mut rng);
        let (input, _) = random_input(&mut rng, &format);
        let (case, most) = (read(&format, &input), rng.random_range(0..9));
        let mut picture = Picture::asking(&case, format.question(), most);
        picture.add_answer(&case, DEFAULT_ORDER, &mut solver);
        let lines = picture.lines(false);
        assert!(lines.len() <= most.max(1) + 2, "{input}{lines:#?}");
        assert!(lines.iter().all(|line| line.len() == lines[0].len()), "{input}{lines:#?}");
        assert!(picture.svg().ends_with("</svg>\n"));
    }
}

#[test]
fn the_arrows_lead_from_the_start_to_the_goal_and_no_wall_is_lost() {
    for (height, width) in [(41, 41), (16, 39), (199, 59), (200, 60)] {
        let goal = Cell::new((height - 1) / 2 * 2, (width - 1) / 2 * 2);
        let case = Case::new(maze(&mut rng(1), height, width, 0.5), Cell::new(0, 0), goal);
        let shown = show("", &native(std::slice::from_ref(&case))).stdout;
        let cells = cells(&shown);
        for (drawn, row) in cells.iter().zip(rows(&case)) {
            assert!(drawn.iter().map(|&cell| cell == "*").eq(row.chars().map(|cell| cell == '*')), "{shown}");
        }
        assert_eq!(cells.len(), height);
        let mut at = case.start;
        for towards in Solver::new().route(&case, DEFAULT_ORDER).unwrap().moves() {
            let arrow =
                ['v', '>', '^', '<'][DEFAULT_ORDER.iter().position(|known| known == towards).unwrap()];
            assert!(cells[at.row][at.col].ends_with(arrow), "{at:?}\n{shown}");
            at = at.step(*towards);
        }
        assert!(cells[at.row][at.col].starts_with('P'));
    }
}

#[test]
fn a_scaled_map_keeps_a_single_wall_and_a_single_gap() {
    for (is_open, shade) in [(true, ".."), (false, "%%")] {
        let grid = Grid::from_fn(300, 300, |cell| (cell != Cell::new(100, 100)) == is_open);
        let case = Case::new(grid, Cell::new(0, 0), Cell::new(299, 299));
        assert_eq!(Picture::new(&case, 30).lines(false).concat().matches(shade).count(), 1);
    }
}

#[test]
fn a_huge_map_makes_a_modest_picture() {
    for (rows, cols) in [(1000, 1000), (2, 300_000), (300_000, 1)] {
        let input = native(&[random_case(&mut rng(4), rows, cols)]);
        let (text, svg) = (show("", &input).stdout, show("--svg -", &input).stdout);
        assert!(text.lines().count() <= 54 && text.lines().all(|line| line.len() <= 130), "{text}");
        assert!(text.contains("a pixel is") && svg.ends_with("</svg>\n") && svg.len() < 1_500_000);
    }
}

#[test]
fn any_number_of_layers_makes_a_modest_picture() {
    for (layers, rows, cols) in [(2, 300, 300), (30, 30, 30), (100_000, 1, 2), (500, 1, 200), (3, 500, 1)] {
        let grid = Grid::layered(layers, rows, cols, |_| true);
        let goal = grid.last_cell();
        let lines = Picture::new(&Case::new(grid, Cell::new(0, 0), goal), 40).lines(false);
        assert!(lines.len() <= 200 && lines[0].len() <= 130, "{lines:#?}");
        assert!(lines[0].starts_with("layer 1") && lines[2].contains('S'), "{lines:#?}");
        assert!(lines[lines.len() - 1].contains('P'), "{lines:#?}");
    }
}

#[test]
fn a_case_is_picked_by_its_number_and_a_route_over_the_limit_is_drawn() {
    let input = "2\n1 2 1\nSP\n2 3 4\nS*P\n...\n";
    let due = "case 2, 2 x 3, 4 steps, which is not less than T = 4:\n   1  2  3\n1  Sv *  P:4\n2  >  >  ^\n";
    assert!(show("--case 2 --strict --base 1", input).stdout.starts_with(due));
    assert!(show("--case 3", input).stderr.contains("no case 3: the input has 2 cases"));
}

#[test]
fn a_crop_counts_from_the_base_and_stops_at_the_edge() {
    let input = "3 4 9\nS...\n.*..\n...P\n";
    let shown = show("--base 1 --crop 2,3,9,9", input).stdout;
    assert!(shown.contains(":\n   3  4\n2  3  4\n3  >  P:5\n"), "{shown}");
    assert_eq!(show("--crop 3,0,1,1", input).code, 1);
    for crop in ["1,1,0,1", "0,1,1,1", "1,1,1", "1,1,1,x"] {
        assert_eq!(show(&format!("--base 1 --crop {crop}"), input).code, 2, "{crop}");
    }
}

#[test]
fn the_first_rejected_case_is_drawn_and_a_wall_is_never_taken_for_the_bad_step() {
    let (flags, input) = (["--wall", "X", "--answer", "moves"], "3\n1 2 1\nSP\n2 3 9\nSXP\n...\n1 2 1\nSP\n");
    let ran = show_output("rejected.out", &flags, input, "1 R\n4 DRUR\n1 L\n");
    assert!(ran.code == 1 && ran.stdout.starts_with("wrong answer: case 2"), "{ran:?}");
    assert_eq!(cells(&ran.stdout)[0], ["Sv", "X", "P:4", "0", "Sv", "X[X]", "P"]);

    let ran = show_output("accepted.out", &flags, input, "1 R\n4 DRRU\n1 R\n");
    assert!(ran.code == 0 && ran.stdout.starts_with("accepted: 3 cases\n\ncase 1, 1 x 2"), "{ran:?}");
    let ran = show_output("surplus.out", &flags, input, "1 R\n4 DRRU\n1 R\n1 R\n");
    assert!(ran.code == 1 && ran.stdout.contains("after the last case"), "{ran:?}");
    let ran = show_output("svg.out", &[&flags[..], &["--svg", "-"]].concat(), input, "1 L\n");
    assert!(ran.code == 1 && ran.stdout.starts_with("<svg") && ran.stdout.contains(">[X]<"), "{ran:?}");
    assert_eq!([show("- -", input).code, show("- a.out --case 1", input).code], [2, 2]);
}

#[test]
fn a_map_alone_has_no_goal_and_no_route() {
    let format = format(&["--format", "matrix"]);
    let drawn = draw_map(&format, &read(&format, "2 2\n0 1\n0 0\n"), false);
    assert_eq!(drawn, "the map:\n   1  2\n1  0  1\n2  0  0\n");
}

#[test]
fn symbols_stay_text_in_an_svg() {
    let svg = show("--svg - --wall < --start & --keys > --doors \"", "1 5 9\n<&>\"P\n").stdout;
    assert!([">&lt;<", ">&amp;<", "&gt; = key"].iter().all(|text| svg.contains(text)), "{svg}");
    assert_eq!(svg.matches('<').count(), svg.matches('>').count());
    assert_eq!(svg.matches('&').count(), 6);
}

#[test]
fn an_svg_plays_one_level_after_another_and_hides_nothing_without_animation() {
    let svg = show("--svg -", "1 4 9\nS..P\n").stdout;
    let frames = Vec::from_iter(svg.split("animation-delay:").skip(1));
    for (level, frame) in frames[..4].iter().enumerate() {
        assert!(frame.starts_with(&format!("{level}.00s")) && frame.contains(&format!(">{level}<")), "{svg}");
    }
    assert_eq!(frames[4].matches("rotate(0)").count(), 3, "{svg}");
    assert!(svg.contains("@keyframes appear{from{opacity:0}}") && svg.matches("opacity").count() == 1);
    assert!(!svg.contains("<script"));
}
