//! The live processes of the program, and what each has used.

mod process;
mod procfs;
mod ps;

pub use process::Process;

use rescue::cli::is_portable;
use std::io;
use std::time::Duration;

/// Where this system tells of its processes.
#[derive(Clone, Copy)]
pub enum Census {
    Procfs,
    Ps,
}

impl Census {
    pub fn choose() -> Census {
        if !is_portable() && procfs::is_there() { Census::Procfs } else { Census::Ps }
    }

    /// How long to leave between two looks.
    pub fn interval(self) -> Duration {
        Duration::from_millis(match self {
            Census::Procfs => 10,
            Census::Ps => 20,
        })
    }

    /// Our descendants, and the members of `group`, which may have lost their parents.
    pub fn processes(self, group: u32) -> io::Result<Vec<Process>> {
        let all = match self {
            Census::Procfs => procfs::list(),
            Census::Ps => ps::list(),
        };
        let unwatched = |error: io::Error| {
            io::Error::new(error.kind(), format!("cannot watch the program's limits: {error}"))
        };
        let mut family = family(all.map_err(unwatched)?, group);
        if let Census::Procfs = self {
            family.iter_mut().for_each(procfs::look_closer);
        }
        Ok(family)
    }
}

fn family(mut others: Vec<Process>, group: u32) -> Vec<Process> {
    let mut found: Vec<Process> = others.extract_if(.., |process| process.group == group).collect();
    let mut parents: Vec<u32> = found.iter().map(|process| process.id).chain([std::process::id()]).collect();
    while let Some(parent) = parents.pop() {
        for child in others.extract_if(.., |process| process.parent == parent) {
            parents.push(child.id);
            found.push(child);
        }
    }
    found
}
