//! A source file as the program.

use crate::common::*;
use crate::hunt::*;
use std::process::{Command, Stdio};

const C: &str =
    "#include <math.h>\nint main(int n, char** words) { return getchar() ? cbrt(343 * n) + .5 : 0; }";
const CPP: &str = "#ifdef ONLINE_JUDGE\nint main() { return 7; }\n#endif";
const RUST: &str = "fn main() { std::process::exit(i32::try_from(7u64).unwrap()) }";
const PYTHON: &str = "import queue\nqueue.Queue()\nraise SystemExit(7)";
const JAVA: &str = "package course; class Helper { public class Inner {} }
public class Main { public static void main(String[] words) { System.exit(7); } }";

/// Prints NO from 100,000 calls deep, after making more garbage than the memory limit would hold.
const DEEP_JAVA: &str = "class Deep {
    static byte[] garbage;
    static int dive(int levels) { return levels == 0 ? 0 : 1 + dive(levels - 1); }
    public static void main(String[] words) {
        for (int round = 0; round < 300; round++) garbage = new byte[1 << 20];
        System.out.println(dive(100000) > 0 ? \"NO\" : \"\");
    }
}";

fn has_java() -> bool {
    Command::new("javac").arg("-version").output().is_ok()
}

fn is_built_and_repeated(file: &str, source: &str, shown: &str) {
    let hunt =
        stress_among(&format!("source-{file}"), &[(file, source)], &format!("--budget 0.001 '{file}'"));
    hunt.expect(1, &[&format!("build:  {shown}"), "crash: exit code 7"]);
    assert_eq!(hunt.repeat(), "exit code 7\n");
    assert_eq!(names_in(&hunt.folder).len(), [file, "failures", "scratch"].len());
    assert_eq!(names_in(&hunt.folder.join("scratch")), [""; 0]);
}

#[test]
fn each_language_is_built_elsewhere_and_its_repeat_line_works() {
    is_built_and_repeated("a $b.c", &format!("#include <stdio.h>\n{C}"), "gcc -O2");
    is_built_and_repeated("@a.cpp", CPP, "g++ -O2");
    is_built_and_repeated("1 a.rs", RUST, "rustc -O");
    is_built_and_repeated("queue.py", PYTHON, "cp queue.py");
    if has_java() {
        is_built_and_repeated("solution.java", JAVA, "cp solution.java \"$d\"/Main.java");
    }
}

#[test]
fn a_source_after_the_dashes_is_built_too_and_finds_none_of_the_users_files() {
    let files =
        [("a.py", "import os\nraise SystemExit(8 if os.path.exists('input.txt') else 7)"), ("input.txt", "")];
    stress_among("dashes", &files, "--budget 0.001 -- a.py")
        .expect(1, &["exit code 7", "Python gets 8.25 s"]);
    stress_among("no-source", &files, "input.txt").expect(2, &["name any other program after --"]);
    stress_among("no-dashes", &files, "python3 a.py").expect(2, &["'python3' is no", "after --"]);
    stress_among("two-sources", &files, "a.py b.py").expect(2, &["unexpected argument 'b.py'"]);
    stress_among("no-file", &[], "b.cpp").expect(2, &["cannot read b.cpp"]);
}

#[test]
fn a_source_that_cannot_be_built_is_no_finding() {
    let hunt = stress_among("bad-c", &[("a.c", "int main() { return nonsense\x1b; }")], "a.c");
    hunt.expect(2, &["a.c does not compile", "nonsense"]);
    assert!(!hunt.report.contains('\x1b') && names_in(&hunt.folder.join("scratch")).is_empty());
    stress_among("bad-python", &[("a.py", "if")], "a.py")
        .expect(2, &["File \"a.py\", line 1", "SyntaxError"]);
    let output = shell(&hunt.folder, "PATH=/nowhere; \"$0\" stress a.c").output().unwrap();
    assert!(
        output.status.code() == Some(2) && text(&output.stderr).contains("gcc is not installed"),
        "{output:?}"
    );
}

#[test]
fn the_build_goes_even_if_stress_is_killed() {
    let sleeper = "import time\nopen('../../started', 'w')\ntime.sleep(600)";
    let folder = folder_with("killed-build", &[("a.py", sleeper)]);
    let scratch = folder.join("scratch");
    let mut child = stress_in(&folder, "a.py").stdout(Stdio::null()).spawn().unwrap();
    wait_until(|| folder.join("started").exists());
    assert_eq!(names_in(&scratch).len(), 1);
    send(SIGKILL, child.id());
    child.wait().unwrap();
    wait_until(|| names_in(&scratch).is_empty());
}

#[test]
fn java_is_not_blamed_for_its_stack_or_its_garbage() {
    if has_java() {
        let files = [("a.java", DEEP_JAVA), ("no.py", "print('NO')")];
        let words = "--budget 0.001 --time-limit 60 --memory-limit 64 --reference no.py a.java";
        stress_among("deep-java", &files, words).expect(0, &["no failure found"]);
    }
}
