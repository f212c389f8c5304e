//! Settles whether the ends are connected at all, in no order and a tile at a time.
//!
//! Tiles on the way to the other end go first, so it mostly crosses a connected map in a thin line,
//! and it covers a cut-off region with far fewer visits than rounds of detours would take.

use super::super::grid::Move;
use super::planes::Planes;
use super::tile::{across, around, slide};

#[derive(Default)]
pub struct Flood {
    /// Tiles reached by a move towards the other end, and by one away from it.
    stacks: [Vec<u32>; 2],
}

impl Flood {
    /// The number of cells covered on the way from `end` to the other one, which is more than the
    /// distance. `None` means that there is no route. Overwrites `pending`.
    #[inline(always)]
    pub fn connect(&mut self, planes: &mut Planes, end: usize) -> Option<usize> {
        planes.tiling.clear(&mut planes.pending);
        let ((origin, origin_bit), (target, target_bit)) = (planes.ends[end], planes.ends[1 - end]);
        let (tiling, first, second, wet) = planes.view(0);
        let stride = tiling.stride as u32;
        let (target_band, target_column) = (target as u32 / stride, target as u32 % stride);
        self.stacks.iter_mut().for_each(Vec::clear);
        self.stacks[0].push(origin as u32);
        wet[origin] = origin_bit;
        let mut covered = 1;
        while let Some(number) = self.stacks[0].pop().or_else(|| self.stacks[1].pop()) {
            let tile = number as usize;
            let (open, mut cells) = (first[tile] | second[tile], wet[tile]);
            while around(cells) & open & !cells != 0 {
                cells = slide(cells, open, Move::Down) | slide(cells, open, Move::Up);
                cells = slide(cells, open, Move::Right) | slide(cells, open, Move::Left);
            }
            covered += (cells ^ wet[tile]).count_ones() as usize;
            wet[tile] = cells;
            if tile == target && cells & target_bit != 0 {
                return Some(covered);
            }
            let (band, column) = (number / stride, number % stride);
            let mut enter = |towards: Move, is_closer: bool| {
                let next = tiling.next(tile, towards);
                let new = across(cells, towards) & (first[next] | second[next]) & !wet[next];
                if new != 0 {
                    wet[next] |= new;
                    covered += new.count_ones() as usize;
                    self.stacks[usize::from(!is_closer)].push(next as u32);
                }
            };
            enter(Move::Down, band < target_band);
            enter(Move::Up, band > target_band);
            enter(Move::Right, column < target_column);
            enter(Move::Left, column > target_column);
        }
        None
    }
}
