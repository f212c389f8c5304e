//! Each quarter turn adds to a step's cost. The way that the walker faces is part of the state,
//! since it decides what the next step costs.

use super::Step;

/// The first four moves are down, right, up and left. Any other step keeps the facing.
const FLAT_MOVES: u8 = 4;
/// The quarter turns, by the new move's index minus the old one's.
const QUARTER_TURNS: [u16; 4] = [0, 1, 2, 1];

pub fn apply(step: Step, turn_cost: u16) -> Option<Step> {
    let facing = if step.way < FLAT_MOVES { step.way } else { step.facing };
    let turns = QUARTER_TURNS[usize::from((facing + FLAT_MOVES - step.facing) % FLAT_MOVES)];
    Some(Step { facing, cost: step.cost + turns * turn_cost, ..step })
}
