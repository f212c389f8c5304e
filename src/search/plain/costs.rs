//! Cells that cost 0 to 9 to enter. A cell costs the same from every side, so the
//! first neighbour to see it is its best. It then waits until its cost is paid, in a
//! ring of lists by time, before it joins the front.

use super::bfs::Bfs;

/// One more than the highest cost.
const RING: usize = 10;

#[derive(Default)]
pub struct Costs {
    waiting: [Vec<u32>; RING],
}

impl Costs {
    /// Like `Bfs::search`, with `steps` counting cost.
    pub fn search(
        &mut self,
        bfs: &mut Bfs,
        cost: impl Fn(usize) -> usize,
        moves: &[isize],
        limit: i64,
        is_goal: impl Fn(usize) -> bool,
    ) -> Option<usize> {
        self.waiting.iter_mut().for_each(Vec::clear);
        while bfs.is_within(limit) {
            if let Some(goal) = bfs.front().find(|&cell| is_goal(cell)) {
                return Some(goal);
            }
            let now = bfs.steps;
            bfs.advance(moves);
            for cell in bfs.front() {
                self.waiting[(now + cost(cell)) % RING].push(cell as u32);
            }
            bfs.steps = (now..now + RING).find(|time| !self.waiting[time % RING].is_empty())?;
            let due = &mut self.waiting[bfs.steps % RING];
            bfs.tail = bfs.head + due.len();
            bfs.queue[bfs.head..bfs.tail].copy_from_slice(due);
            due.clear();
        }
        None
    }
}
