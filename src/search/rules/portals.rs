//! From a portal, a step may jump to any other with the same symbol. The first portal of a kind
//! to be reached offers them all, and a later one could only be slower. So each kind is used
//! once in each state, and the time grows with the number of portals, not its square.

use super::Step;
use super::dijkstra::State;
use std::collections::HashSet;

/// The cells that are searched for portals at a time.
const PART: usize = 64;

#[derive(Default)]
pub struct Portals {
    /// By symbol, the cells that are portals.
    cells: Vec<Vec<u32>>,
    used: HashSet<(u8, usize, u16)>,
}

impl Portals {
    /// Finds the portals of a map.
    pub fn reset(&mut self, map: &[u8], is_portal: impl Fn(u8) -> bool) {
        self.used.clear();
        self.cells.resize(256, Vec::new());
        self.cells.iter_mut().for_each(Vec::clear);
        for (first, part) in (0..).step_by(PART).zip(map.chunks(PART)) {
            // Unlike `any`, `fold` never stops early, so it is vectorised.
            if part.iter().fold(false, |has_any, &symbol| has_any | is_portal(symbol)) {
                for (cell, &symbol) in (first..).zip(part).filter(|&(_, &symbol)| is_portal(symbol)) {
                    self.cells[usize::from(symbol)].push(cell);
                }
            }
        }
    }

    /// The cells that are worth a jump from the state `from`.
    pub fn jumps(&mut self, map: &[u8], from: Step) -> &[u32] {
        let symbol = map[from.cell as usize];
        let twins = &self.cells[usize::from(symbol)];
        let is_first = !twins.is_empty() && self.used.insert((symbol, from.variant(), from.breaks()));
        if is_first { twins } else { &[] }
    }
}
