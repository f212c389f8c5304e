//! Runs the manual's `console` examples, and compares what they print.
#![cfg(unix)]

use std::path::Path;
use std::process::Command;

/// Each command of `page`, with the output shown below it.
fn examples(page: &str) -> Vec<(String, String)> {
    let mut examples: Vec<(String, String)> = Vec::new();
    let blocks = page.split("```console\n").skip(1).map(|block| block.split("```").next().unwrap());
    for line in blocks.flat_map(|block| block.split_inclusive('\n')) {
        match (line.strip_prefix("$ "), examples.last_mut()) {
            (Some(command), _) => examples.push((command.into(), String::new())),
            (None, Some((command, _))) if command.ends_with("\\\n") => *command += line,
            (None, example) => example.expect("a block begins with a command").1 += line,
        }
    }
    examples
}

#[test]
fn the_examples_print_what_the_manual_shows() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    for page in ["rules", "formats", "checking"] {
        let examples = examples(&std::fs::read_to_string(root.join(format!("docs/{page}.md"))).unwrap());
        assert!(!examples.is_empty());
        for (command, expected) in examples {
            let script = format!("exec 2>&1; rescue() {{ \"$0\" \"$@\"; }}\n{command}");
            let mut shell = Command::new("sh");
            let ran = shell.args(["-c", &script, env!("CARGO_BIN_EXE_rescue")]).current_dir(root).output();
            assert_eq!(String::from_utf8(ran.unwrap().stdout).unwrap(), expected, "{page}.md: {command}");
        }
    }
}

#[test]
fn help_and_the_manual_name_every_flag_and_preset() {
    let manual = [include_str!("../../docs/formats.md"), include_str!("../../docs/rules.md")].concat();
    let help = crate::common::rescue(&["help", "formats"], "").stdout;
    for flag in rescue::cli::FORMAT_FLAGS {
        let names = |text: &str| text.split([' ', '`', ',', '\n']).any(|word| word == *flag);
        assert!(names(&help) && names(&manual), "{flag}");
    }
    assert!(help.lines().all(|line| line.len() <= 100));
    let listed = crate::common::rescue(&["formats"], "").stdout;
    assert_eq!(listed.lines().count(), rescue::PRESETS.len());
    for (line, preset) in listed.lines().zip(rescue::PRESETS) {
        assert!(line.split_whitespace().take(2).eq([preset.name(), preset.topic()]), "{line}");
        assert!(manual.contains(&format!("`{}`", preset.name())), "{}", preset.name());
    }
}
