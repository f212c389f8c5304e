//! No step lands on a wall, or on the margin around the map.

use super::Step;

pub fn apply(map: &[u8], step: Step, may_enter: impl Fn(u8) -> bool) -> Option<Step> {
    Some(step).filter(|_| may_enter(map[step.cell as usize]))
}
