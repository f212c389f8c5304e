//! Shows a failing input on one screen.

use super::hunt::Finding;
use super::input::{Input, sides};
use super::run::Run;
use super::setup::Setup;
use rescue::Case;
use rescue::cli::{draw_failure, draw_map, printable, wants_colour};

const MAX_LINES: usize = 10;
const COLUMN_WIDTH: usize = 24;
const ERRORS_WIDTH: usize = 100;
const ERROR_LINES: usize = 4;
/// A larger input is not worth writing again for its first lines.
const MAX_CELLS_SHOWN: u64 = 1 << 24;
/// Java names the error before its stack trace. Other languages name it after.
const JAVA_EXCEPTION: &[u8] = b"Exception in thread";

/// The input beside both outputs, then the map with both routes, then the end of stderr.
pub fn evidence(setup: &Setup, finding: &Finding) -> String {
    let Finding { cases, run, .. } = finding;
    let (rejected, mut text) = (run.rejected_case(), format!("on {}", finding.input(&setup.format).extent()));
    // A crash or a limit does not say which of several cases is to blame.
    let culprit = rejected.or((cases.len() == 1).then_some(1));
    if let Some(number) = culprit.filter(|_| cases.len() > 1) {
        text += &format!("; map {number} is drawn, {}", sides(&cases[number - 1]));
    }
    text += "\n\n";
    text.extend(texts(setup, finding));
    if let Some(number) = culprit {
        let (case, output) = (&cases[number - 1], if rejected.is_some() { &run.output[..] } else { &[] });
        // A reference answers a question of its own, so then only the map is drawn.
        text += &match setup.reference {
            Some(_) => draw_map(&setup.format, case, wants_colour()),
            None => draw_failure(&setup.format, case, output, wants_colour()),
        };
        text += "\n";
    }
    text + &errors(run)
}

/// The end of stderr and an empty line, or nothing.
pub fn errors(run: &Run) -> String {
    if run.usage.errors.trim_ascii().is_empty() {
        return String::new();
    }
    let lines: Vec<&[u8]> = run.usage.errors.trim_ascii_end().split(|&byte| byte == b'\n').collect();
    let exception = lines.iter().position(|line| line.starts_with(JAVA_EXCEPTION));
    let end = lines[exception.unwrap_or(lines.len().saturating_sub(ERROR_LINES))..].join(&b'\n');
    format!("{}\n\n", column("the end of stderr".into(), &end, ERRORS_WIDTH).join("\n"))
}

fn texts(setup: &Setup, finding: &Finding) -> Option<String> {
    let (Finding { cases, run, .. }, input) = (finding, finding.input(&setup.format));
    let [_, cells] = input.counts();
    let input = written(Some(input).filter(|_| cells <= MAX_CELLS_SHOWN)?)?;
    // The run's output is kept from the mistake on, so the answers start there too.
    let (answers, skipped, from) = match (&run.answer, run.rejected_case()) {
        (Some(answer), _) => {
            let skipped = run.mistake.as_ref().map_or(0, |mistake| mistake.answer_offset as usize);
            (answer.clone(), skipped, if skipped > 0 { ", from there".into() } else { String::new() })
        }
        (None, Some(number @ 2..)) => {
            let earlier = answers(setup, &cases[..number - 1])?;
            (answers(setup, cases)?, earlier.len(), format!(", from case {number}"))
        }
        (None, _) => (answers(setup, cases)?, 0, String::new()),
    };
    let columns = [
        ("input".into(), &input[..]),
        (format!("expected{from}"), &answers[skipped..]),
        (format!("got{from}"), &run.output[..]),
    ];
    Some(side_by_side(&columns.map(|(title, bytes)| column(title, bytes, COLUMN_WIDTH)), COLUMN_WIDTH + 3))
}

fn written(input: Input) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    input.write(&mut bytes).ok().map(|()| bytes)
}

fn answers(setup: &Setup, cases: &[Case]) -> Option<Vec<u8>> {
    let mut answers = Vec::new();
    rescue::solve_batch(
        &setup.format.for_tests(),
        &written(Input::Cases(&setup.format, cases))?[..],
        &mut answers,
    )
    .ok()
    .map(|_| answers)
}

fn column(title: String, bytes: &[u8], width: usize) -> Vec<String> {
    let cut = |line: &[u8]| {
        let shown = printable(line[..line.len().min(4 * width)].trim_ascii_end());
        let shown = if line.starts_with(b"\t") { shown.replacen(r"\t", "  ", 1) } else { shown };
        if shown.chars().count() > width {
            shown.chars().take(width - 3).chain("...".chars()).collect()
        } else {
            shown
        }
    };
    let lines = bytes.trim_ascii_end().split(|&byte| byte == b'\n').map(cut);
    let mut lines: Vec<String> = lines.skip_while(String::is_empty).take(MAX_LINES + 1).collect();
    if lines.len() > MAX_LINES {
        lines.splice(MAX_LINES - 1.., ["...".into()]);
    } else if lines.is_empty() {
        lines = vec!["(nothing)".into()];
    }
    [vec![format!("{title}:")], lines].concat()
}

/// Ends with an empty line.
fn side_by_side(columns: &[Vec<String>], width: usize) -> String {
    let height = columns.iter().map(Vec::len).max().unwrap_or(0);
    let line = |row: usize| {
        let cells: String = columns
            .iter()
            .map(|column| format!("{:width$}", column.get(row).map_or("", String::as_str)))
            .collect();
        format!("{}\n", cells.trim_end())
    };
    (0..=height).map(line).collect()
}
