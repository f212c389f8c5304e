//! Lets the breadth-first search cross a straight corridor eight cells at a step.

use super::super::grid::{DEFAULT_ORDER, Move};
use super::planes::Planes;
use super::tile::{across, slide, within};

/// A cell in the queue that has only one way on.
#[derive(Clone, Copy)]
pub struct Run {
    end: usize,
    tile: usize,
    cell: u64,
    heading: Move,
    /// The cell and those ahead of it in its tile.
    ahead: u64,
    /// Its whole row or column of a tile.
    line: u64,
}

impl Run {
    pub fn new(planes: &Planes, end: usize, number: u32) -> Option<Run> {
        let (own, tile, cell) = (&planes.unseen[end], number as usize / 64, 1u64 << (number % 64));
        let is_open = |&towards: &Move| {
            within(cell, towards) & own[tile] | across(cell, towards) & own[planes.tiling.next(tile, towards)]
                != 0
        };
        let ways =
            DEFAULT_ORDER.iter().rev().fold(0u32, |ways, towards| ways * 2 + u32::from(is_open(towards)));
        let heading =
            *DEFAULT_ORDER.get(ways.trailing_zeros() as usize).filter(|_| ways.is_power_of_two())?;
        let ahead = slide(cell, !0, heading);
        Some(Run { end, tile, cell, heading, ahead, line: slide(ahead, !0, heading.reverse()) })
    }

    /// How many tiles it can move on, up to `most`, with no way off and nothing of the other end.
    pub fn measure(self, planes: &mut Planes, most: usize) -> usize {
        let (tiling, [own, other, _], _) = planes.view(self.end);
        let sides = match self.heading {
            Move::Down | Move::Up => [Move::Right, Move::Left],
            _ => [Move::Down, Move::Up],
        };
        let outer = sides[usize::from(across(self.line, sides[0]) == 0)];
        let (outside, aside, step) =
            (across(self.line, outer), tiling.offset(outer), tiling.offset(self.heading));
        let flanks = within(self.line, sides[0]) | within(self.line, sides[1]);
        let (mut tile, mut line) = (self.tile, self.ahead);
        for clear in 0..=most {
            let gaps = own[tile] & flanks | own[tiling.shift(tile, aside)] & outside;
            if gaps | line & !(own[tile] & other[tile]) != 0 {
                return clear.saturating_sub(1);
            }
            (tile, line) = (tiling.shift(tile, step), self.line);
        }
        most
    }

    /// Claims the cells of `tiles` tiles, and gives the number of the next. For a route, the first
    /// gets its `label`. The others get both labels, since a walk has no choice there.
    pub fn take(self, planes: &mut Planes, tiles: usize, label: Option<usize>) -> u32 {
        let (step, mut tile) = (planes.tiling.offset(self.heading), self.tile);
        for passed in 0..=tiles {
            let cells = if passed == 0 {
                self.ahead
            } else if passed < tiles {
                self.line
            } else {
                self.line ^ self.ahead
            };
            planes.unseen[self.end][tile] &= !cells;
            if label.is_some() {
                planes.labels.iter_mut().for_each(|plane| plane[tile] |= cells);
            }
            tile = tile.wrapping_add(step);
        }
        if let Some(label) = label {
            planes.labels[1 - label][self.tile] ^= self.cell;
        }
        tile.wrapping_sub(step) as u32 * 64 + self.cell.trailing_zeros()
    }
}
