//! Settles whether the ends are connected at all, in no order and a tile at a time.
//!
//! At first the tile nearest to the other end goes next, which crosses most connected maps in a
//! thin line. Each end gets a turn at that, which also finds one that is shut in. After that, tiles
//! go in turn, which covers a cut-off region in far fewer visits than rounds of detours would take.

use super::super::grid::{DEFAULT_ORDER, Move};

use super::detour::Queue;
use super::planes::Planes;
use super::tile::{across, around, slide};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

#[derive(Default)]
pub struct Flood {
    /// Tiles by their distance from the other end's.
    nearest: BinaryHeap<Reverse<(u32, u32)>>,
}

impl Flood {
    /// If the ends are connected inside the fence, a number of steps that is sure to suffice.
    pub fn connect(&mut self, planes: &mut Planes, queue: &mut Queue) -> Option<usize> {
        let (ends, stride) = (planes.ends, planes.tiling.stride as u32);
        let greedy_visits = planes.tiling.last / 64 + 4 * planes.cells[0].manhattan(planes.cells[1]) / 8;
        let mut visits = 0usize;
        for end in 0..2 {
            let (target, mut head) = (ends[1 - end].0 as u32, 0);
            queue.length = 0;
            queue.offer(&mut planes.pending, ends[end].0, ends[end].1);
            self.nearest.clear();
            for visit in 0.. {
                let tile = if visit < greedy_visits {
                    let gap = |tile: u32| {
                        (tile / stride).abs_diff(target / stride) + (tile % stride).abs_diff(target % stride)
                    };
                    self.nearest.extend(queue.as_slice().iter().map(|&tile| Reverse((gap(tile), tile))));
                    queue.length = 0;
                    self.nearest.pop()?.0.1
                } else {
                    for Reverse((_, tile)) in self.nearest.drain() {
                        let cells = std::mem::take(&mut planes.pending[tile as usize]);
                        queue.offer(&mut planes.pending, tile as usize, cells);
                    }
                    head += 1;
                    *queue.as_slice().get(head - 1)?
                };
                visits += 1;
                if wet(planes, queue, end, tile as usize) {
                    return Some(visits.saturating_mul(64));
                } else if end == 0 && visit == greedy_visits {
                    queue.as_slice().iter().for_each(|&tile| planes.pending[tile as usize] = 0);
                    break;
                }
            }
        }
        None
    }
}

/// Floods one tile from `end`, and tells whether that reached the other end or its flood.
fn wet(planes: &mut Planes, queue: &mut Queue, end: usize, tile: usize) -> bool {
    let (target_tile, target) = planes.ends[1 - end];
    let (tiling, [own, other, pending], _) = planes.view(end);
    [&*own, other, pending].iter().for_each(|plane| tiling.prefetch(plane, tile, 2));
    let (open, mut cells) = (own[tile], std::mem::take(&mut pending[tile]));
    loop {
        cells = slide(slide(cells, open, Move::Down), open, Move::Right);
        cells = slide(slide(cells, open, Move::Up), open, Move::Left);
        if around(cells) & open & !cells == 0 {
            break;
        }
    }
    if cells & !other[tile] != 0 || (tile == target_tile && cells & target != 0) {
        return true;
    }
    own[tile] ^= cells;
    for towards in DEFAULT_ORDER {
        let next = tiling.next(tile, towards);
        queue.offer(pending, next, across(cells, towards) & own[next]);
    }
    false
}
