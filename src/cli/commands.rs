//! What each command of `rescue` does with its arguments.

use super::console::{print, tell, wants_colour};
use super::dispatch::{Command, format_of};
use super::failure::{Exits, Failure};
use super::hinted::Hinted;
use super::save::Destination;
use super::{files, help, testlib};
use crate::map::query::Case;
use crate::problem::args::Args;
use crate::problem::presets::{PRESETS, Preset};
use crate::read::reader::Reader;
use crate::simd::Cpu;
use crate::text::{counted, listed};
use crate::tools::bundle::{fast, judges, short};
use crate::tools::show;

const SOLVE: Command =
    Command { name: "", help: help::SOLVE, flags: &[], takes_format: true, exits: Exits::USUAL, run: solve };

pub const COMMANDS: [Command; 6] = [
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
    Command { name: "bundle", help: help::BUNDLE, flags: &["--fast"], run: bundle, ..SOLVE },
    Command { name: "formats", help: help::FORMATS, takes_format: false, run: formats, ..SOLVE },
];

fn solve(mut args: Args) -> Result<u8, Failure> {
    let format = format_of(&mut args, 1)?;
    let cpu = if std::env::var_os("RESCUE_PORTABLE").is_some() { Cpu::PORTABLE } else { Cpu::default() };
    let mut input = Hinted::open(args.operands.first())?;
    crate::tools::solve::solve_batch_on(cpu, &format, &mut input, files::stdout())
        .map_err(|error| input.failure(&format, error))?;
    Ok(0)
}

fn show(mut args: Args) -> Result<u8, Failure> {
    let format = format_of(&mut args, 1)?;
    let inputs = [files::input_name(args.operands.first())];
    let svg = args.get("--svg").map(|path| Destination::new("--svg", path, &args, &inputs)).transpose()?;
    let number = args.number("--case", 1, u64::MAX)?.unwrap_or(1);
    let mut input = Hinted::open(args.operands.first())?;
    let mut reader = Reader::new(&format, &mut input);
    let mut case = Case::default();
    while reader.case_number() < number {
        let has_case = match reader.read(&mut case) {
            Ok(has_case) => has_case,
            Err(error) => {
                drop(reader);
                return Err(input.failure(&format, error));
            }
        };
        if !has_case {
            let cases = counted(reader.case_number(), "case");
            return Err(Failure::Other(format!("there is no case {number}: the input has {cases}")));
        }
    }
    let Some(svg) = svg else { return print(&show::as_text(&format, &case, number, wants_colour())) };
    let picture = show::as_svg(&format, &case);
    svg.save(|file| file.write_all(picture.as_bytes()))?;
    Ok(0)
}

fn bundle(mut args: Args) -> Result<u8, Failure> {
    const NOT_PLAIN: &str = "--fast is for the plain problem: four moves across a flat map, from one start \
                             to one goal, with no further rule";
    let format = format_of(&mut args, 0)?;
    let source = if args.has("--fast") {
        fast::submission(&format).ok_or(Failure::Usage(NOT_PLAIN.into()))?
    } else {
        short::submission(&format)
    };
    let judges = judges::refusing(source.len());
    if !judges.is_empty() {
        tell(&format!("note: {} bytes is too long for {}", source.len(), listed(&judges, "and")), 0);
    }
    print(&source)
}

fn formats(mut args: Args) -> Result<u8, Failure> {
    args.allow_operands(1)?;
    match args.operands.first() {
        Some(name) => print(&format!("{}\n", Preset::named(name)?.flags())),
        None => print(
            &PRESETS
                .map(|preset| format!("{:23}{:10}{}\n", preset.name(), preset.topic(), preset.about()))
                .concat(),
        ),
    }
}
