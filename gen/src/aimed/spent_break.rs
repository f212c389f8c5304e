//! Defeats one visited array for all counts of breaks: any wall of a snake is a tempting short cut, but
//! every break is needed at the goal.

use super::aim::{Aim, Base};
use crate::families::SNAKE;
use crate::rules::seal::{breaks, wall_in_goal};

pub const WORTH_SAVING: Aim = Aim {
    topic: "breaks",
    name: "worth-saving",
    suits: |format| format.rules().breaks().is_some(),
    base: Base::Small(Some(SNAKE)),
    edit: |draft| wall_in_goal(draft, breaks(draft)),
};
