//! Judges a program's output. It solves the cases itself, and replays any route that is printed.
//!
//! ```text
//! checker -> output -> judge -> lists ----------------> tokens -> tape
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
mod route_text;
mod tape;
mod tokens;
mod walk;
