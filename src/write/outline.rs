//! A case without its cells, and whether a format can state it.

use crate::map::cell::Cell;
use crate::map::legend::End;
use crate::map::query::Case;
use crate::map::rules::{Rule, Rules};
use crate::map::square::Square;
use crate::problem::count::cells_written_as;
use crate::problem::ends::Place;
use crate::problem::format::Format;

/// Why a format cannot state a case.
pub type Refusal = &'static str;

pub fn refuse(is_wrong: bool, why: Refusal) -> Result<(), Refusal> {
    if is_wrong { Err(why) } else { Ok(()) }
}

/// A case without its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outline {
    /// The last cell of all, which gives the size.
    pub(super) last: Cell,
    pub(super) start: Cell,
    pub(super) goal: Cell,
    pub(super) limit: i64,
    pub(super) rules: Rules,
}

impl Outline {
    /// The outline of a flat case of the plain problem.
    pub fn new(rows: usize, cols: usize, start: Cell, goal: Cell, limit: i64) -> Outline {
        let last = Cell::new(rows.wrapping_sub(1), cols.wrapping_sub(1));
        Outline { last, start, goal, limit, rules: Rules::default() }
    }

    /// The outline of `case`.
    pub fn of(case: &Case) -> Outline {
        let Case { ref grid, start, goal, limit, rules, .. } = *case;
        Outline { last: grid.last_cell(), start, goal, limit, rules }
    }

    /// This outline with this many layers.
    #[must_use]
    pub fn with_layers(self, layers: usize) -> Outline {
        Outline { last: Cell { layer: layers.wrapping_sub(1), ..self.last }, ..self }
    }

    /// This outline under other rules.
    #[must_use]
    pub fn under(self, rules: Rules) -> Outline {
        Outline { rules, ..self }
    }

    pub(super) fn end(&self, end: End) -> Cell {
        if end == End::Start { self.start } else { self.goal }
    }

    /// Its layers, rows and columns.
    pub(super) fn size(&self) -> [usize; 3] {
        [self.last.layer, self.last.row, self.last.col].map(|last| last.wrapping_add(1))
    }

    /// Fails if this outline, written in `format`, would be read back as a different one.
    pub(super) fn check(&self, format: &Format) -> Result<(), Refusal> {
        let (layout, [layers, rows, cols]) = (format.layout(), self.size());
        let stated = self.rules.breaks().filter(|_| layout.states_breaks());
        let rules = stated.map_or(format.rules(), |breaks| format.rules().with(Rule::Breaks(breaks)));
        refuse(self.size().contains(&0), "the map is empty")?;
        refuse(self.rules != rules, "the format has other rules")?;
        refuse(!rules.fits(layers, rows, cols), "the map is too large")?;
        refuse(layout.is_square() && rows != cols, "the format's maps are square")?;
        refuse(
            layout.fixed_layers().is_some_and(|fixed| fixed != layers),
            "the format has another number of layers",
        )?;
        refuse(
            layout.fixed_limit().is_some_and(|fixed| fixed != self.limit),
            "the format cannot state this limit",
        )?;
        for (end, corner) in [(End::Start, Cell::default()), (End::Goal, self.last)] {
            let (place, cell) = (format.place(end), self.end(end));
            let is_off = cell.layer >= layers || cell.row >= rows || cell.col >= cols;
            refuse(place.is_one_cell() && is_off, "an end is off the map")?;
            refuse(place == Place::Corner && cell != corner, "the format has that end in a corner")?;
            refuse(
                matches!(place, Place::Fixed(fixed) if fixed != cell),
                "the format fixes that end elsewhere",
            )?;
        }
        let are_shown =
            [End::Start, End::Goal].iter().all(|&end| matches!(format.place(end), Place::Symbol(_)));
        refuse(are_shown && self.start == self.goal, "one cell cannot hold both ends' symbols")
    }
}

/// Fails if `case`, written in `format`, would be read back as a different case.
pub fn check_case(format: &Format, case: &Case) -> Result<(), Refusal> {
    let (outline, legend, grid) = (Outline::of(case), format.legend(), &case.grid);
    outline.check(format)?;
    for end in [End::Start, End::Goal] {
        if let Some((_, square)) = legend.symbol_of_end(end) {
            refuse(!grid.is_open(outline.end(end)), END_ON_WALL)?;
            refuse(
                grid.square(outline.end(end)) != square,
                "an end's symbol would change what its cell holds",
            )?;
        }
    }
    let written = match format.layout().has_map() {
        true => legend.entries().iter().map(|entry| cells_written_as(entry.1, legend, case)).sum(),
        false => grid.count(Square::OPEN.into()),
    };
    refuse(written != grid.cell_count(), NO_SYMBOL)
}

pub const END_ON_WALL: Refusal = "an end is on a wall, which its symbol would open";
pub const NO_SYMBOL: Refusal = "the format has no symbol for one of the cells";
