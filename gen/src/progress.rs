//! One line of progress on stderr, if that is a terminal and the work takes a while.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

const PAUSE: Duration = Duration::from_millis(250);
const CLEAR_LINE: &str = "\r\x1b[K";

pub struct Progress {
    due: Option<Instant>,
    is_shown: bool,
}

impl Progress {
    pub fn new() -> Progress {
        Progress { due: io::stderr().is_terminal().then(|| Instant::now() + 2 * PAUSE), is_shown: false }
    }

    pub fn show(&mut self, line: impl FnOnce() -> String) {
        if self.due.is_some_and(|due| Instant::now() >= due) {
            self.show_now(&line());
        }
    }

    /// Shows a line at once. Use it when the next line may not come for a long time.
    pub fn show_now(&mut self, line: &str) {
        if self.due.is_some() {
            let _ = write!(io::stderr(), "{CLEAR_LINE}{line}");
            (self.due, self.is_shown) = (Some(Instant::now() + PAUSE), true);
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.is_shown {
            let _ = write!(io::stderr(), "{CLEAR_LINE}");
        }
    }
}

/// A sink that shows how much has gone into it.
pub struct Metered<W> {
    pub sink: W,
    pub bytes: u64,
    pub progress: Option<Progress>,
}

impl<W: Write> Write for Metered<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let count = self.sink.write(bytes)?;
        self.bytes += count as u64;
        if let Some(progress) = &mut self.progress {
            progress.show(|| format!("{} MB written", self.bytes / 1_000_000));
        }
        Ok(count)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.sink.flush()
    }
}
