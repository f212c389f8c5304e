//! Running along corridors, for when a front has shrunk to a few cells and rounds no longer pay.
//!
//! A front that enters a corridor can only come out at its far end, so a runner goes there at once
//! and books its arrival for the round that the length implies. Any wave that enters from the other
//! side would arrive here too late to matter, so the cells between become walls. For routes they get
//! both labels, which lets the walk through in either round.

use super::super::grid::{DEFAULT_ORDER, Move};
use super::detour::Front;
use super::planes::Planes;
use super::tile::{across, around, slide};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

#[derive(Default)]
pub struct Runners {
    /// The round and the bit number of each corridor's last cell.
    pub arrivals: BinaryHeap<Reverse<(u32, u32)>>,
}

impl Runners {
    /// The round of the next arrival.
    pub fn next_round(&self) -> Option<usize> {
        self.arrivals.peek().map(|arrival| arrival.0.0 as usize)
    }

    /// Runs from each corridor cell that the front's detour has just led to.
    pub fn launch(&mut self, planes: &mut Planes, front: &Front, labelled: bool) {
        for &tile in front.queue.as_slice() {
            let tile = tile as usize;
            let mut entrances = planes.pending[tile] & planes.unseen[0][tile] & !planes.unseen[1][tile];
            while entrances != 0 {
                let cell = entrances & entrances.wrapping_neg();
                entrances ^= cell;
                let (steps, last_tile, last_cell) = run(planes, tile, cell, labelled);
                if steps > 0 {
                    let progress = |tile: usize, cell: u64| {
                        let bit = cell.trailing_zeros() as usize;
                        let row = (tile / planes.tiling.stride * 8 + bit % 8) as i64;
                        let col = (tile % planes.tiling.stride * 8 + bit / 8) as i64;
                        (if front.down { row } else { -row }) + if front.right { col } else { -col }
                    };
                    let detours = (steps as i64 - progress(last_tile, last_cell) + progress(tile, cell)) / 2;
                    let number = last_tile as u32 * 64 + last_cell.trailing_zeros();
                    self.arrivals.push(Reverse((front.round as u32 + detours as u32, number)));
                }
            }
        }
    }

    /// Adds the arrivals that are due to the front's round.
    pub fn arrive(&mut self, planes: &mut Planes, front: &mut Front) {
        while self.next_round() == Some(front.round) {
            if let Some(Reverse((_, number))) = self.arrivals.pop() {
                front.queue.offer(&mut planes.pending, number as usize / 64, 1 << (number % 64));
            }
        }
    }
}

/// Follows the corridor from a cell to its last one, and gives the steps and that cell. Both of
/// them stay open.
fn run(planes: &mut Planes, first_tile: usize, first: u64, labelled: bool) -> (usize, usize, u64) {
    let (tiling, last) = (planes.tiling, planes.tiling.last);
    let [unseen, plain] = &mut planes.unseen;
    let (unseen, plain, labels) = (&mut unseen[..=last], &plain[..=last], &mut planes.labels);
    let mut close = |unseen: &mut [u64], tile: usize, cells: u64| {
        unseen[tile] ^= cells;
        if labelled {
            labels.iter_mut().for_each(|plane| plane[tile] ^= cells);
        }
    };
    let (mut tile, mut head, mut cells) = (first_tile, first, 0);
    loop {
        let (corridor, first_in_tile) = (unseen[tile] & !plain[tile], head);
        let (mut ahead, entered) = (corridor ^ head, cells);
        while around(head) & ahead != 0 {
            head = around(head) & ahead;
            (ahead, cells) = (ahead ^ head, cells + 1);
        }
        close(unseen, tile, corridor ^ ahead);
        cells += 1;
        let (mut next_tile, mut entry, mut heading) = (tile, 0, Move::Down);
        for towards in DEFAULT_ORDER {
            let next = tiling.next(tile, towards);
            let cell = across(head, towards) & unseen[next] & !plain[next];
            (next_tile, heading) = if cell != 0 { (next, towards) } else { (next_tile, heading) };
            entry |= cell;
        }
        if entry == 0 {
            break;
        }
        (tile, head) = (next_tile, entry);
        if head == first_in_tile && cells == entered + 8 {
            // Straight through one tile, it likely goes on so, a tile at a step.
            let line = slide(head, !0, heading);
            loop {
                let next = tiling.next(tile, heading);
                if line & (!unseen[tile] | plain[tile]) | head & (!unseen[next] | plain[next]) != 0 {
                    break;
                }
                close(unseen, tile, line);
                (tile, cells) = (next, cells + 8);
            }
        }
    }
    close(unseen, first_tile, first);
    if cells > 1 {
        close(unseen, tile, head);
    }
    (cells - 1, tile, head)
}
