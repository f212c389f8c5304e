//! What each command of `rescue` does with its arguments.

use super::console::wants_colour;
use super::frame::{Command, Exits, Failure, format_of, print};
use super::portable::is_portable;
use super::save::{overwrites, save};
use super::{files, help, testlib};
use crate::problem::args::Args;
use crate::text::counted;
use crate::{Case, Cpu, NO_LIMIT, PRESETS, Picture, Preset, Reader, Solver};
use std::path::Path;

const SOLVE: Command =
    Command { name: "", help: help::SOLVE, flags: &[], takes_format: true, exits: Exits::USUAL, run: solve };

pub const COMMANDS: [Command; 5] = [
    SOLVE,
    Command {
        name: "check",
        help: help::CHECK,
        flags: testlib::CHECK_FLAGS,
        exits: testlib::EXITS,
        run: testlib::check,
        ..SOLVE
    },
    Command {
        name: "validate",
        help: help::VALIDATE,
        flags: testlib::VALIDATE_FLAGS,
        exits: testlib::EXITS,
        run: testlib::validate,
        ..SOLVE
    },
    Command { name: "show", help: help::SHOW, flags: &["--case", "--svg"], run: show, ..SOLVE },
    Command { name: "formats", help: help::FORMATS, takes_format: false, run: formats, ..SOLVE },
];

fn solve(mut args: Args) -> Result<u8, Failure> {
    let format = format_of(&mut args, 1)?;
    if let Some(name) = args
        .operands
        .first()
        .filter(|&name| COMMANDS[1..].iter().any(|command| name == command.name) && !Path::new(name).exists())
    {
        return Err(Failure::Usage(format!("put '{}' before the flags", name.display())));
    }
    let cpu = if is_portable() { Cpu::PORTABLE } else { Cpu::default() };
    crate::tools::solve::solve_batch_on(cpu, &format, files::open(args.operands.first())?, files::stdout())?;
    Ok(0)
}

fn show(mut args: Args) -> Result<u8, Failure> {
    const TERMINAL_SPOTS: usize = 40;
    const SVG_SPOTS: usize = 200;
    let format = format_of(&mut args, 1)?;
    let svg = args.get("--svg").map(Path::new);
    if svg.is_some_and(|svg| overwrites(svg, args.operands.first())) {
        return Err(Failure::Usage("--svg would overwrite the input".into()));
    }
    let number = args.number("--case", 1, u64::MAX)?.unwrap_or(1);
    let mut reader = Reader::new(&format, files::open(args.operands.first())?);
    let (mut case, mut solver) = (Case::default(), Solver::new());
    while reader.case_number() < number {
        if !reader.read(&mut case)? {
            let cases = counted(reader.case_number(), "case");
            return Err(Failure::Other(format!("there is no case {number}: the input has {cases}")));
        }
    }
    let mut picture = Picture::new(&case, if svg.is_some() { SVG_SPOTS } else { TERMINAL_SPOTS });
    picture.add_waves(&case, &mut solver);
    // A route that is too long is drawn all the same, since it shows why the case fails.
    let limit = std::mem::replace(&mut case.limit, NO_LIMIT);
    let route = solver.route(&case, format.wording().order());
    picture.add_route(&case, route.map_or(&[], |route| route.moves()));
    if let Some(path) = svg {
        save(path, |file| file.write_all(picture.svg().as_bytes()))?;
        return Ok(0);
    }
    let result = match route.map(|route| route.steps()) {
        None => "no route".into(),
        Some(steps) if limit == NO_LIMIT => counted(steps, "step"),
        Some(steps) if steps as i64 <= limit => format!("{}, within T = {limit}", counted(steps, "step")),
        Some(steps) => format!("{}, which is more than T = {limit}", counted(steps, "step")),
    };
    let (rows, cols, lines) = (case.grid.rows(), case.grid.cols(), picture.lines(wants_colour()));
    print(&format!("case {number}, {rows} x {cols}: {result}\n{}\n{}\n", lines.join("\n"), picture.legend()))
}

fn formats(mut args: Args) -> Result<u8, Failure> {
    args.allow_operands(1)?;
    match args.operands.first() {
        Some(name) => print(&format!("{}\n", Preset::named(name)?.flags())),
        None => print(
            &PRESETS
                .map(|preset| format!("{:18}{:10}{}\n", preset.name(), preset.topic(), preset.about()))
                .concat(),
        ),
    }
}
