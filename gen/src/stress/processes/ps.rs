//! Processes as `ps` shows them, for systems without Linux's `/proc`.

use super::process::{Process, is_busy};
use std::io;
use std::process::{Command, Stdio};
use std::time::Duration;

const COLUMNS: [&str; 6] = ["pid=", "ppid=", "pgid=", "rss=", "time=", "state="];

/// Every process but `ps` itself.
pub fn list() -> io::Result<Vec<Process>> {
    let mut command = Command::new("ps");
    command.arg("-A").args(COLUMNS.iter().flat_map(|column| ["-o", column])).env("LC_ALL", "C");
    let started = command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
    let ps = started.map_err(|error| io::Error::new(error.kind(), format!("cannot start ps: {error}")))?;
    let (own_id, table) = (ps.id(), ps.wait_with_output()?.stdout);
    let all: Vec<Process> = String::from_utf8_lossy(&table)
        .lines()
        .filter_map(parse)
        .filter(|process| process.id != own_id)
        .collect();
    match all.iter().any(|process| process.id == std::process::id()) {
        true => Ok(all),
        false => Err(io::Error::other("ps does not list our processes")),
    }
}

fn parse(line: &str) -> Option<Process> {
    let [id, parent, group, kibibytes, time, state] =
        line.split_whitespace().collect::<Vec<_>>().try_into().ok()?;
    Some(Process {
        id: id.parse().ok()?,
        parent: parent.parse().ok()?,
        group: group.parse().ok()?,
        cpu_time: parse_time(time)?,
        peak_bytes: kibibytes.parse::<u64>().ok()? << 10,
        is_busy: is_busy(state),
    })
}

/// `[[DAYS-]HOURS:]MINUTES:SECONDS[.FRACTION]`
fn parse_time(text: &str) -> Option<Duration> {
    const UNITS: [f64; 4] = [1., 60., 3600., 86_400.];
    let parts = text.rsplit([':', '-']).zip(UNITS).map(|(part, unit)| Some(part.parse::<f64>().ok()? * unit));
    Duration::try_from_secs_f64(parts.sum::<Option<f64>>()?).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_in_the_styles_of_macos_and_of_posix_are_read() {
        let cpu_time = Duration::from_millis(61_250);
        let busy = Process { id: 71, parent: 1, group: 70, cpu_time, peak_bytes: 2 << 20, is_busy: true };
        assert_eq!(parse("   71     1    70   2048   1:01.25 R+  "), Some(busy));
        let asleep = parse("71 1 70 0 1-02:03:04 S").unwrap();
        assert_eq!((asleep.cpu_time.as_secs(), asleep.is_busy), (93_784, false));
        assert_eq!(parse("PID PPID PGID RSS TIME S"), None);
    }
}
