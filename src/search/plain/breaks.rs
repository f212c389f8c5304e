//! Breadth-first search for a walker who may step onto a few walls. A later visit to a cell
//! is worth making only with more breaks left than every earlier one had, so a cell is
//! queued at most once for each count.

/// More breaks than any best route can use.
const PLENTY: i64 = 1 << 30;

#[derive(Clone, Copy)]
struct Visit {
    cell: u32,
    breaks_left: u32,
    /// The visit before this one, and the index of the move from there.
    from: Option<(u32, u8)>,
}

#[derive(Default)]
pub struct Breaks {
    queue: Vec<Visit>,
    /// By cell, the fewest breaks that a new visit must have left.
    wanted: Vec<u32>,
}

impl Breaks {
    /// Begins a search in the memory of the last one.
    pub fn reset(&mut self, map: &[u8]) {
        self.queue.clear();
        self.wanted.clear();
        self.wanted.resize(map.len(), 0);
    }

    pub fn start_at(&mut self, cell: usize, breaks: i64) {
        self.enter(cell, breaks.min(PLENTY) as u32, None);
    }

    fn enter(&mut self, cell: usize, breaks_left: u32, from: Option<(u32, u8)>) {
        if breaks_left >= self.wanted[cell] {
            self.wanted[cell] = breaks_left + 1;
            self.queue.push(Visit { cell: cell as u32, breaks_left, from });
        }
    }

    /// The first visit to an open goal within `limit` steps, and its distance. `toll` gives
    /// the breaks that entering a cell takes, or `None` in the margin.
    #[inline]
    pub fn search(
        &mut self,
        toll: impl Fn(usize) -> Option<u32>,
        moves: &[isize],
        is_goal: impl Fn(usize) -> bool,
        limit: i64,
    ) -> Option<(usize, i64)> {
        let (mut head, mut steps) = (0, 0);
        while head < self.queue.len() && steps <= limit {
            let end = self.queue.len();
            for visit in head..end {
                let Visit { cell, breaks_left, .. } = self.queue[visit];
                if is_goal(cell as usize) && toll(cell as usize) == Some(0) {
                    return Some((visit, steps));
                }
                for (how, offset) in moves.iter().enumerate() {
                    let next = (cell as isize + offset) as usize;
                    if let Some(left) = toll(next).and_then(|due| breaks_left.checked_sub(due)) {
                        self.enter(next, left, Some((visit as u32, how as u8)));
                    }
                }
            }
            head = end;
            steps += 1;
        }
        None
    }

    /// Sets `route` to the indices of the moves that lead to `visit`, and gives its start.
    pub fn trace(&self, mut visit: usize, route: &mut Vec<u8>) -> usize {
        route.clear();
        while let Some((before, how)) = self.queue[visit].from {
            route.push(how);
            visit = before as usize;
        }
        route.reverse();
        self.queue[visit].cell as usize
    }
}
