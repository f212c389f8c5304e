//! Defeats one visited array for all counts of breaks: any wall of a snake is a tempting short cut, but
//! every break is needed at the goal.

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
