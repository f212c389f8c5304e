//! A judge's problem: how its input is laid out, its rules, what it asks and how that is worded.
//!
//! ```text
//! args -> settings -> conflicts -> Format { layout, legend, ends, rules, wording, bounds }
//!            ^ presets
//! ```

pub mod args;
pub mod bounds;
mod conflicts;
pub mod count;
pub mod ends;
pub mod format;
pub mod layout;
pub mod presets;
pub mod settings;
pub mod source;
mod values;
pub mod word;
pub mod wording;
