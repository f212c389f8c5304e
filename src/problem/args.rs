//! Splits a command line into flags and operands.
#![allow(missing_docs, reason = "public only for rescue-gen")]

use crate::text::{did_you_mean, listed, quote};
use std::ffi::{OsStr, OsString};
use std::fmt;
use std::str::FromStr;

/// A command line, or a set of format flags, that cannot be used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UsageError(String);

impl UsageError {
    pub(crate) fn new(why: impl Into<String>) -> UsageError {
        UsageError(why.into())
    }
}

impl fmt::Display for UsageError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

impl std::error::Error for UsageError {}

/// The flags that take no value.
pub const SWITCHES: &[&str] = &[
    "--no-map",
    "--blocked-ends",
    "--strict",
    "--fast",
    "--spaced",
    "--packed",
    "--help",
    "--version",
    "-appes",
    "-APPES",
];

#[derive(Debug, Default)]
pub struct Args {
    pub flags: Vec<(&'static str, OsString)>,
    pub operands: Vec<OsString>,
    /// What follows `--`.
    pub rest: Vec<OsString>,
}

impl Args {
    /// Takes `--flag value` and `--flag=value` for the flags in any of the `known` lists.
    pub fn parse(words: &[OsString], known: &[&[&'static str]]) -> Result<Args, UsageError> {
        let (mut words, mut args) = (words.iter().cloned(), Args::default());
        while let Some(word) = words.next() {
            let text = match word.to_str() {
                Some("--") => break,
                Some("-h") => "--help",
                Some("-V") => "--version",
                Some(text) if text.starts_with('-') && text != "-" => text,
                _ => {
                    args.operands.push(word);
                    continue;
                }
            };
            let (name, attached) =
                text.split_once('=').map_or((text, None), |(name, value)| (name, Some(value)));
            let known = || known.iter().copied().flatten().copied();
            let Some(name) = known().find(|&known| known == name) else {
                let advice = did_you_mean(name.as_ref(), known()).map(|advice| format!("; {advice}"));
                return Err(UsageError(format!(
                    "unknown flag {}{}",
                    quote(name),
                    advice.unwrap_or_default()
                )));
            };
            let value = match (SWITCHES.contains(&name), attached) {
                (true, None) => OsString::new(),
                (true, Some(_)) => return Err(UsageError(format!("{name} takes no value"))),
                (false, Some(value)) => value.into(),
                (false, None) => words.next().ok_or(UsageError(format!("{name} needs a value")))?,
            };
            args.flags.push((name, value));
        }
        args.rest.extend(words);
        Ok(args)
    }

    /// The value last given for `name`.
    pub fn get(&self, name: &str) -> Option<&OsStr> {
        self.flags.iter().rev().find(|flag| flag.0 == name).map(|flag| flag.1.as_os_str())
    }

    pub fn has(&self, name: &str) -> bool {
        self.get(name).is_some()
    }

    /// The value of `name` as `read` understands it; `wanted` says what that takes.
    pub fn read<T>(
        &self,
        name: &str,
        wanted: &str,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, UsageError> {
        let Some(value) = self.get(name) else { return Ok(None) };
        value.to_str().and_then(read).map(Some).ok_or_else(|| bad_value(name, wanted, value))
    }

    pub fn number<T>(&self, name: &str, least: T, most: T) -> Result<Option<T>, UsageError>
    where
        T: FromStr + PartialOrd + fmt::Display,
    {
        let wanted = format!("a number from {least} to {most}");
        self.read(name, &wanted, |text| text.parse().ok().filter(|value| (&least..=&most).contains(&value)))
    }

    /// The value of `name`, which may be any text.
    pub fn text<T>(&self, name: &str, read: impl FnOnce(&str) -> T) -> Result<Option<T>, UsageError> {
        self.read(name, "text", |text| Some(read(text)))
    }

    /// What the value of `name` stands for among `choices`.
    pub fn choice<T: Copy>(&self, name: &str, choices: &[(&str, T)]) -> Result<Option<T>, UsageError> {
        let names: Vec<&str> = choices.iter().map(|choice| choice.0).collect();
        let chosen = |text: &str| choices.iter().find(|choice| choice.0 == text).map(|choice| choice.1);
        self.read(name, &listed(&names, "or"), chosen)
    }

    /// What follows `--` joins the operands, of which `most` are allowed.
    pub fn allow_operands(&mut self, most: usize) -> Result<(), UsageError> {
        self.operands.append(&mut self.rest);
        match self.operands.get(most) {
            Some(extra) => {
                Err(UsageError(format!("unexpected argument {}", quote(extra.as_encoded_bytes()))))
            }
            None => Ok(()),
        }
    }
}

fn bad_value(name: &str, wanted: &str, value: &OsStr) -> UsageError {
    UsageError(format!("{name} takes {wanted}, not {}", quote(value.as_encoded_bytes())))
}
