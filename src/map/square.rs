//! What one cell of a map holds.

/// The most that entering a cell may cost.
pub const MAX_COST: u8 = 9;

/// What a cell holds. All but a wall are open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Square {
    /// Closed, but to a walker with a break to spend.
    Wall,
    /// Ground that costs this much to enter, from 0 to [`MAX_COST`].
    Open(u8),
    /// One of any number of starts.
    Start,
    /// One of any number of goals, and what it costs to enter.
    Goal(u8),
    /// Burns at time 0.
    Fire,
    /// Leads to the same cell of the other layer.
    Lift,
}

/// A set of cells that a grid keeps beside the open ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Start,
    Goal,
    Fire,
    Lift,
    /// Any cost but 1.
    Cost(u8),
    /// Written with a further symbol for its square: 1 for the second that the format lists, and so on.
    Synonym(u8),
}

impl Square {
    /// Ordinary ground, which takes one step to enter.
    pub const OPEN: Square = Square::Open(1);

    /// What entering it costs.
    #[inline]
    pub fn cost(self) -> u8 {
        match self {
            Square::Open(cost) | Square::Goal(cost) => cost,
            _ => 1,
        }
    }

    #[inline]
    pub(crate) fn has(self, mark: Mark) -> bool {
        match (self, mark) {
            (Square::Start, Mark::Start) | (Square::Goal(_), Mark::Goal) => true,
            (Square::Fire, Mark::Fire) | (Square::Lift, Mark::Lift) => true,
            (_, Mark::Cost(cost)) => cost != 1 && cost == self.cost(),
            _ => false,
        }
    }

    pub(crate) fn marks(self) -> impl Iterator<Item = Mark> {
        let all = [Mark::Start, Mark::Goal, Mark::Fire, Mark::Lift, Mark::Cost(self.cost())];
        IntoIterator::into_iter(all).filter(move |&mark| self.has(mark))
    }

    /// This open square, once it is known to have `mark` too.
    #[inline]
    pub(crate) fn with(self, mark: Mark) -> Square {
        match (self, mark) {
            (Square::Goal(_), Mark::Cost(cost)) => Square::Goal(cost),
            (_, Mark::Cost(cost)) => Square::Open(cost),
            (_, Mark::Goal) => Square::Goal(self.cost()),
            (_, Mark::Start) => Square::Start,
            (_, Mark::Fire) => Square::Fire,
            (_, Mark::Lift) => Square::Lift,
            (_, Mark::Synonym(_)) => self,
        }
    }
}
