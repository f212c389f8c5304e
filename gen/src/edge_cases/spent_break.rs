//! Catches a program that has one visited array for all counts of breaks. Each wall of a snake is a short
//! cut, but the walker needs every break at the goal.

use super::edge_case::{Base, EdgeCase};
use crate::families::SNAKE;
use crate::rules::seal::{breaks, wall_in_goal};

pub const WORTH_SAVING: EdgeCase = EdgeCase {
    topic: "breaks",
    name: "worth-saving",
    suits: |format| format.rules().breaks().is_some(),
    base: Base::Small(Some(SNAKE)),
    edit: |editor| wall_in_goal(editor, breaks(editor)),
};
