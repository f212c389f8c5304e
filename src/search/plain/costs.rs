//! Cells that cost 0 to 9 to enter. A cell costs the same from every side, so the first
//! neighbour to see it is its best. It then waits until its cost is paid, in a ring of
//! lists by time, before it joins the front.

use super::bfs::Bfs;
use super::front;

/// One more than the highest cost.
const RING: usize = 10;

#[derive(Default)]
pub struct Costs {
    waiting: [Vec<u32>; RING],
}

impl Costs {
    /// The cheapest goal, and the cost of the way there if that is at most `limit`.
    #[inline]
    pub fn search(
        &mut self,
        bfs: &mut Bfs,
        cost: impl Fn(usize) -> usize,
        moves: &[isize],
        is_goal: impl Fn(usize) -> bool,
        limit: i64,
    ) -> Option<(usize, i64)> {
        self.waiting.iter_mut().for_each(Vec::clear);
        let mut now = 0;
        while now as i64 <= limit {
            if let Some(goal) = front::cells(bfs).find(|&cell| is_goal(cell)) {
                return Some((goal, now as i64));
            }
            bfs.advance(moves);
            for cell in bfs.queue.drain(bfs.head..) {
                self.waiting[(now + cost(cell as usize)) % RING].push(cell);
            }
            now = (now..now + RING).find(|time| !self.waiting[time % RING].is_empty())?;
            bfs.queue.append(&mut self.waiting[now % RING]);
        }
        None
    }
}
