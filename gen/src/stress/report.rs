//! What `stress` says of its bounds, its work and its verdict.

use super::hunt::{Finding, Tally};
use super::runner::{Run, Verdict};
use super::setup::Setup;
use super::stack::Stack;
use crate::request::{describe_sides, max_cases};
use rescue::Promise;
use rescue::cli::counted;
use std::os::unix::process::ExitStatusExt;

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Verdict::WrongAnswer => "wrong answer",
            Verdict::TimeLimit => "time limit",
            Verdict::MemoryLimit => "memory limit",
            Verdict::Crash => "crash",
            Verdict::EndlessOutput => "endless output",
        }
    }
}

fn megabytes(bytes: u64) -> u64 {
    bytes.div_ceil(1 << 20)
}

pub fn bounds(setup: &Setup) -> String {
    let (format, bounds) = (&setup.format, setup.format.bounds());
    let [rows, cols] = [setup.bounds.rows, setup.bounds.cols].map(|span| span.least..=span.most);
    let mut parts = vec![format!("sides {}", describe_sides(&rows, &cols))];
    parts.extend(
        format
            .layout()
            .states_limit()
            .then(|| format!("T {}..{}", *bounds.limits().start(), *bounds.limits().end())),
    );
    parts.push(match max_cases(format) {
        u64::MAX => "up to a million cells a run, or one larger map".into(),
        most => format!("at most {} a run", counted(most, "case")),
    });
    let promises = [
        (bounds.promises(Promise::Reachable), "reachable"),
        (bounds.promises(Promise::Unique), "unique route"),
        (bounds.promises(Promise::OneRoute), "one route"),
        (bounds.promises(Promise::Walled), "walled"),
        (bounds.promises(Promise::Distinct), "distinct ends"),
    ];
    parts.extend(promises.iter().filter(|promise| promise.0).map(|promise| promise.1.into()));
    let stack = match setup.stack {
        Stack { bytes, .. } if bytes == setup.limits.memory_bytes => String::new(),
        Stack { bytes, is_cut: false, .. } => format!(", with {} MB of stack", bytes >> 20),
        Stack { bytes, .. } => format!(", with the {} MB of stack that the system allows", bytes >> 20),
    };
    format!(
        "bounds: {}\nlimits: {} s and {} MB a run{stack}; {} for up to {} s\n",
        parts.join(", "),
        setup.limits.cpu_time.as_secs_f64(),
        megabytes(setup.limits.memory_bytes),
        counted(setup.jobs, "job"),
        setup.budget.as_secs_f64()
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
        let largest = format!("{} x {}", record.largest.0, record.largest.1);
        let (time, memory) = (
            format!("{:.3} s", record.cpu_time.as_secs_f64()),
            format!("{} MB", megabytes(record.peak_bytes)),
        );
        table += &line([group, &record.cases.to_string(), &largest, &time, &memory]);
    }
    table
}

pub fn headline(setup: &Setup, finding: &Finding) -> String {
    let (Run { usage, rejection, .. }, limits) = (&finding.run, setup.limits);
    let verdict = finding.verdict();
    let detail = match verdict {
        Verdict::WrongAnswer => rejection.as_ref().map(ToString::to_string).unwrap_or_default(),
        Verdict::TimeLimit if usage.cpu_time > limits.cpu_time => {
            format!("more than {} s of CPU time", limits.cpu_time.as_secs_f64())
        }
        Verdict::TimeLimit => format!(
            "still waiting or asleep after {:.1} s, with {:.2} s of CPU time",
            usage.idle_time.as_secs_f64(),
            usage.cpu_time.as_secs_f64()
        ),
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
    format!("{}: {detail}\n", verdict.name())
}
