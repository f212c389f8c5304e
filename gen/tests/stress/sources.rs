//! A source file as the program.

use crate::common::*;
use crate::hunt::*;

// Each of these exits with code 7 if it is built and run as on a judge.
const C: &str = "#include <math.h>
#include <stdio.h>
int main(int n, char** words) { return getchar() ? cbrt(343 * n * ONLINE_JUDGE) + .5 : 0; }";
const CPP: &str = "#ifdef ONLINE_JUDGE\nint main() { return 7; }\n#endif";
const RUST: &str = r#"#[cfg(ONLINE_JUDGE)]
fn main() {
    assert!(option_env!("ONLINE_JUDGE").is_some() && std::fs::File::open("input.txt").is_err());
    std::process::exit(i32::try_from(7u64).unwrap())
}"#;
const PYTHON: &str = "import os, queue, beside
queue.Queue()
if __name__ == '__main__' and 'ONLINE_JUDGE' in os.environ and not os.path.exists('input.txt'):
    raise SystemExit(beside.SEVEN)";
const JAVA: &str = r#"package course; class Helper { public class Inner {} }
public class Main {
    public static void main(String[] words) { System.exit(System.getProperty("ONLINE_JUDGE") == null ? 0 : 7); }
}"#;
const JAVASCRIPT: &str = "const dive = levels => levels && 1 + dive(levels - 1);
if (dive(100000) && process.env.ONLINE_JUDGE && !require('fs').existsSync('input.txt')) process.exit(7);";

/// Prints nothing from 100,000 calls deep, after making more garbage than the memory limit would hold.
const DEEP_JAVA: &str = "class Deep {
    static byte[] garbage;
    static int dive(int levels) { return levels == 0 ? 0 : 1 + dive(levels - 1); }
    public static void main(String[] words) {
        for (int round = 0; round < 300; round++) garbage = new byte[1 << 20];
        System.out.println(dive(100000) > 0 ? \"\" : \"wrong\");
    }
}";

fn is_built_elsewhere(file: &str, source: &str) -> Hunt {
    let files = [(file, source), ("input.txt", ""), ("beside.py", "SEVEN = 7")];
    let hunt = stress_among(&format!("source-{file}"), &files, &format!("--budget 0.001 '{file}'"));
    hunt.expect(1, &["crash: exit code 7"]);
    assert!(!hunt.report.contains("build:"), "{}", hunt.report);
    assert_eq!(names_in(&hunt.folder).len(), files.len() + ["failures", "scratch"].len());
    assert_eq!(names_in(&hunt.folder.join("scratch")), [""; 0]);
    hunt
}

#[test]
fn rust_is_built_and_the_repeat_line_builds_it_anew() {
    let hunt = is_built_elsewhere("1 $a.rs", RUST);
    std::fs::write(hunt.folder.join("1 $a.rs"), RUST.replace("7u64", "8u64")).unwrap();
    hunt.repeat().expect(1, &["crash: exit code 8"]);
}

#[test]
#[ignore = "needs gcc"]
fn c_is_built() {
    is_built_elsewhere("a $b.c", C);
}

#[test]
#[ignore = "needs g++"]
fn cpp_is_built() {
    is_built_elsewhere("@a.cpp", CPP);
}

#[test]
#[ignore = "needs javac"]
fn java_is_built_whatever_its_file_is_called() {
    is_built_elsewhere("solution.java", JAVA);
}

#[test]
#[ignore = "needs python3"]
fn python_imports_a_file_beside_it_and_hides_none_of_its_own() {
    is_built_elsewhere("queue.py", PYTHON).expect(1, &["Python gets 8.25 s"]);
}

#[test]
#[ignore = "needs node"]
fn javascript_may_recurse_as_deep_as_the_others() {
    is_built_elsewhere("a $b.js", JAVASCRIPT).expect(1, &["JavaScript gets 4.25 s"]);
}

#[test]
fn a_command_has_online_judge_in_its_environment() {
    run_once("", "environment", "", &["sh", "-c", r#"[ "$ONLINE_JUDGE" ] && exec "$0""#, &SOLUTION])
        .expect(0, &["passed"]);
}

#[test]
fn what_is_not_one_source_is_refused() {
    let refusal = |words| stress_among("no-source", &[("a.py", ""), ("input.txt", "")], words);
    refusal("input.txt")
        .expect(2, &["is not a .c, .cpp, .rs, .java, .py, .go or .js file; name any other program after --"]);
    refusal("python3 a.py").expect(2, &["'python3' is not", "after --"]);
    refusal("a.py b.py").expect(2, &["unexpected argument 'b.py'"]);
    refusal("-- a.py").expect(2, &["cannot start a.py", "name it without --"]);
    refusal("b.cpp").expect(2, &["cannot read b.cpp"]);
}

#[test]
fn a_source_that_cannot_be_built_is_no_finding() {
    let files = [("a.rs", "fn main() { nonsense\x1b }")];
    let hunt = stress_among("bad-source", &files, "a.rs");
    hunt.expect(
        2,
        &["a.rs does not compile", "build: rustc -O", "nonsense", "yourself and name it after --"],
    );
    assert!(!hunt.report.contains('\x1b') && names_in(&hunt.folder.join("scratch")).is_empty());
    stress_among("bad-source", &files, "--reference a.rs -- false").expect(2, &["a.rs does not compile"]);
    Hunt::of(shell(&hunt.folder, "PATH=/nowhere; \"$0\" stress a.rs"), hunt.folder)
        .expect(2, &["rustc is not installed"]);
}

#[test]
#[ignore = "needs python3"]
fn a_syntax_error_names_the_users_file() {
    stress_among("bad-python", &[("a.py", "if")], "a.py")
        .expect(2, &["File \"a.py\", line 1", "SyntaxError"]);
}

#[test]
#[ignore = "needs javac"]
fn java_is_not_blamed_for_its_stack_or_its_garbage() {
    let files = [("a.java", DEEP_JAVA), ("one.in", "1\n1 2 1\nSP\n")];
    let words = "--input one.in --time-limit 60 --memory-limit 64 --reference echo a.java";
    stress_among("deep-java", &files, words).expect(0, &["passed"]);
}
