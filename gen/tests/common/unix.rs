//! Shells, signals and waiting.

use std::ffi::c_int;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

pub const SIGHUP: c_int = 1;
pub const SIGINT: c_int = 2;
pub const SIGQUIT: c_int = 3;
pub const SIGKILL: c_int = 9;
pub const SIGTERM: c_int = 15;

unsafe extern "C" {
    safe fn kill(process: c_int, signal: c_int) -> c_int;
    fn signal(signal: c_int, action: usize) -> usize;
}

/// Runs `script` in `folder` with the command as `$0`, and heeds signals that the tests may ignore.
pub fn shell(folder: &Path, script: &str) -> Command {
    const SIG_DFL: usize = 0;
    let mut shell = Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_rescue-gen")]).current_dir(folder);
    // SAFETY: `signal` may be called after a fork, and the default action runs none of our code.
    unsafe {
        shell.pre_exec(|| {
            for number in [SIGHUP, SIGINT, SIGQUIT, SIGTERM] {
                signal(number, SIG_DFL);
            }
            Ok(())
        })
    };
    shell
}

pub fn send(signal: c_int, process: u32) {
    assert_eq!(kill(process as c_int, signal), 0);
}

pub fn ignores(signal: c_int, process: u32) -> bool {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:")).unwrap();
    u64::from_str_radix(mask.trim(), 16).unwrap() >> (signal - 1) & 1 == 1
}

pub fn wait_until(is_so: impl Fn() -> bool) {
    let began = Instant::now();
    while !is_so() {
        assert!(began.elapsed() < Duration::from_secs(120), "it never happened");
        std::thread::sleep(Duration::from_millis(2));
    }
}
