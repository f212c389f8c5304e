//! Help, and advice on a mistaken name.

use std::process::Command;

/// Its stdout and stderr together.
fn reply_to(call: &str) -> String {
    let output = Command::new(env!("CARGO_BIN_EXE_rescue-gen")).args(call.split(' ')).output().unwrap();
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

#[test]
fn help_and_advice_are_given_as_rescue_gives_them() {
    let calls = [
        ("help", "`rescue-gen help formats`"),
        ("help suite", "Usage: rescue-gen suite"),
        ("help formats", "--framing"),
        ("sprial", "no family is called 'sprial'; did you mean 'spiral'?"),
        ("stres a.cpp", "no command is called 'stres'; did you mean 'stress'?"),
        ("check a.in a.out", "'check' is a command of rescue: run `rescue check`"),
    ];
    for (call, due) in calls {
        let reply = reply_to(call);
        assert!(reply.contains(due), "{call}: {reply}");
    }
}

#[test]
fn advice_knows_every_command_that_help_lists() {
    let help = reply_to("--help");
    let usage = help.lines().skip_while(|&line| line != "Usage:").take_while(|line| !line.is_empty());
    let names = usage.filter_map(|line| line.strip_prefix("  rescue-gen ")?.split(' ').next());
    let commands: Vec<&str> = names.filter(|name| name.starts_with(char::is_lowercase)).collect();
    assert!(commands.contains(&"stress"), "{help}");
    for command in commands {
        let reply = reply_to(&format!("--seed 1 {command}"));
        assert!(reply.contains(&format!("put '{command}' before the flags")), "{reply}");
    }
}
