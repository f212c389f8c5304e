//! What `--format` names: a preset, or a file of flags.

use crate::problem::args::{Args, UsageError};
use crate::problem::presets::{PRESETS, Preset};
use crate::problem::settings::FORMAT_FLAGS;
use crate::text::{did_you_mean, printable, quote, shell_words};
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Read};

/// Far more than any set of flags takes.
const MAX_FILE_BYTES: usize = 1 << 16;

pub enum Source {
    Preset(&'static Preset),
    /// Its flags, over the preset that it may name itself.
    File {
        base: Option<&'static Preset>,
        flags: Args,
    },
}

impl Source {
    pub fn named(name: &OsStr) -> Result<Source, UsageError> {
        if !is_path(name) {
            return Preset::named(name).map(Source::Preset);
        }
        Source::read(name)
            .map_err(|why| UsageError::new(format!("--format {}: {why}", printable(name.as_encoded_bytes()))))
    }

    fn read(path: &OsStr) -> Result<Source, Box<dyn std::error::Error>> {
        let text = io::read_to_string(File::open(path)?.take(MAX_FILE_BYTES as u64))?;
        if text.len() == MAX_FILE_BYTES {
            return Err("it is too long for a file of flags".into());
        }
        let flags = parse(text.trim_start_matches('\u{feff}'))?;
        Ok(Source::File { base: flags.get("--format").map(Preset::named).transpose()?, flags })
    }
}

/// A name with a `/` or a `.` is a file's.
fn is_path(name: &OsStr) -> bool {
    name.as_encoded_bytes().iter().any(|&byte| byte == b'.' || std::path::is_separator(byte.into()))
}

/// The file that `--format` names, if it names one.
pub fn flags_file(args: &Args) -> Option<&OsStr> {
    args.get("--format").filter(|name| is_path(name))
}

fn parse(text: &str) -> Result<Args, UsageError> {
    let words = shell_words(text).ok_or_else(|| UsageError::new("a quote is left open"))?;
    flags_alone(words)
}

/// `words` as format flags, with no operand among them.
pub fn flags_alone(words: impl IntoIterator<Item = impl Into<OsString>>) -> Result<Args, UsageError> {
    let mut args = Args::parse(&Vec::from_iter(words.into_iter().map(Into::into)), &[FORMAT_FLAGS])?;
    args.allow_operands(0)?;
    Ok(args)
}

impl Preset {
    pub(crate) fn named(name: &OsStr) -> Result<&'static Preset, UsageError> {
        let unknown = || {
            let advice = did_you_mean(name, PRESETS.iter().map(Preset::name));
            let advice = advice.as_deref().unwrap_or("`rescue formats` lists them");
            format!("no format is called {}; {advice}", quote(name.as_encoded_bytes()))
        };
        PRESETS.iter().find(|preset| name == preset.name()).ok_or_else(|| UsageError::new(unknown()))
    }

    pub(super) fn args(&self) -> Args {
        parse(self.flags()).expect("a preset is made of format flags")
    }
}
