//! The shell command that shows a saved failure again.

use super::run::Verdict;
use super::setup::Setup;
use super::shell::word;
use rescue::cli::{Args, FORMAT_FLAGS, SWITCHES};

/// Makes the folder `$d`, which goes when the subshell ends.
const MAKE_FOLDER: &str = r#"d=$(mktemp -d) && trap 'rm -r "$d"' EXIT"#;

/// `input` and `answer` are the saved files, as shell words.
pub fn command(setup: &Setup, args: &Args, verdict: Verdict, [input, answer]: &[String; 2]) -> String {
    let program = format!("{}; {}", setup.stack.ulimit(), setup.program.run_command());
    // The checker sees only the output, which a crashed or slow program may well have got right.
    let trial = match verdict {
        Verdict::Crash => format!("({program}) < {input} > /dev/null; echo \"exit code $?\""),
        Verdict::TimeLimit => format!("({program} > /dev/null; times) < {input}"),
        _ if setup.reference.is_some() => format!("({program}) < {input} | diff -b {answer} -"),
        _ => format!("({program}) < {input} | rescue check {}{input} -", format_flags(args)),
    };
    match setup.program.build_command() {
        Some(build) => format!("({MAKE_FOLDER} && {build} && {trial})"),
        None => trial,
    }
}

/// Each is followed by a blank.
fn format_flags(args: &Args) -> String {
    let flags = args.flags.iter().filter(|flag| FORMAT_FLAGS.contains(&flag.0));
    flags
        .map(
            |(name, value)| {
                if SWITCHES.contains(name) { format!("{name} ") } else { format!("{name} {} ", word(value)) }
            },
        )
        .collect()
}
