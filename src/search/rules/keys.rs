//! A door needs its key, and a key is held for good. The keys held are part of the state, as
//! one bit each, since a cell is worth visiting again with a new one.

use super::Step;

pub struct Keys {
    /// By symbol, the bit of the key that it is, and of the key that it needs.
    gives: [u16; 256],
    needs: [u16; 256],
}

impl Keys {
    /// The first key opens the first door, and so on.
    pub fn new(keys: &[u8], doors: &[u8]) -> Keys {
        let (mut gives, mut needs) = ([0; 256], [0; 256]);
        for (kind, (&key, &door)) in keys.iter().zip(doors).enumerate() {
            gives[usize::from(key)] = 1 << kind;
            needs[usize::from(door)] = 1 << kind;
        }
        Keys { gives, needs }
    }

    pub fn apply(&self, map: &[u8], step: Step) -> Option<Step> {
        let symbol = usize::from(map[step.cell as usize]);
        let is_locked = self.needs[symbol] & !step.keys != 0;
        Some(Step { keys: step.keys | self.gives[symbol], ..step }).filter(|_| !is_locked)
    }
}
