//! Breadth-first search, a cell at a time. It is the reference for the other engines, and the
//! fastest in a maze, where a tile seldom has two cells to offer at once.
//!
//! The queue is one flat buffer of `u32`, reused from case to case. An entry is a cell's bit number
//! in the planes. Neighbours are written to the queue whether they are new or not, and only the
//! tail's advance depends on that, so a corridor's turns leave nothing to mispredict.

use super::planes::Planes;
use super::straight::Run;
use super::tile::around;

const CORNERS: u64 = 0x8100_0000_0000_0081;

/// What grows from one end.
#[derive(Default)]
pub struct Wave {
    queue: Vec<u32>,
    head: usize,
    tail: usize,
    end: usize,
    /// The distance of the cells in the queue.
    pub distance: usize,
    /// By bit: its neighbours in the tile, and the offset of one beyond the tile or else of none.
    /// A corner has a second, to the side.
    neighbours: Vec<(u64, i64)>,
}

impl Wave {
    pub fn begin(&mut self, planes: &Planes, end: usize) {
        if self.queue.is_empty() {
            self.queue.push(0);
            let sideways = [-8, 1 << 40, 1 << 40, 1 << 40, 1 << 40, 1 << 40, 1 << 40, 8];
            self.neighbours.extend((0..64).map(|bit| (around(1 << bit), sideways[bit / 8])));
        }
        let ((tile, bit), down) = (planes.ends[end], planes.tiling.stride as i64 * 64 - 7);
        for column in self.neighbours.chunks_mut(8) {
            (column[0].1, column[7].1) = (-down, down);
        }
        self.queue[0] = tile as u32 * 64 + bit.trailing_zeros();
        (self.head, self.tail, self.end, self.distance) = (0, 1, end, 0);
    }

    pub fn width(&self) -> usize {
        self.tail - self.head
    }

    /// Takes in `levels` more distances, and shows `visit` each cell's number. If `labelled`, a
    /// cell's label is bit 1 of its distance. Stops and returns true after a level that holds a cell
    /// of the other end.
    #[inline(always)]
    pub fn advance(
        &mut self,
        planes: &mut Planes,
        levels: usize,
        labelled: bool,
        mut visit: impl FnMut(u32),
    ) -> bool {
        let (tiling, [own, other, _], labels) = planes.view(self.end);
        let (neighbours, mut met) = (&self.neighbours[..64], false);
        for _ in 0..levels {
            let width = self.width();
            if self.queue.len() <= self.tail + 4 * width {
                self.queue.copy_within(self.head..self.tail, 0);
                (self.head, self.tail) = (0, width);
                self.queue.resize(self.queue.len().max(6 * width + 1024), 0);
            }
            let (level, next) = self.queue.split_at_mut(self.tail);
            let (mut length, label) = (0, &mut labels[self.distance / 2 % 2][..]);
            for &cell in &level[self.head..] {
                let (tile, bit) = (cell as usize / 64, cell as usize % 64);
                let (open, (inside, outward)) = (own[tile], neighbours[bit]);
                if open >> bit & 1 == 0 {
                    continue;
                }
                tiling.prefetch(own, tile, 1);
                tiling.prefetch(other, tile, 1);
                met |= other[tile] >> bit & 1 == 0;
                let mut look = |offset: i64| {
                    let beyond = (i64::from(cell) + offset) as u64;
                    next[length] = beyond as u32;
                    length +=
                        (own[(beyond / 64).min(tiling.last as u64) as usize] >> (beyond % 64) & 1) as usize;
                };
                look(outward);
                if CORNERS >> bit & 1 != 0 {
                    look(if bit < 8 { -8 } else { 8 });
                }
                own[tile] = open ^ 1 << bit;
                visit(cell);
                if labelled {
                    tiling.prefetch(label, tile, 1);
                    label[tile] |= 1 << bit;
                }
                let mut near = inside & open;
                loop {
                    next[length] = (cell & !63) + near.trailing_zeros();
                    length += usize::from(near != 0);
                    near &= near.wrapping_sub(1);
                    if near == 0 {
                        break;
                    }
                }
            }
            (self.head, self.tail, self.distance) = (self.tail, self.tail + length, self.distance + 1);
            if met {
                break;
            }
        }
        met
    }

    /// If the few cells in the queue all face long straight corridors, moves them on by whole tiles.
    pub fn skip_straights(&mut self, planes: &mut Planes, labelled: bool) {
        let cells = &mut self.queue[self.head..self.tail];
        let mut tiles = if (1..=8).contains(&cells.len()) { 1024 } else { return };
        // Two cells may be facing each other, so each gets only half of what lies ahead.
        let share = cells.len().min(2);
        for &cell in cells.iter() {
            tiles =
                Run::new(planes, self.end, cell).map_or(0, |run| run.measure(planes, tiles * share) / share);
            if tiles == 0 {
                return;
            }
        }
        for cell in cells {
            if let Some(run) = Run::new(planes, self.end, *cell) {
                *cell = run.take(planes, tiles, labelled.then_some(self.distance / 2 % 2));
            }
        }
        self.distance += 8 * tiles;
    }
}
