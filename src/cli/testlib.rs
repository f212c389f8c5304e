//! `check` and `validate`, which take testlib's arguments and give its exit codes.

use super::console::tell;
use super::dispatch::format_of;
use super::failure::{Exits, Failure};
use super::files;
use super::hinted::Hinted;
use super::save::Destination;
use crate::problem::args::Args;
use crate::read::error::Error;
use crate::text::{counted, printable};
use crate::tools::check::checker::Checker;
use crate::tools::validate::{ValidateError, validate as validate_input};
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Read};

const ACCEPTED: u8 = 0;
const WRONG_ANSWER: u8 = 1;
const WRONG_FORMAT: u8 = 2;
const FAIL: u8 = 3;

pub const EXITS: Exits = Exits { prefix: "FAIL", usage: FAIL, other: FAIL };

/// How the verdict of each exit code begins.
const HEADINGS: [&str; 4] = ["ok", "wrong answer", "wrong output format", EXITS.prefix];
/// Far more than any verdict takes.
const MAX_REPORT_BYTES: u64 = 1 << 16;

/// Judges pass these along. None of them changes a verdict.
pub const CHECK_FLAGS: &[&str] = &["--testset", "--group", "-appes", "-APPES"];
pub const VALIDATE_FLAGS: &[&str] =
    &["--testset", "--group", "--testCase", LOG_FLAGS[0], LOG_FLAGS[1], LOG_FLAGS[2]];
/// The caller expects the files that these name. We do not track what testlib puts there, so they are empty.
const LOG_FLAGS: [&str; 3] = ["--testOverviewLogFileName", "--testMarkupFileName", "--testCaseFileName"];

struct Verdict {
    code: u8,
    line: String,
}

impl Verdict {
    fn new(code: u8, detail: impl std::fmt::Display) -> Verdict {
        Verdict { code, line: format!("{}: {detail}", HEADINGS[usize::from(code)]) }
    }
}

pub fn check(mut args: Args) -> Result<u8, Failure> {
    let format = format_of(&mut args, 4)?;
    let (files, report) = args.operands.split_at(args.operands.len().min(3));
    let [input, output, answer @ ..] = files else {
        return Err(Failure::Usage("check needs INPUT and OUTPUT".into()));
    };
    if files.iter().filter(|&name| name == "-").count() > 1 {
        return Err(Failure::Usage("only one of the files can be stdin".into()));
    }
    let inputs: Vec<&OsStr> = files.iter().map(OsString::as_os_str).collect();
    let report =
        report.first().map(|path| log_file("REPORT", path, &args, &inputs, is_report)).transpose()?;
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
    write_log(&report, &(line.replace('\n', "; ") + "\n"))?;
    Ok(code)
}

/// Judges `output`. An `Err` is never the contestant's fault.
fn judge(
    mut checker: Checker,
    input: impl Read,
    output: &OsString,
    answer: Option<&OsString>,
) -> Result<Verdict, Error> {
    // A missing output is judged as an empty one, so that a fault in the jury's files is reported first.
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
    let inputs = [files::input_name(args.operands.first())];
    let log = |name| Some(log_file(name, args.get(name)?, &args, &inputs, |_| false));
    let logs: Vec<Destination> = LOG_FLAGS.into_iter().filter_map(log).collect::<Result<_, _>>()?;
    let mut input = Hinted::open(args.operands.first())?;
    let Verdict { code, line } = match validate_input(&format, &mut input) {
        Ok(cases) => Verdict::new(ACCEPTED, counted(cases, "case")),
        Err(ValidateError::Invalid(why)) => Verdict::new(FAIL, input.explain(&format, why)),
        Err(error) => Verdict::new(FAIL, error),
    };
    logs.iter().try_for_each(|log| write_log(log, ""))?;
    Ok(tell(&line, code))
}

/// A test is easily named by mistake, as in `rescue check test/*`. So a file that is not empty is refused,
/// unless its contents are an earlier log.
fn log_file<'a>(
    name: &str,
    path: &'a OsStr,
    args: &Args,
    inputs: &[&OsStr],
    is_earlier_log: fn(&[u8]) -> bool,
) -> Result<Destination<'a>, Failure> {
    let (destination, mut old) = (Destination::new(name, path, args, inputs)?, Vec::new());
    if destination.replaces_a_file() {
        let read = File::open(path).and_then(|file| file.take(MAX_REPORT_BYTES).read_to_end(&mut old));
        read.map_err(|error| files::about("read", path.as_ref(), error))?;
    }
    if !old.is_empty() && !is_earlier_log(&old) {
        let path = printable(path.as_encoded_bytes());
        return Err(Failure::Usage(format!("{name} would overwrite {path}, which holds something else")));
    }
    Ok(destination)
}

/// Whether `text` is one line with a verdict.
fn is_report(text: &[u8]) -> bool {
    let begins_with = |heading| text.starts_with(format!("{heading}: ").as_bytes());
    HEADINGS.into_iter().any(begins_with) && text.split_inclusive(|&byte| byte == b'\n').count() == 1
}

/// Even a closed pipe is a failure here, since exit code 0 would mean "accepted".
fn write_log(log: &Destination, text: &str) -> Result<(), Failure> {
    log.save(|file| file.write_all(text.as_bytes())).map_err(|error| Failure::Other(error.to_string()))
}
