//! What Java needs to be told: the name of the file, the class to start, and its limits.

use super::Memory;
use super::build::Build;
use rescue::cli::{Failure, printable};
use std::ffi::{OsStr, OsString};
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

/// What a judge calls the file and the class.
const USUAL_CLASS: &str = "Main";
/// What a class file that has a `main` holds among its constants: that name, and its type.
const SIGNS_OF_MAIN: [&[u8]; 2] = [b"\x01\x00\x04main", b"([Ljava/lang/String;)V"];
const MAX_STACK_MEGABYTES: u64 = 1024;
const MIN_HEAP_MEGABYTES: u64 = 8;
const MAX_HEAP_MEGABYTES: u64 = 1 << 16;
/// Comments and literals, by how they open and close.
const NOT_CODE: [(&str, &str); 5] =
    [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];

/// For a class in the current folder.
const FLAGS: [&str; 5] = [
    // Other collectors spend CPU time on every core.
    "-XX:+UseSerialGC",
    // A killed run would leave a file behind.
    "-XX:-UsePerfData",
    // Only the end of stderr is kept, and it should hold the exception's name.
    "-XX:MaxJavaStackTraceDepth=6",
    "-cp",
    ".",
];

pub fn file_name(source: &str) -> String {
    format!("{}.java", public_class(source).as_deref().unwrap_or(USUAL_CLASS))
}

pub fn command(build: &Build) -> Result<Vec<OsString>, Failure> {
    let Some(class) = main_class(build.folder, build.compiled.file_stem().unwrap_or_default())? else {
        let source = printable(build.source.as_os_str().as_encoded_bytes());
        return Err(Failure::Other(format!("no class in {source} has a main method")));
    };
    Ok([&["java".into()], &judge_flags(build.memory)[..], &FLAGS.map(OsString::from), &[class.into()]]
        .concat())
}

/// Makes Java collect garbage before it exceeds the memory limit, and gives it the same stack as other
/// programs.
pub fn judge_flags(Memory { heap_bytes, stack_bytes }: Memory) -> [OsString; 3] {
    [
        format!("-Xmx{}m", (heap_bytes >> 20).clamp(MIN_HEAP_MEGABYTES, MAX_HEAP_MEGABYTES)).into(),
        format!("-Xss{}m", (stack_bytes >> 20).clamp(1, MAX_STACK_MEGABYTES)).into(),
        "-DONLINE_JUDGE=true".into(),
    ]
}

/// The class that `javac` wants the file named after.
fn public_class(source: &str) -> Option<String> {
    let outline = outline(source);
    let from_public = outline.split_whitespace().skip_while(|&word| word != "public");
    from_public
        .skip_while(|word| !["class", "interface", "enum", "record"].contains(word))
        .nth(1)
        .map(Into::into)
}

/// The words of `source` that stand outside all braces, comments and literals.
fn outline(source: &str) -> String {
    let (mut outline, mut depth, mut rest) = (String::new(), 0, source);
    while let Some(next) = rest.chars().next() {
        rest = match NOT_CODE.iter().find(|(opening, _)| rest.starts_with(opening)) {
            Some((opening, closing)) => after(&rest[opening.len()..], closing),
            None => &rest[next.len_utf8()..],
        };
        depth += i32::from(next == '{') - i32::from(next == '}');
        let is_in_word = next.is_alphanumeric() || "_$".contains(next);
        outline.push(if depth == 0 && is_in_word { next } else { ' ' });
    }
    outline
}

/// What follows the end of a comment or a literal.
fn after<'a>(text: &'a str, closing: &str) -> &'a str {
    let (mut rest, has_escapes) = (text.chars(), closing.starts_with(['"', '\'']));
    while !rest.as_str().starts_with(closing) {
        match rest.next() {
            Some('\\') if has_escapes => drop(rest.next()),
            Some(_) => {}
            None => return "",
        }
    }
    &rest.as_str()[closing.len()..]
}

/// The full name of a compiled class that has a `main`; `preferred` if that has one.
fn main_class(folder: &Path, preferred: &OsStr) -> io::Result<Option<String>> {
    let mut found = Vec::new();
    let mut folders = vec![folder.to_owned()];
    while let Some(next) = folders.pop() {
        for entry in fs::read_dir(next)? {
            let path = entry?.path();
            if path.is_dir() {
                folders.push(path);
            } else if path.extension() == Some("class".as_ref()) && has_main(&fs::read(&path)?) {
                found.push(path.with_extension(""));
            }
        }
    }
    let name = |path: &PathBuf| Some(path.strip_prefix(folder).ok()?.to_str()?.replace('/', "."));
    Ok(found.iter().min_by_key(|&path| (!path.ends_with(preferred), path)).and_then(name))
}

fn has_main(class: &[u8]) -> bool {
    SIGNS_OF_MAIN.iter().all(|sign| class.windows(sign.len()).any(|bytes| bytes == *sign))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_public_class_at_the_top_names_the_file() {
        let decoys =
            r#"/* public class A */ class B { public class C {} char c = '}'; String s = "\"}"; } // {"#;
        assert_eq!(public_class(decoys), None);
        assert_eq!(public_class(&format!("{decoys}\npublic final class D<T>{{}}")).as_deref(), Some("D"));
    }
}
