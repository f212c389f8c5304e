//! What one cell of a map holds.

/// The most that entering a cell may cost.
pub const MAX_COST: u8 = 9;
/// The most kinds of key.
pub const MAX_KEYS: u8 = 10;
/// The most kinds of portal, which is more than there are symbols.
pub const MAX_PORTALS: u8 = 128;

/// What a cell holds. All but a wall are open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Square {
    /// Closed, unless the walker has a break left.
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
    /// A key of this kind, counted from 0.
    Key(u8),
    /// A door, which needs the key of this kind.
    Door(u8),
    /// Leads to every other portal of this kind, counted from 0.
    Portal(u8),
}

/// A set of cells that a grid keeps beside the open ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Start,
    Goal,
    Fire,
    Lift,
    Key(u8),
    Door(u8),
    Portal(u8),
    /// Any cost but 1.
    Cost(u8),
    /// Written with a further symbol for its square: 1 for the second that the format lists, and so on.
    Synonym(u8),
}

impl Square {
    /// Ordinary ground, which takes one step to enter.
    pub const OPEN: Square = Square::Open(1);

    /// What entering it costs.
    pub fn cost(self) -> u8 {
        match self {
            Square::Open(cost) | Square::Goal(cost) => cost,
            _ => 1,
        }
    }

    /// Whether its number, if it has one, is within the limits.
    #[inline]
    pub(crate) fn is_valid(self) -> bool {
        match self {
            Square::Key(kind) | Square::Door(kind) => kind < MAX_KEYS,
            Square::Portal(kind) => kind < MAX_PORTALS,
            _ => self.cost() <= MAX_COST,
        }
    }

    /// The mark for what it is, and the mark for its cost.
    #[inline]
    fn possible_marks(self) -> [Option<Mark>; 2] {
        let kind = match self {
            Square::Wall | Square::Open(_) => None,
            Square::Start => Some(Mark::Start),
            Square::Goal(_) => Some(Mark::Goal),
            Square::Fire => Some(Mark::Fire),
            Square::Lift => Some(Mark::Lift),
            Square::Key(kind) => Some(Mark::Key(kind)),
            Square::Door(kind) => Some(Mark::Door(kind)),
            Square::Portal(kind) => Some(Mark::Portal(kind)),
        };
        [kind, (self.cost() != 1).then_some(Mark::Cost(self.cost()))]
    }

    #[inline]
    pub(crate) fn has(self, mark: Mark) -> bool {
        self.possible_marks().contains(&Some(mark))
    }

    pub(crate) fn marks(self) -> impl Iterator<Item = Mark> {
        self.possible_marks().into_iter().flatten()
    }

    /// This open square with `mark` added.
    #[inline]
    pub(crate) fn with(self, mark: Mark) -> Square {
        match (self, mark) {
            (Square::Goal(_), Mark::Cost(cost)) => Square::Goal(cost),
            (_, Mark::Cost(cost)) => Square::Open(cost),
            (_, Mark::Goal) => Square::Goal(self.cost()),
            (_, Mark::Start) => Square::Start,
            (_, Mark::Fire) => Square::Fire,
            (_, Mark::Lift) => Square::Lift,
            (_, Mark::Key(kind)) => Square::Key(kind),
            (_, Mark::Door(kind)) => Square::Door(kind),
            (_, Mark::Portal(kind)) => Square::Portal(kind),
            (_, Mark::Synonym(_)) => self,
        }
    }
}
