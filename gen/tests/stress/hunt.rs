//! Builds the test programs, runs a hunt on one, and reads what came of it.

use crate::common::*;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{LazyLock, Mutex};

pub const PROGRAMS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs");

pub static SOLUTION: LazyLock<String> = LazyLock::new(|| {
    let program = format!("{}/solution", env!("CARGO_TARGET_TMPDIR"));
    let source = format!("{PROGRAMS}/solution.rs");
    assert!(
        Command::new("rustc")
            .args(["-O", "--edition=2021", &source, "-o", &program])
            .status()
            .unwrap()
            .success()
    );
    program
});

pub struct Hunt {
    pub code: Option<i32>,
    pub report: String,
    pub folder: PathBuf,
}

/// `setting` is a shell command that comes first.
pub fn stress_command(folder: &Path, setting: &str, flags: &str, program: &[&str]) -> Command {
    fs::create_dir_all(folder).unwrap();
    let usual = "--seed 1 --answer moves --max-side 40 --time-limit 60 --budget 120";
    let mut command = shell(folder, &format!("{setting}\nexec \"$0\" stress {usual} {flags} -- \"$@\""));
    command.args(program);
    command
}

pub fn stress_after(setting: &str, name: &str, flags: &str, program: &[&str]) -> Hunt {
    let folder = fresh_folder(name);
    Hunt::of(stress_command(&folder, setting, flags, program), folder)
}

pub fn stress(name: &str, flags: &str, program: &[&str]) -> Hunt {
    stress_after("", name, flags, program)
}

/// One run on one small map, after the shell command `setting`.
pub fn run_once(setting: &str, name: &str, flags: &str, program: &[&str]) -> Hunt {
    let setting = format!("printf '1\\n1 2 1\\nSP\\n' > one.in; {setting}");
    stress_after(&setting, name, &format!("--input one.in {flags}"), program)
}

/// A fresh folder that holds these files, and an empty one for `TMPDIR`.
pub fn folder_with(name: &str, files: &[(&str, &str)]) -> PathBuf {
    let folder = fresh_folder(name);
    fs::create_dir_all(folder.join("scratch")).unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.join(name), text).unwrap());
    folder
}

/// A hunt with one job, and no format flags but those among `words`, which are for a shell.
pub fn stress_in(folder: &Path, words: &str) -> Command {
    shell(
        folder,
        &format!("export TMPDIR=scratch; exec \"$0\" stress --seed 1 --jobs 1 --budget 120 {words}"),
    )
}

pub fn stress_among(name: &str, files: &[(&str, &str)], words: &str) -> Hunt {
    let folder = folder_with(name, files);
    Hunt::of(stress_in(&folder, words), folder)
}

/// The built solution to a topic. Its argument names a mistake.
pub fn solution(topic: &str) -> String {
    static BUILT: Mutex<Vec<String>> = Mutex::new(Vec::new());
    let (program, mut built) = (format!("{}/{topic}", env!("CARGO_TARGET_TMPDIR")), BUILT.lock().unwrap());
    if !built.contains(&program) {
        let source = format!("{PROGRAMS}/{topic}.cpp");
        assert!(
            Command::new("g++")
                .args(["-O1", "-std=c++17", &source, "-o", &program])
                .status()
                .unwrap()
                .success()
        );
        built.push(program.clone());
    }
    program
}

impl Hunt {
    pub fn of(mut command: Command, folder: PathBuf) -> Hunt {
        let output = command.output().unwrap();
        Hunt {
            code: output.status.code(),
            report: [text(&output.stdout), text(&output.stderr)].concat(),
            folder,
        }
    }

    #[track_caller]
    pub fn expect(&self, code: i32, parts: &[&str]) {
        assert!(
            self.code == Some(code) && parts.iter().all(|part| self.report.contains(part)),
            "{}",
            self.report
        );
        assert!(self.report.lines().count() <= 45, "{}", self.report);
    }

    pub fn saved(&self, name: &str) -> String {
        fs::read_to_string(self.folder.join("failures").join(name)).unwrap()
    }

    /// The rest of the report's line that starts so.
    pub fn line(&self, start: &str) -> Option<&str> {
        self.report.lines().find_map(|line| line.strip_prefix(start))
    }

    /// Runs the report's `repeat:` line.
    pub fn repeat(&self) -> Hunt {
        let script = format!("mkdir -p scratch; TMPDIR=scratch {}", self.line("repeat: ").unwrap());
        Hunt::of(shell(&self.folder, &script), self.folder.clone())
    }

    /// Whether any process still works in this hunt's folder.
    pub fn has_survivors(&self) -> bool {
        let mut folders = fs::read_dir("/proc")
            .unwrap()
            .filter_map(|entry| entry.ok()?.path().join("cwd").read_link().ok());
        folders.any(|folder| folder == self.folder.canonicalize().unwrap())
    }
}
