//! The squares that a format has symbols for.

use rescue::{End, Format, Meaning, Place, Square};

pub const ENDS: [End; 2] = [End::Start, End::Goal];

pub struct Palette {
    /// Every kind of ordinary ground, the cheapest first.
    pub grounds: Vec<Square>,
    /// What stands for a wall. In a format without walls, that is the most expensive ground.
    pub wall: Square,
    /// What the start's cell holds, and the goal's, unless the format has no such end.
    pub ends: [Option<Square>; 2],
    /// The symbols that no family and no other pass has a place for: keys, doors, portals, and each symbol
    /// after the first for its square.
    pub extras: Vec<Meaning>,
}

impl Palette {
    pub fn of(format: &Format) -> Palette {
        let entries = format.legend().entries();
        let plain = entries.iter().filter(|entry| entry.1.end().is_none()).map(|entry| entry.1.square());
        let mut grounds: Vec<Square> = plain.filter(|square| matches!(square, Square::Open(_))).collect();
        let first_open = grounds[0];
        grounds.sort_by_key(|ground| ground.cost());
        grounds.dedup();
        let ends = ENDS.map(|end| {
            let shown = entries.iter().find(|entry| Some(entry.0) == format.place(end).symbol());
            (format.place(end) != Place::Nowhere).then(|| shown.map_or(first_open, |entry| entry.1.square()))
        });
        let wall = if has_walls(format) { Square::Wall } else { grounds[grounds.len() - 1] };
        let meanings = format.generated_symbols().map(|entry| entry.1).filter(|_| format.layout().has_map());
        let extras = meanings.filter(|&meaning| {
            let is_synonym = meaning.end().is_none() && meaning != meaning.square().into();
            is_synonym || lies_on_ground(meaning)
        });
        Palette { grounds, wall, ends, extras: extras.collect() }
    }

    pub fn cheapest(&self) -> Square {
        self.grounds[0]
    }

    pub fn costliest(&self) -> Square {
        self.grounds[self.grounds.len() - 1]
    }

    /// Whether a family's walls look different from its open cells.
    pub fn shows_shapes(&self) -> bool {
        self.wall != self.cheapest()
    }
}

/// Whether this symbol may replace any ground. Other extra symbols replace only the first symbol for their
/// square.
pub fn lies_on_ground(meaning: Meaning) -> bool {
    matches!(meaning.square(), Square::Key(_) | Square::Door(_) | Square::Portal(_))
}

/// Whether a map may have no symbol of this end at all, as `--count 1=0..` allows.
pub fn is_optional(format: &Format, end: End) -> bool {
    let Place::Marked(symbol) = format.place(end) else { return false };
    format
        .bounds()
        .counts()
        .iter()
        .any(|count| count.symbols().contains(&symbol) && count.allowed().contains(&0))
}

pub fn has_walls(format: &Format) -> bool {
    format.layout().has_map() && format.legend().symbol_of(Square::Wall).is_some()
}
