//! What `stress` says of its bounds, its work and its verdict.

use super::evidence;
use super::hunt::Tally;
use super::input::Input;
use super::process::{Limits, Stack, Usage};
use super::run::{Run, Verdict};
use super::setup::Setup;
use crate::request::describe_sides;
use crate::scenarios::Largest;
use rescue::Case;
use rescue::cli::counted;
use std::os::unix::process::ExitStatusExt;

pub fn megabytes(bytes: u64) -> u64 {
    bytes.div_ceil(1 << 20)
}

/// The lines that state the bounds of the inputs. They are empty with `--generator`.
pub fn bounds(setup: &Setup) -> String {
    if setup.generator.is_some() {
        return String::new();
    }
    let (format, bounds) = (&setup.format, setup.format.bounds());
    let [rows, cols] = [setup.bounds.rows, setup.bounds.cols].map(|span| span.least..=span.most);
    let mut parts = vec![format!("sides {}", describe_sides(&rows, &cols))];
    if format.layout().states_limit() {
        let [least, most] = [*bounds.limits().start(), *bounds.limits().end()]
            .map(|limit| format.layout().stated_limit(limit));
        parts.push(format!("T {least}..{most}"));
    }
    if format.layout().states_breaks() {
        parts.push(format!("breaks {}..{}", bounds.breaks().start(), bounds.breaks().end()));
    }
    if format.layout().fixed_layers().is_none() {
        parts.push(format!("layers {}..{}", setup.bounds.layers.least, setup.bounds.layers.most));
    }
    let file = [
        bounds.max_cases().map(|most| counted(most, "case")),
        bounds.max_cells().map(|most| counted(most, "cell")),
    ];
    parts.push(match file.into_iter().flatten().collect::<Vec<_>>().join(" and ") {
        most if most.is_empty() => "any number of cases".into(),
        most => format!("at most {most} a run"),
    });
    let note = Largest::of(format, setup.bounds).and_then(|largest| largest.note);
    format!(
        "bounds: {}\n{}",
        parts.join(", "),
        note.map_or(String::new(), |note| format!("        {note}\n"))
    )
}

/// `plan` says how the runs are made.
pub fn limits(setup: &Setup, plan: &str) -> String {
    let stack = match setup.stack {
        Stack { bytes, .. } if bytes == setup.stated_memory => String::new(),
        Stack { bytes, is_cut: false, .. } => format!(", with {} MB of stack", bytes >> 20),
        Stack { bytes, .. } => format!(", with the {} MB of stack that the system allows", bytes >> 20),
    };
    let mut text = format!(
        "limits: {} s and {} MB a run{stack}; {plan}\n",
        setup.stated_time.as_secs_f64(),
        megabytes(setup.stated_memory),
    );
    if let Some(language) = setup.program.language.filter(|_| setup.limits.cpu_time != setup.stated_time) {
        let (time, memory) = (setup.limits.cpu_time.as_secs_f64(), megabytes(setup.limits.memory_bytes));
        text +=
            &format!("        {} gets {time} s and {memory} MB, to allow for its runtime\n", language.name);
    }
    text
}

/// A failure on the largest input, where its size was our choice and not the format's.
pub fn excuse(setup: &Setup, cases: &[Case], run: &Run) -> String {
    format!(
        "note: on the largest input, {}{}: {}\n      \
         This is not a failure, because the format sets no limit on a file's size. --max-cells sets one.\n",
        Input::Cases(&setup.format, cases).extent(),
        if run.is_of_reference { ", the reference failed" } else { "" },
        headline(setup, run)
    )
}

pub fn tried(Tally { cases, runs, time, .. }: &Tally) -> String {
    format!("tried {} in {} and {:.1} s", counted(cases, "case"), counted(runs, "run"), time.as_secs_f64())
}

pub fn slowest(tally: &Tally) -> Option<String> {
    tally.slowest.as_ref().map(|(usage, input)| format!("slowest run: {}, on {input}\n", used(usage)))
}

fn used(usage: &Usage) -> String {
    format!("{:.2} s and {} MB", usage.cpu_time.as_secs_f64(), megabytes(usage.peak_bytes))
}

/// The verdict on a run of the program or of the reference.
pub fn headline(setup: &Setup, run: &Run) -> String {
    let reference = setup.reference.as_ref().filter(|_| run.is_of_reference);
    verdict(run, reference.map_or(setup.limits, |reference| reference.limits))
}

/// The reference failed in `run`, on the input that `extent` describes.
pub fn reference_failure(setup: &Setup, run: &Run, extent: &str) -> String {
    let (headline, errors) = (headline(setup, run), evidence::errors(run));
    format!("the reference failed, so the program cannot be judged\n{headline}\non {extent}\n{errors}")
}

pub fn verdict(Run { verdict, usage, mistake, .. }: &Run, limits: Limits) -> String {
    let Some(verdict) = verdict else { return format!("passed, in {}", used(usage)) };
    let detail = match verdict {
        Verdict::WrongAnswer => mistake
            .as_ref()
            .map_or("it reads nothing and prints nothing", |mistake| &mistake.description)
            .into(),
        Verdict::TimeLimit if usage.cpu_time > limits.cpu_time => {
            format!("more than {} s of CPU time", limits.cpu_time.as_secs_f64())
        }
        Verdict::TimeLimit => {
            format!("it sleeps or waits, after {:.2} s of CPU time", usage.cpu_time.as_secs_f64())
        }
        Verdict::MemoryLimit => format!(
            "{} MB, where {} are allowed",
            megabytes(usage.peak_bytes),
            megabytes(limits.memory_bytes)
        ),
        Verdict::Crash if usage.status.signal().is_some() => {
            format!("ended by {}", usage.status.to_string().replace(": ", " "))
        }
        Verdict::Crash => format!("exit code {}", usage.status.code().unwrap_or(0)),
        Verdict::EndlessOutput => "it prints far too much".into(),
    };
    format!("{}: {detail}", verdict.name())
}
