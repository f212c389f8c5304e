//! What `stress` says of its bounds, its work and its verdict.

use super::edits::LAYERS;
use super::extent::extent;
use super::hunt::Tally;
use super::process::Stack;
use super::run::{Run, Verdict};
use super::setup::Setup;
use crate::request::describe_sides;
use crate::scenarios::Largest;
use rescue::Case;
use rescue::cli::counted;
use std::os::unix::process::ExitStatusExt;

fn megabytes(bytes: u64) -> u64 {
    bytes.div_ceil(1 << 20)
}

pub fn bounds(setup: &Setup) -> String {
    let (format, bounds) = (&setup.format, setup.format.bounds());
    let [rows, cols] = [setup.bounds.rows, setup.bounds.cols].map(|span| span.least..=span.most);
    let mut parts = vec![format!("sides {}", describe_sides(&rows, &cols))];
    if format.layout().states_limit() {
        parts.push(format!("T {}..{}", bounds.limits().start(), bounds.limits().end()));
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

pub fn limits(setup: &Setup) -> String {
    let stack = match setup.stack {
        Stack { bytes, .. } if bytes == setup.stated_memory => String::new(),
        Stack { bytes, is_cut: false, .. } => format!(", with {} MB of stack", bytes >> 20),
        Stack { bytes, .. } => format!(", with the {} MB of stack that the system allows", bytes >> 20),
    };
    let mut text = format!(
        "limits: {} s and {} MB a run{stack}; {} for up to {} s\n",
        setup.stated_time.as_secs_f64(),
        megabytes(setup.stated_memory),
        counted(setup.jobs, "job"),
        setup.budget.as_secs_f64()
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
         This is no failure, as the format does not bound a file's size; --max-cells would.\n",
        extent(cases),
        if run.is_of_reference { ", the reference failed" } else { "" },
        headline(setup, run)
    )
}

pub fn tried(tally: &Tally) -> String {
    let (cases, runs) = (tally.total(|record| record.cases), tally.total(|record| record.runs));
    format!(
        "tried {} in {} and {:.1} s",
        counted(cases, "case"),
        counted(runs, "run"),
        tally.time.as_secs_f64()
    )
}

/// The program's worst time and memory, by family.
pub fn table(tally: &Tally) -> String {
    let line = |[group, cases, largest, time, memory]: [&str; 5]| {
        format!("{group:14}{cases:>10}{largest:>16}{time:>12}{memory:>14}\n")
    };
    if tally.groups.is_empty() {
        return String::new();
    }
    let mut table = line(["family", "cases", "largest map", "worst time", "worst memory"]);
    for (group, record) in &tally.groups {
        let shown = &record.largest[usize::from(record.largest[LAYERS] == 1)..];
        let largest = shown.iter().map(usize::to_string).collect::<Vec<_>>().join(" x ");
        let (time, memory) = (
            format!("{:.3} s", record.cpu_time.as_secs_f64()),
            format!("{} MB", megabytes(record.peak_bytes)),
        );
        table += &line([group, &record.cases.to_string(), &largest, &time, &memory]);
    }
    table
}

pub fn headline(setup: &Setup, run: &Run) -> String {
    let Run { verdict, usage, mistake, .. } = run;
    let Some(verdict) = verdict else {
        return format!(
            "passed, in {:.2} s and {} MB",
            usage.cpu_time.as_secs_f64(),
            megabytes(usage.peak_bytes)
        );
    };
    let limits = if run.is_of_reference { setup.reference_limits } else { setup.limits };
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
        Verdict::EndlessOutput => "far more than any answer takes".into(),
    };
    format!("{}: {detail}", verdict.name())
}
