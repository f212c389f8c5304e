//! The measurements as a table for people, and as CSV.

use super::measure::Measurement;
use crate::stress::report::megabytes;
use crate::stress::run::Verdict;
use std::cmp::Reverse;
use std::time::Duration;

const LONGEST_BAR: f64 = 20.;
const BLANK: &str = "-";

/// A row for each family, slowest first. An interrupted family lacks its larger sides.
pub fn table(all: &[Measurement]) -> String {
    let mut families: Vec<&[Measurement]> =
        all.chunk_by(|a, b| a.map.family.name == b.map.family.name).collect();
    let Some(first) = families.first() else { return String::new() };
    let sides: Vec<String> = first.iter().map(|measured| measured.map.side.to_string()).collect();
    families.sort_by_key(|family| Reverse(longest_time(family)));

    let mut heading = vec!["family".to_owned()];
    heading.extend(sides.iter().map(|side| format!("side {side}")));
    heading.extend(["growth", "memory", "rescue"].map(String::from));
    let mut rows = vec![(heading, String::new())];
    for family in families {
        let share = longest_time(family).div_duration_f64(longest_time(all));
        rows.push((row(family, sides.len()), "#".repeat((LONGEST_BAR * share).ceil() as usize)));
    }
    let width = |column: usize| rows.iter().map(|(cells, _)| cells[column].len()).max().unwrap_or(0);
    let line = |(cells, bar): &(Vec<String>, String)| {
        let mut line = format!("{:1$}", cells[0], width(0));
        for (column, cell) in cells.iter().enumerate().skip(1) {
            line += &format!("  {cell:>0$}", width(column));
        }
        format!("{line}  {bar}").trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}

fn longest_time(all: &[Measurement]) -> Duration {
    all.iter().map(|measured| measured.run.usage.cpu_time).max().unwrap_or_default()
}

fn row(family: &[Measurement], sides: usize) -> Vec<String> {
    let seconds = |time: Duration| format!("{:.3} s", time.as_secs_f64());
    let outcome = |Measurement { run, .. }: &Measurement| {
        run.verdict.map_or(seconds(run.usage.cpu_time), |verdict| verdict.name().into())
    };
    let peak_bytes = family.iter().map(|measured| measured.run.usage.peak_bytes).max().unwrap_or(0);
    let mut cells = vec![Some(family[0].map.family.name.into())];
    cells.extend((0..sides).map(|index| family.get(index).map(outcome)));
    cells.push(growth(family).map(|exponent| format!("n^{exponent:.1}")));
    cells.push(Some(format!("{} MB", megabytes(peak_bytes))));
    cells.push(family.get(sides - 1).and_then(|largest| largest.rescue_time).map(seconds));
    cells.into_iter().map(|cell| cell.unwrap_or(BLANK.into())).collect()
}

/// The k for which the time grew as cells^k, between the two largest maps if both passed.
fn growth(family: &[Measurement]) -> Option<f64> {
    let pair @ [smaller, larger] = family.last_chunk()?;
    let times = larger.run.usage.cpu_time.div_duration_f64(smaller.run.usage.cpu_time);
    let exponent = times.log(larger.cells as f64 / smaller.cells as f64);
    let have_passed = pair.iter().all(|measured| measured.run.verdict.is_none());
    (have_passed && exponent.is_finite()).then_some(exponent.max(0.))
}

pub fn csv(all: &[Measurement]) -> String {
    let seconds = |time: Duration| format!("{:.6}", time.as_secs_f64());
    let line = |Measurement { map, run, rescue_time, .. }: &Measurement| {
        let fields = [
            map.family.name.into(),
            map.side.to_string(),
            seconds(run.usage.cpu_time),
            megabytes(run.usage.peak_bytes).to_string(),
            run.verdict.map_or("passed", Verdict::name).into(),
            rescue_time.map(seconds).unwrap_or_default(),
        ];
        fields.join(",") + "\n"
    };
    format!(
        "family,side,seconds,megabytes,verdict,rescue_seconds\n{}",
        String::from_iter(all.iter().map(line))
    )
}
