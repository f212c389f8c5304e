//! Builds submissions as a judge would, but for the optimiser.

use crate::common::{Ran, rescue, run, scratch};
use crate::problems::Flags;

/// What `rescue bundle` prints.
pub fn bundle(flags: &Flags) -> String {
    let words: Vec<&str> = ["bundle"].into_iter().chain(flags.iter().map(String::as_str)).collect();
    let ran = rescue(&words, "");
    assert_eq!(ran.code, 0, "{flags:?}: {}", ran.stderr);
    ran.stdout
}

fn rustc(args: &[&str], source: &str) -> Ran {
    // Old compilers from conda-forge name a linker that they do not bring along.
    let linker: &[&str] = if cfg!(unix) { &["-C", "linker=cc"] } else { &[] };
    run(std::env::var("RESCUE_RUSTC").unwrap_or("rustc".into()), &[linker, args].concat(), source)
}

/// Those that the compiler knows, oldest first.
pub fn editions() -> Vec<&'static str> {
    let is_known = |edition: &&str| rustc(&["--edition", edition, "--print", "sysroot"], "").code == 0;
    ["2015", "2018", "2021", "2024"].into_iter().filter(is_known).collect()
}

/// Builds `source`, which must draw no warning, and gives the path of the result.
pub fn compile(name: &str, source: &str, options: &[&str]) -> String {
    let (path, program) = (scratch(&format!("{name}.rs")), scratch(name));
    std::fs::write(&path, source).unwrap();
    let ran = rustc(&[&[&path, "--crate-name", "main", "-o", &program], options].concat(), "");
    assert!(ran.code == 0 && ran.stderr.is_empty(), "{path} {options:?}:\n{}", ran.stderr);
    program
}

/// Has `source` checked, but not built, in every edition.
pub fn check_in_every_edition(name: &str, source: &str) {
    in_parallel(&editions(), |edition| {
        compile(&format!("{name}-{edition}"), source, &["--edition", edition, "--emit=metadata"]);
    });
}

/// Short submissions as one program, which builds far sooner than each alone. Its argument is the index of
/// the one to run.
pub fn joined(sources: &[String]) -> String {
    let (mut modules, mut arms) = (String::new(), String::new());
    for (index, source) in sources.iter().enumerate() {
        modules += &format!("mod number_{index} {{\n{source}pub fn run() {{ main().unwrap() }}\n}}\n");
        arms += &format!("\"{index}\" => number_{index}::run(),\n");
    }
    let choice = format!("match &*std::env::args().nth(1).unwrap() {{\n{arms}_ => unreachable!(),\n}}");
    format!("{modules}fn main() {{\n{choice}\n}}\n")
}

pub fn in_parallel<T: Sync>(items: &[T], work: impl Fn(&T) + Sync) {
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    std::thread::scope(|scope| {
        for share in items.chunks(items.len().div_ceil(threads)) {
            scope.spawn(|| share.iter().for_each(&work));
        }
    });
}
