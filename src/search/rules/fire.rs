//! The walker must reach each cell before the fire does. The fire does not depend on the walker,
//! so one breadth-first search from all the fires at once tells when each cell catches it.

use super::Step;

const NEVER: u32 = !0;

#[derive(Default)]
pub struct Fire {
    /// By cell, when it catches fire.
    pub times: Vec<u32>,
    /// The cells that burn, earliest first.
    pub queue: Vec<u32>,
}

impl Fire {
    /// `queue` must hold the cells that burn at time 0.
    pub fn spread(&mut self, cells: usize, moves: &[isize], can_burn: impl Fn(usize) -> bool) {
        self.times.clear();
        self.times.resize(cells, NEVER);
        for &cell in &self.queue {
            self.times[cell as usize] = 0;
        }
        let mut head = 0;
        while let Some(&cell) = self.queue.get(head) {
            for offset in moves {
                let next = (cell as isize + offset) as usize;
                if self.times[next] == NEVER && can_burn(next) {
                    self.times[next] = self.times[cell as usize] + 1;
                    self.queue.push(next as u32);
                }
            }
            head += 1;
        }
    }

    /// `now` is the total cost before the step.
    pub fn apply(&self, now: i64, step: Step) -> Option<Step> {
        let time = self.times[step.cell as usize];
        Some(step).filter(|_| time == NEVER || now + i64::from(step.cost) < i64::from(time))
    }
}
