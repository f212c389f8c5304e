//! Edits a case that is in memory. The edits leave the ends and a promised border alone, and use only squares
//! that the format has symbols for.

use crate::Rng;
use crate::palette::Palette;
use crate::size::{Size, margin};
use rescue::{Case, Cell, DEFAULT_ORDER, End, Format, Goals, Grid, Meaning, Query, Rules, Solver, Square};

pub struct Editor<'a> {
    pub case: Case,
    pub format: &'a Format,
    pub palette: &'a Palette,
    pub rng: &'a mut Rng,
    pub solver: &'a mut Solver,
}

impl Editor<'_> {
    pub fn size(&self) -> Size {
        Size::of(&self.case.grid)
    }

    /// The first and the last cell inside the border.
    pub fn corners(&self) -> [Cell; 2] {
        let (margin, last) = (margin(self.format), self.case.grid.last_cell());
        [Cell::new(margin, margin), Cell { row: last.row - margin, col: last.col - margin, ..last }]
    }

    pub fn random_cell(&mut self) -> Cell {
        self.size().random_cell(margin(self.format), self.rng)
    }

    /// Whether `cell` can be changed.
    pub fn is_free(&self, cell: Cell) -> bool {
        let mut ends = [self.case.start, self.case.goal].into_iter().zip(self.palette.ends);
        self.size().surrounds(cell, margin(self.format))
            && !ends.any(|(end, held)| end == cell && held.is_some())
    }

    /// Does nothing unless `cell` is free.
    pub fn put(&mut self, cell: Cell, square: impl Into<Meaning>) {
        let meaning = square.into();
        if self.is_free(cell) {
            let is_wall = meaning == Square::Wall.into();
            self.case.grid.set_square(cell, if is_wall { self.palette.wall.into() } else { meaning });
        }
    }

    /// Puts `square` on each cell that one move leads to from `cell`.
    pub fn put_around(&mut self, cell: Cell, square: Square) {
        self.case.query().moves().for_each(|towards| self.put(cell.step(towards), square));
    }

    /// Sets every free cell to the square that `paint` returns for the cell and its current square.
    pub fn repaint(&mut self, mut paint: impl FnMut(&mut Rng, Cell, Square) -> Square) {
        for cell in self.case.grid.cells() {
            let before = self.case.grid.square(cell);
            let after = paint(self.rng, cell, before);
            if after != before || after == Square::Wall {
                self.put(cell, after);
            }
        }
    }

    pub fn replace(&mut self, old: Square, new: Square) {
        self.repaint(|_, _, square| if square == old { new } else { square });
    }

    /// Moves an end, unless the format fixes its cell or `to` is not free. Returns whether it is now at `to`.
    pub fn move_end(&mut self, end: End, to: Cell) -> bool {
        let index = usize::from(end == End::Goal);
        let from = [self.case.start, self.case.goal][index];
        let is_pinned = self.size().pins(self.format)[index].is_some();
        let Some(square) = self.palette.ends[index].filter(|_| !is_pinned && self.is_free(to)) else {
            return from == to;
        };
        self.case.grid.set_square(to, square);
        *[&mut self.case.start, &mut self.case.goal][index] = to;
        self.put(from, self.palette.cheapest());
        true
    }

    /// Moves both ends, as far as they can be moved.
    pub fn move_ends(&mut self, start: Cell, goal: Cell) {
        // Either may stand where the other is to go.
        self.move_end(End::Goal, goal);
        self.move_end(End::Start, start);
        self.move_end(End::Goal, goal);
    }

    /// The case's rules, with `Goals::All` replaced by the case's one `goal`.
    pub fn route_rules(&self) -> Rules {
        let rules = self.case.rules;
        if rules.goals() == Goals::All { rules.with_goals(Goals::One) } else { rules }
    }

    /// The cells and the cost of a best route, whatever the limit.
    pub fn route(&mut self) -> Option<(Vec<Cell>, usize)> {
        let query = self.case.query().unlimited().under(self.route_rules());
        self.solver.route(query, DEFAULT_ORDER).map(|route| (route.cells().collect(), route.steps()))
    }

    /// A query from `from` to `to` on `grid`, with the case's moves and none of its other rules.
    pub fn bare_query<'g>(&self, grid: &'g Grid, from: Cell, to: Cell) -> Query<'g> {
        Query::new(grid, from, to).under(Rules::default().with_moves(self.case.rules.moves()))
    }
}
