//! Breadth-first search, a cell at a time. It is the reference for the other engines, and the
//! fastest in a maze, where a tile seldom has two cells to offer at once.
//!
//! The queue is one flat ring of `u32`, reused from case to case. An entry is a cell's bit number
//! in the planes. Neighbours are written to the queue whether they are new or not, and only the
//! tail's advance depends on that, so a corridor's turns leave nothing to mispredict.

use super::super::grid::Cell;
use super::planes::Planes;
use super::straight::Run;
use super::tile::around;

/// An offset that leads off every map.
const NOWHERE: u64 = 1 << 40;

/// What grows from one end.
#[derive(Default)]
pub struct Wave {
    /// Its length is a power of two.
    ring: Vec<u32>,
    head: usize,
    tail: usize,
    end: usize,
    /// The distance of the cells in the queue.
    pub distance: usize,
    /// By bit, the neighbours in the same tile.
    inside: Vec<u64>,
}

impl Wave {
    pub fn begin(&mut self, planes: &Planes, end: usize) {
        if self.ring.is_empty() {
            self.ring.resize(64, 0);
            self.inside.extend((0..64).map(|bit| around(1 << bit)));
        }
        let (tile, bit) = planes.ends[end];
        self.ring[0] = tile as u32 * 64 + bit.trailing_zeros();
        (self.head, self.tail, self.end, self.distance) = (0, 1, end, 0);
    }

    pub fn width(&self) -> usize {
        self.tail - self.head
    }

    /// Takes in `levels` more distances, showing `visit` each cell's number and distance. Stops and
    /// returns true after a level that holds a cell of the other end.
    #[inline(always)]
    pub fn advance(
        &mut self,
        planes: &mut Planes,
        levels: usize,
        labelled: bool,
        mut visit: impl FnMut(usize, usize),
    ) -> bool {
        let (origin, mut labels) = (planes.cells[0], std::mem::take(&mut planes.labels));
        let (tiling, own, other, _) = planes.view(self.end);
        let (band, last) = (tiling.stride as u64 * 64 - 7, tiling.last as u64);
        let edges = |by: u64| [by.wrapping_neg(), NOWHERE, NOWHERE, NOWHERE, NOWHERE, NOWHERE, NOWHERE, by];
        let (vertical, horizontal, inside) = (edges(band), edges(8), &self.inside[..64]);
        let (mut head, mut tail, mut met) = (self.head, self.tail, 0);
        for distance in self.distance..self.distance + levels {
            while self.ring.len() <= 5 * (tail - head) {
                // With the ring there twice, each entry is at its place under the wider mask too.
                self.ring.extend_from_within(..);
            }
            let (level_end, wrap) = (tail, self.ring.len() - 1);
            let ring = &mut self.ring[..=wrap];
            while head != level_end {
                let cell = ring[head & wrap];
                let (tile, bit) = (cell as usize / 64, cell as usize % 64);
                head += 1;
                let open = own[tile];
                if open >> bit & 1 == 0 {
                    continue;
                }
                met |= !other[tile] >> bit;
                for offset in [vertical[bit % 8], horizontal[bit / 8]] {
                    let next = u64::from(cell).wrapping_add(offset);
                    ring[tail & wrap] = next as u32;
                    tail += (own[(next / 64).min(last) as usize] >> (next % 64) & 1) as usize;
                }
                own[tile] = open & !(1 << bit);
                visit(cell as usize, distance);
                if labelled {
                    labels[label(origin, cell as usize, distance)][tile] |= 1 << bit;
                }
                let mut near = inside[bit] & open;
                loop {
                    ring[tail & wrap] = (cell & !63) + near.trailing_zeros();
                    tail += usize::from(near != 0);
                    near &= near.wrapping_sub(1);
                    if near == 0 {
                        break;
                    }
                }
            }
            self.distance = distance + 1;
            if met & 1 != 0 {
                break;
            }
        }
        (self.head, self.tail, planes.labels) = (head, tail, labels);
        met & 1 != 0
    }

    /// If the few cells in the queue all face long straight corridors, moves them on by whole tiles.
    pub fn skip_straights(&mut self, planes: &mut Planes, labelled: bool) {
        let (width, wrap) = (self.width(), self.ring.len() - 1);
        let mut tiles = if (1..=8).contains(&width) { 1024 } else { 0 };
        for place in self.head..self.tail {
            // Two cells may be facing each other, so each gets only half of what lies ahead.
            let share = width.min(2);
            match Run::new(planes, self.end, self.ring[place & wrap]).filter(|_| tiles > 0) {
                Some(run) => tiles = run.measure(planes, tiles * share) / share,
                None => return,
            }
        }
        for place in (self.head..self.tail).filter(|_| tiles > 0) {
            let cell = &mut self.ring[place & wrap];
            if let Some(run) = Run::new(planes, self.end, *cell) {
                let label = labelled.then(|| label(planes.cells[0], *cell as usize, self.distance));
                *cell = run.take(planes, tiles, label);
            }
        }
        self.distance += 8 * tiles;
    }
}

/// The parity of a cell's detours from `origin`, with Down and Right as the free moves. Twice the
/// detours are the distance less the row and column gained, of which the bit number tells enough.
#[inline(always)]
fn label(origin: Cell, number: usize, distance: usize) -> usize {
    (distance + origin.row + origin.col).wrapping_sub(number % 4 + number / 8) / 2 % 2
}
