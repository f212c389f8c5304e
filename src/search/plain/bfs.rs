//! Breadth-first search over a flat map, where a cell is an index and a move is an offset.
//! Each cell joins the queue once, so the queue is one array, nearest cells first.

/// A cell's state is one of these, or else the index of the move that entered it.
pub const START: u8 = 253;
pub const BLOCKED: u8 = 254;
pub const UNSEEN: u8 = 255;

#[derive(Default)]
pub struct Bfs {
    pub state: Vec<u8>,
    pub queue: Vec<u32>,
    /// From here on, the queue holds the frontier: the cells that the last step reached.
    pub head: usize,
}

impl Bfs {
    /// Begins a search in the memory of the last one. The map's margin must not be open.
    pub fn reset(&mut self, map: &[u8], is_open: impl Fn(u8) -> bool) {
        let state = |&symbol| if is_open(symbol) { UNSEEN } else { BLOCKED };
        self.state.clear();
        self.state.extend(map.iter().map(state));
        self.queue.clear();
        self.head = 0;
    }

    /// Queues `cell` if it is open and unseen, and notes how it was entered.
    pub fn enter(&mut self, cell: usize, how: u8) {
        // Pushing and taking back is quicker than a branch that cannot be predicted.
        let (state, length) = (self.state[cell], self.queue.len());
        self.state[cell] = if state == UNSEEN { how } else { state };
        self.queue.push(cell as u32);
        self.queue.truncate(length + usize::from(state == UNSEEN));
    }

    /// Moves the frontier one step on, and returns whether that reached any cell.
    #[inline]
    pub fn advance(&mut self, moves: &[isize]) -> bool {
        let end = self.queue.len();
        for index in self.head..end {
            let cell = self.queue[index] as isize;
            for (how, offset) in moves.iter().enumerate() {
                self.enter((cell + offset) as usize, how as u8);
            }
        }
        self.head = end;
        self.queue.len() > end
    }

    /// The fewest steps from the starts to `goal`, if they are at most `limit`.
    #[inline]
    pub fn distance(&mut self, moves: &[isize], goal: usize, limit: i64) -> Option<i64> {
        let mut steps = 0;
        while self.state[goal] == UNSEEN && steps < limit && self.advance(moves) {
            steps += 1;
        }
        let is_reached = self.state[goal] != UNSEEN && self.state[goal] != BLOCKED;
        if is_reached && steps <= limit { Some(steps) } else { None }
    }
}
