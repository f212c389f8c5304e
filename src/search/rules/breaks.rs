//! A step onto a wall uses up a break. The breaks used are part of the state, since a longer
//! way to a cell is worth keeping if it saves one.

use super::Step;

/// A best route never uses 65,535 breaks, so the count may stop there.
pub fn apply(map: &[u8], step: Step, is_open: impl Fn(u8) -> bool, allowed: i64) -> Option<Step> {
    let breaks = step.breaks.saturating_add(u16::from(!is_open(map[step.cell as usize])));
    Some(Step { breaks, ..step }).filter(|_| i64::from(breaks) <= allowed)
}
