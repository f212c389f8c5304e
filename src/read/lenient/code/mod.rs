//! A map pasted from source code: `preamble` finds it, `tokens` parts it, and `lists` finds its rows.
//!
//! Only what is known to leave a map as it is gets passed over. Any other code is a fault.

mod comments;
pub mod lists;
pub mod preamble;
mod strings;
mod tokens;
mod words;
