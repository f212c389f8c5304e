//! Judges a program's output. It solves the cases itself, and replays any route that is printed.
//!
//! ```text
//! checker -> output -> judge -> lists ----------------> tokens -> rewindable
//!    |                  `----> replay -> route_text ----^
//!    `-> printed                  `----> walk, the rules of one step
//! ```

mod ambiguity;
pub mod checker;
mod judge;
mod lists;
mod mismatch;
mod output;
pub mod printed;
pub mod rejection;
mod replay;
mod rewindable;
mod route_text;
mod tokens;
mod walk;
