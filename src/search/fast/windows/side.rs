//! The search from one end: the windows that its frontier touches, and what it has reached.

use super::window::*;
use crate::simd::{Bits, Simd};

pub const LEVELS: usize = 8;

/// For the window above, the same row of windows and the one below: the rows of the core that its margin
/// holds, and the shifts left and right that take them there.
const ROWS_SENT: [(u64, i32, i32); 3] = [(0xf0_0000_00f0, 24, 0), (!0, 0, 0), (0x0f00_0000_0f00_0000, 0, 24)];
/// The same for the window on the left, the same column and the one on the right.
const LANES_SENT: [[u32; 8]; 3] = [lanes_from(-6), lanes_from(0), lanes_from(6)];
/// The bytes of a vector that hold those rows, and those lanes.
const ROW_BYTES: [u32; 3] = [0x1111_1111, !0, 0x8888_8888];
const LANE_BYTES: [u32; 3] = [0xf << (4 * lane(1)), !0, 0xf << (4 * lane(6))];

/// A window that the frontier touches.
#[derive(Clone, Copy, Default)]
struct Active {
    /// By colour, black first.
    open: [Cells; 2],
    /// What the neighbours have sent, for even rounds and for odd ones.
    inbox: [Cells; 2],
    /// Among the windows.
    place: Point,
    /// The last round for which it is listed.
    round: usize,
}

/// Where a search keeps a window. Entry 0 of each list stands for none.
#[derive(Clone, Copy, Default)]
struct Entries {
    reached: u32,
    active: u32,
}

/// The search from one end.
#[derive(Default)]
pub struct Side {
    across: usize,
    down: usize,
    /// By window.
    entries: Vec<Entries>,
    /// The black cells that have been reached in a window's core, and that window.
    pub reached: Vec<Cells>,
    owners: Vec<u32>,
    /// For a route, two bits of each of those cells: its level within its round, in Gray code.
    labels: Vec<[Cells; 2]>,
    pub has_labels: bool,
    active: Vec<Active>,
    unused: Vec<u32>,
    /// The active windows of this round, and of the next.
    list: Vec<u32>,
    pub next: Vec<u32>,
    pub round: usize,
    /// The distance of the first black cells: the end itself, or else its neighbours.
    pub first_level: usize,
}

impl Side {
    /// Forgets the last search. The time depends only on what it reached.
    pub fn reset(&mut self, plane: Plane, has_labels: bool) {
        for owner in self.owners.drain(..) {
            self.entries[owner as usize] = Entries::default();
        }
        (self.across, self.down) = (plane.stride.div_ceil(CORE_TILES), plane.bands.div_ceil(CORE_TILES));
        let windows = self.across * self.down;
        self.entries.resize(self.entries.len().max(windows), Entries::default());
        (self.has_labels, self.round) = (has_labels, 0);
        self.reached.clear();
        self.labels.clear();
        self.add_reached();
        self.active.clear();
        self.active.push(Active::default());
        self.unused.clear();
        self.next.clear();
    }

    fn add_reached(&mut self) -> u32 {
        self.reached.push(Cells::default());
        if self.has_labels {
            self.labels.push(Default::default());
        }
        self.reached.len() as u32 - 1
    }

    pub fn level(&self) -> usize {
        self.first_level + LEVELS * self.round
    }

    /// How many levels after its round's beginning a black cell was reached, or 0 for the round's last.
    pub fn label(&self, cell: Point) -> Option<usize> {
        let entry = self.entries[cell[0] / CORE * self.across + cell[1] / CORE].reached as usize;
        let (index, word, bit) = locate(cell);
        let has = |cells: &Cells| cells.0[index][word] & bit != 0;
        let [first_half, middle] =
            self.labels.get(entry).map_or([false; 2], |labels| [has(&labels[0]), has(&labels[1])]);
        Some([[0, 6], [2, 4]][usize::from(first_half)][usize::from(middle)])
            .filter(|_| has(&self.reached[entry]))
    }

    /// The entry of a window among the active ones, which it joins if need be.
    #[inline(always)]
    fn activate<S: Simd>(&mut self, simd: S, plane: Plane, [row, col]: Point) -> usize {
        let window = row * self.across + col;
        if self.entries[window].active == 0 {
            if self.entries[window].reached == 0 {
                self.entries[window].reached = self.add_reached();
                self.owners.push(window as u32);
            }
            let entry = self.unused.pop().unwrap_or_else(|| {
                self.active.push(Active::default());
                self.active.len() as u32 - 1
            });
            let active = &mut self.active[entry as usize];
            simd.enter(
                #[inline(always)]
                |simd| plane.read_window(simd, [row, col], &mut active.open),
            );
            (active.place, active.round) = ([row, col], usize::MAX);
            self.entries[window].active = entry;
        }
        self.entries[window].active as usize
    }

    /// Lists an active window for `round`, once, if it `is_wanted`.
    #[inline(always)]
    fn list_if(&mut self, is_wanted: bool, entry: usize, round: usize) {
        let (active, length) = (&mut self.active[entry], self.next.len());
        self.next.push(entry as u32);
        self.next.truncate(length + usize::from(is_wanted & (active.round != round)));
        active.round = if is_wanted { round } else { active.round };
    }

    /// Lists an active window for `round`, and copies its new `frontier` to the margins of its neighbours.
    #[inline(always)]
    fn send<S: Simd>(&mut self, simd: S, plane: Plane, entry: usize, frontier: Vectors<S>, round: usize) {
        let (bytes, [row, col]) = (used_bytes(simd, frontier), self.active[entry].place);
        self.list_if(bytes != 0, entry, round);
        let mut ways = 0u32;
        for &way in &[0, 1, 2, 3, 5, 6, 7, 8] {
            ways |= u32::from(bytes & ROW_BYTES[way / 3] & LANE_BYTES[way % 3] != 0) << way;
        }
        while ways != 0 {
            let (vertical, horizontal) =
                (ways.trailing_zeros() as usize / 3, ways.trailing_zeros() as usize % 3);
            ways &= ways - 1;
            let (row, col) = ((row + vertical).wrapping_sub(1), (col + horizontal).wrapping_sub(1));
            if row < self.down && col < self.across {
                let neighbour = self.activate(simd, plane, [row, col]);
                let (rows, left, right) = ROWS_SENT[vertical];
                self.list_if(true, neighbour, round);
                self.active[neighbour].inbox[round % 2].update(simd, |index, cells| {
                    cells
                        | simd.shuffle(frontier[index].masked(rows) << left >> right, LANES_SENT[horizontal])
                });
            }
        }
    }

    #[inline(always)]
    pub fn begin<S: Simd>(&mut self, simd: S, plane: Plane, end: Point) {
        self.first_level = usize::from(!is_black(end));
        for cell in plane.nearest_black(end) {
            let (place, (index, word, bit)) = (cell.map(|along| along / CORE), locate(cell));
            let (entry, mut frontier) = (self.activate(simd, plane, place), Cells::default());
            frontier.0[index][word] = bit;
            self.send(simd, plane, entry, each(|index| frontier.get(simd, index)), 0);
            self.reached[self.entries[place[0] * self.across + place[1]].reached as usize].0[index][word] |=
                bit;
        }
    }

    /// Takes one round. Returns the levels after which it first meets `other`, if it does.
    #[inline(always)]
    pub fn advance<S: Simd>(&mut self, simd: S, plane: Plane, other: &Side) -> Option<usize> {
        let (mut meeting, core) = (None, simd.load_words(&CORE_CELLS));
        std::mem::swap(&mut self.list, &mut self.next);
        self.next.clear();
        for index in 0..self.list.len() {
            let active = &mut self.active[self.list[index] as usize];
            let window = active.place[0] * self.across + active.place[1];
            let (entry, theirs) =
                (self.entries[window].reached as usize, other.entries[window].reached as usize);
            let (reached, inbox, open) =
                (&mut self.reached[entry], &mut active.inbox[self.round % 2], &active.open);
            let first = || each(|index| reached.get(simd, index) | inbox.get(simd, index));
            let mut before = first();
            if self.has_labels {
                let labels = &mut self.labels[entry];
                for pair in 0..LEVELS / 2 - 1 {
                    labels[pair % 2].update(simd, |index, label| label ^ before[index]);
                    before = two_levels(simd, before, open);
                }
                labels[1].update(simd, |index, label| label ^ before[index]);
            } else {
                for _ in 0..LEVELS / 2 - 1 {
                    before = two_levels(simd, before, open);
                }
            }
            let cells = two_levels(simd, before, open);
            let meets = |cells: Vectors<S>| {
                used_bytes(simd, each(|index| cells[index] & other.reached[theirs].get(simd, index))) != 0
            };
            if theirs != 0 && !self.has_labels && meets(cells) {
                let (mut cells, mut levels) = (first(), 0);
                while !meets(cells) {
                    (cells, levels) = (two_levels(simd, cells, open), levels + 2);
                }
                meeting = Some(meeting.map_or(levels, |earlier: usize| earlier.min(levels)));
            }
            reached.update(simd, |index, _| cells[index] & core);
            *inbox = Cells::default();
            let frontier = each(|index| (cells[index] & core).without(before[index]));
            self.send(simd, plane, self.list[index] as usize, frontier, self.round + 1);
        }
        self.round += 1;
        for &entry in &self.list {
            let active = &self.active[entry as usize];
            if active.round != self.round {
                self.entries[active.place[0] * self.across + active.place[1]].active = 0;
                self.unused.push(entry);
            }
        }
        meeting
    }
}
