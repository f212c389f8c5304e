//! What each command of `rescue-gen` does with its arguments.

use crate::bounds::{SizeBounds, Span};
use crate::families::{self, Family};
use crate::generate::Generator;
use crate::progress::{Metered, Progress};
use crate::request::{Deadline, Request, Sides, max_cases, max_cells, too_many_cells};
use crate::seed::seed;
use crate::{help, suite};
use rescue::cli::save::Destination;
use rescue::cli::{Args, Command, Exits, Failure, counted, did_you_mean, format_of, print, quote, tell};
use rescue::{CaseWriter, Format, Framing, MAX_LAYERED_CELLS};
use std::ffi::OsStr;
use std::io::{self, IsTerminal};
use std::path::Path;

const USUAL_SIDES: Sides = 5..=20;

const GENERATE: Command = Command {
    name: "",
    help: help::GENERATE,
    flags: &["--cases", "--rows", "--cols", "--walls", "--deadline", "--ends", "--seed", "-o"],
    takes_format: true,
    exits: Exits::USUAL,
    run: generate,
};

pub const COMMANDS: &[Command] = &[
    GENERATE,
    Command {
        name: "families",
        help: help::FAMILIES,
        flags: &[],
        takes_format: false,
        run: families,
        ..GENERATE
    },
    Command { name: "suite", help: help::SUITE, flags: &["--seed"], run: write_suite, ..GENERATE },
    Command {
        name: "stress",
        help: help::STRESS,
        flags: &[
            "--time-limit",
            "--memory-limit",
            "--stack-limit",
            "--budget",
            "--jobs",
            "--seed",
            "--out",
            "--reference",
            "--generator",
            "--input",
        ],
        exits: Exits { other: 2, ..Exits::USUAL },
        #[cfg(unix)]
        run: crate::stress::command::stress,
        #[cfg(not(unix))]
        run: |_| Err(Failure::Other("stress works only on Unix; on Windows, use WSL".into())),
        ..GENERATE
    },
    Command {
        name: "bench",
        help: help::BENCH,
        flags: &[
            "--sides",
            "--families",
            "--csv",
            "--time-limit",
            "--memory-limit",
            "--stack-limit",
            "--seed",
            "--reference",
        ],
        exits: Exits { other: 2, ..Exits::USUAL },
        #[cfg(unix)]
        run: crate::bench::bench,
        #[cfg(not(unix))]
        run: |_| Err(Failure::Other("bench works only on Unix; on Windows, use WSL".into())),
        ..GENERATE
    },
    #[cfg(unix)]
    Command {
        name: crate::bench::SOLVER,
        help: help::BENCH,
        flags: &[],
        run: crate::bench::solve,
        ..GENERATE
    },
    #[cfg(unix)]
    Command {
        name: crate::stress::process::SUPERVISOR,
        help: help::STRESS,
        flags: &[],
        run: crate::stress::process::supervise,
        ..GENERATE
    },
];

fn generate(mut args: Args) -> Result<u8, Failure> {
    let format = format_of(&mut args, 1)?;
    let cases = args.number("--cases", 0, u64::MAX)?.unwrap_or(1);
    let cells_each = max_cells(&format) / cases.max(1);
    let mut request = request(&args, &format, cells_each)?;
    if cases > max_cases(&format) {
        let remedy =
            if format.layout().framing() == Framing::One { "" } else { "; --max-cases changes that" };
        return Err(Failure::Usage(format!(
            "a file of this format holds at most {}{remedy}",
            counted(max_cases(&format), "case")
        )));
    } else if cases == 0 && !format.layout().takes_count() && format.layout().framing() != Framing::Zeros {
        return Err(Failure::Usage("a file of this format needs at least one case".into()));
    }
    request.check(&format).map_err(Failure::Usage)?;
    if format.bounds().max_cells().is_some() && request.largest().cells() > cells_each {
        return Err(Failure::Usage(too_many_cells(&format)));
    }
    let mut generator = Generator::new(&format, seed(&args)?);
    let alternates = request.has_hard_ends.is_none() && request.family.is_some();
    let destination = Destination::new("-o", args.get("-o").unwrap_or("-".as_ref()), &args, &[])?;
    let progress = (args.has("-o") || !io::stdout().is_terminal()).then(Progress::new);
    let saved = destination.save(|sink| {
        let mut writer = CaseWriter::new(&format, cases, Metered { sink, bytes: 0, progress });
        for index in 0..cases {
            if alternates {
                request.has_hard_ends = Some(index % 2 == 0);
            }
            generator.write(&request, &mut writer)?;
        }
        writer.finish().map(drop)
    });
    match saved {
        Err(error) if error.kind() == io::ErrorKind::InvalidInput => Err(Failure::Usage(error.to_string())),
        saved => Ok(saved.map(|()| 0)?),
    }
}

/// Reads the flags. Where possible, ranges are shortened so that a map has at most `cells_each` cells.
fn request(args: &Args, format: &Format, cells_each: u64) -> Result<Request, Failure> {
    const SIDES: &str = "a number, or a range such as 5..20";
    let family = family(args)?;
    let bounds = SizeBounds::of(format).map_err(Failure::Usage)?;
    let (rows, cols) = (args.read("--rows", SIDES, sides)?, args.read("--cols", SIDES, sides)?);
    let either = rows.clone().or(cols.clone()).filter(|_| format.layout().is_square());
    let wall_percent = args.number("--walls", 0, 100)?;
    if wall_percent.is_some() && family.is_some_and(|family| family.name != "noise") {
        return Err(Failure::Usage("--walls is for noise and mixed only".into()));
    }
    let deadline = args.read("--deadline", "tight, loose or a number", |text| match text {
        "tight" => Some(Deadline::Tight),
        "loose" => Some(Deadline::Loose),
        _ => text.parse().ok().map(Deadline::Fixed),
    })?;
    let has_hard_ends = args.read("--ends", "hard or random", |text| {
        ["hard", "random"].contains(&text).then_some(text == "hard")
    })?;
    let with_sides_from = |shortest: usize| {
        let usual = |span: Span| either.clone().unwrap_or(span.within(shortest, *USUAL_SIDES.end()));
        let (rows, cols) =
            (rows.clone().unwrap_or(usual(bounds.rows)), cols.clone().unwrap_or(usual(bounds.cols)));
        let area = rows.end().saturating_mul(*cols.end()).max(1);
        let request = Request {
            family,
            wall_percent: wall_percent.or(family.map(|_| 30)),
            deadline: deadline.unwrap_or(Deadline::Tight),
            has_hard_ends,
            ..Request::new(bounds.layers.within(1, MAX_LAYERED_CELLS / area), rows, cols)
        };
        request.within(format, cells_each)
    };
    let usual =
        Some(with_sides_from(*USUAL_SIDES.start())).filter(|usual| usual.largest().cells() <= cells_each);
    Ok(usual.unwrap_or_else(|| with_sides_from(1)))
}

fn family(args: &Args) -> Result<Option<Family>, Failure> {
    let name = args
        .operands
        .first()
        .ok_or(Failure::Usage("name a family; `rescue-gen families` lists them".into()))?;
    (name != "mixed").then(|| family_named(name, &["mixed"])).transpose()
}

/// `others` are further names that may have been meant.
pub fn family_named(name: &OsStr, others: &[&'static str]) -> Result<Family, Failure> {
    families::all().find(|family| name == family.name).ok_or_else(|| {
        let advice =
            did_you_mean(name, families::all().map(|family| family.name).chain(others.iter().copied()));
        let advice = advice.as_deref().unwrap_or("`rescue-gen families` lists them");
        Failure::Usage(format!("no family is called {}; {advice}", quote(name.as_encoded_bytes())))
    })
}

fn sides(text: &str) -> Option<Sides> {
    let (least, most) = text.split_once("..").unwrap_or((text, text));
    Some(least.parse().ok()?..=most.parse().ok()?).filter(|sides| !sides.is_empty())
}

fn families(mut args: Args) -> Result<u8, Failure> {
    format_of(&mut args, 0)?;
    let lines = |list: &[Family]| -> String {
        list.iter().map(|family| format!("{:13}{}\n", family.name, family.defeats)).collect()
    };
    let mixed =
        format!("{:13}any of those above, case by case: state left over from the case before\n", "mixed");
    let heading = format!("{:13}mistakes that it exposes\n", "family");
    print(&[heading, lines(&families::MIXED), mixed, lines(&families::UNMIXED)].concat())
}

fn write_suite(mut args: Args) -> Result<u8, Failure> {
    let format = format_of(&mut args, 1)?;
    let folder = args.operands.first().ok_or(Failure::Usage("suite needs a folder".into()))?;
    let tests = suite::write(&format, Path::new(folder), seed(&args)?)?;
    Ok(tell(&format!("wrote {}", counted(tests, "test")), 0))
}
