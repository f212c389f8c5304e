//! A step costs what its cell costs.

use super::Step;

pub fn apply(map: &[u8], step: Step, cost_of: impl Fn(u8) -> u16) -> Option<Step> {
    Some(Step { cost: cost_of(map[step.cell as usize]), ..step })
}
