//! What every edge case provides.

use crate::editor::Editor;
use crate::families::Family;
use rescue::Format;

/// An edit that turns an ordinary case into one that exposes some mistake. If the result would break a bound
/// or a promise, the ordinary case is used instead.
#[derive(Clone, Copy)]
pub struct EdgeCase {
    pub topic: &'static str,
    pub name: &'static str,
    pub suits: fn(&Format) -> bool,
    pub base: Base,
    pub edit: fn(&mut Editor),
}

/// The cases that an edit starts from. They have hard ends.
#[derive(Clone, Copy)]
pub enum Base {
    /// Many small ones, of one family or of any.
    Small(Option<Family>),
    /// One open map of the largest size, for a mistake that costs time or memory.
    Largest,
}
