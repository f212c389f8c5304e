//! What each command of `rescue` does with its arguments.

use super::console::print;
use super::dispatch::{Command, format_of};
use super::failure::{Exits, Failure};
use super::hinted::Hinted;
use super::{files, help, show, testlib};
use crate::cpu::Cpu;
use crate::problem::args::Args;
use crate::problem::presets::{PRESETS, Preset};
use crate::tools::bundle::{fast, short};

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
    Command { name: "show", help: show::HELP, flags: show::FLAGS, run: show::show, ..SOLVE },
    Command { name: "bundle", help: help::BUNDLE, flags: &["--fast"], run: bundle, ..SOLVE },
    Command { name: "formats", help: help::FORMATS, takes_format: false, run: formats, ..SOLVE },
];

fn solve(mut args: Args) -> Result<u8, Failure> {
    let format = format_of(&mut args, 1)?;
    let cpu = match ["RESCUE_PORTABLE", "RESCUE_NO_AVX512"].map(std::env::var_os) {
        [Some(_), _] => Cpu::Portable,
        [_, Some(_)] => Cpu::default().without_avx512(),
        _ => Cpu::default(),
    };
    let mut input = Hinted::open(args.operands.first())?;
    crate::tools::solve::solve_batch_on(cpu, &format, &mut input, &mut files::stdout())
        .map_err(|error| input.failure(&format, error))?;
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
