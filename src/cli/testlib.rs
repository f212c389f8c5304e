//! `check` and `validate`, which take testlib's arguments and give its exit codes.

use super::console::tell;
use super::files;
use super::frame::{Exits, Failure, format_of};
use super::hinted::Hinted;
use super::save::{overwrites, save};
use crate::problem::args::Args;
use crate::read::error::Error;
use crate::text::counted;
use crate::tools::check::checker::Checker;
use crate::tools::validate::{ValidateError, validate as validate_input};
use std::ffi::OsString;
use std::io::{self, Read};
use std::path::Path;

const ACCEPTED: u8 = 0;
const WRONG_ANSWER: u8 = 1;
const WRONG_FORMAT: u8 = 2;
const FAIL: u8 = 3;

pub const EXITS: Exits = Exits { prefix: "FAIL", usage: FAIL, other: FAIL };

const OVERVIEW_LOG: &str = "--testOverviewLogFileName";
/// Judges pass these along. None of them changes a verdict.
pub const CHECK_FLAGS: &[&str] = &["--testset", "--group", "-appes", "-APPES"];
pub const VALIDATE_FLAGS: &[&str] = &["--testset", "--group", OVERVIEW_LOG];

struct Verdict {
    code: u8,
    line: String,
}

impl Verdict {
    fn new(code: u8, detail: impl std::fmt::Display) -> Verdict {
        let heading = match code {
            ACCEPTED => "ok",
            WRONG_ANSWER => "wrong answer",
            WRONG_FORMAT => "wrong output format",
            _ => EXITS.prefix,
        };
        Verdict { code, line: format!("{heading}: {detail}") }
    }
}

pub fn check(mut args: Args) -> Result<u8, Failure> {
    let format = format_of(&mut args, 4)?;
    let (files, report) = args.operands.split_at(args.operands.len().min(3));
    let [input, output, answer @ ..] = files else {
        return Err(Failure::Usage("check needs INPUT and OUTPUT".into()));
    };
    let report = report.first().map(Path::new);
    if files.iter().filter(|&name| name == "-").count() > 1 {
        return Err(Failure::Usage("only one of the files can be stdin".into()));
    } else if report.is_some_and(|report| files.iter().any(|name| overwrites(report, Some(name)))) {
        return Err(Failure::Usage("REPORT would overwrite a file that is being checked".into()));
    }
    let checker = Checker::new(&format)?;
    let verdict = Hinted::open(Some(input)).map(|mut input| {
        judge(checker, &mut input, output, answer.first()).unwrap_or_else(|error| match error {
            Error::Input(bad) => Verdict::new(FAIL, input.explain(&format, bad)),
            error => Verdict::new(FAIL, error),
        })
    });
    let Verdict { code, line } = verdict.unwrap_or_else(|error| Verdict::new(FAIL, error));
    let Some(report) = report else { return Ok(tell(&line, code)) };
    // A hint would be a second line.
    write_log(report, &(line.replace('\n', "; ") + "\n"))?;
    Ok(code)
}

/// An error is never the contestant's fault.
fn judge(
    mut checker: Checker,
    input: impl Read,
    output: &OsString,
    answer: Option<&OsString>,
) -> Result<Verdict, Error> {
    // A missing output is judged as an empty one, since a fault in the jury's files outranks it.
    let (output, absence): (Box<dyn Read>, _) = match files::open(Some(output)) {
        Ok(output) => (Box::new(output), None),
        Err(error) if error.kind() == io::ErrorKind::NotFound => (Box::new(io::empty()), Some(error)),
        Err(error) => return Err(error.into()),
    };
    let outcome = match answer {
        None => checker.check(input, [output]).map(|[outcome]| outcome)?,
        answer => match checker.check(input, [output, Box::new(files::open(answer)?)])? {
            [_, Err(rejection)] => return Ok(Verdict::new(FAIL, format!("ANSWER is wrong: {rejection}"))),
            [outcome, Ok(_)] => outcome,
        },
    };
    Ok(match (absence, outcome) {
        (Some(absence), _) => Verdict::new(WRONG_FORMAT, absence),
        (None, Ok(cases)) => Verdict::new(ACCEPTED, counted(cases, "case")),
        (None, Err(rejection)) if rejection.malformed => Verdict::new(WRONG_FORMAT, rejection),
        (None, Err(rejection)) => Verdict::new(WRONG_ANSWER, rejection),
    })
}

pub fn validate(mut args: Args) -> Result<u8, Failure> {
    let format = format_of(&mut args, 1)?;
    let (input, log) = (args.operands.first(), args.get(OVERVIEW_LOG).map(Path::new));
    if log.is_some_and(|log| overwrites(log, input)) {
        return Err(Failure::Usage(format!("{OVERVIEW_LOG} would overwrite the input")));
    }
    let mut input = Hinted::open(input)?;
    let Verdict { code, line } = match validate_input(&format, &mut input) {
        Ok(cases) => Verdict::new(ACCEPTED, counted(cases, "case")),
        Err(ValidateError::Invalid(why)) => Verdict::new(FAIL, input.explain(&format, why)),
        Err(error) => Verdict::new(FAIL, error),
    };
    // The caller expects the file. It would list the bounds that were reached, which we do not track.
    log.map_or(Ok(()), |log| write_log(log, ""))?;
    Ok(tell(&line, code))
}

/// Even a closed pipe is a failure here, since exit code 0 would mean "accepted".
fn write_log(path: &Path, text: &str) -> Result<(), Failure> {
    save(path, |file| file.write_all(text.as_bytes())).map_err(|error| Failure::Other(error.to_string()))
}
