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
    frontier: Cells,
    /// Among the windows.
    place: Point,
    /// Whether it has a frontier or has been sent one.
    is_needed: bool,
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
    /// The black cells reached in a window's core or sent to its margin, and that window.
    pub reached: Vec<Cells>,
    owners: Vec<u32>,
    /// For a route, two bits of each of those cells: its level within its round, in Gray code.
    labels: Vec<[Cells; 2]>,
    pub has_labels: bool,
    active: Vec<Active>,
    unused: Vec<u32>,
    /// An active window, and which of the 3x3 around it gets its frontier.
    messages: Vec<(u32, u32)>,
    /// The entries of `active` that are in use.
    pub list: Vec<u32>,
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
        self.list.clear();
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

    /// Makes a window active if need be. Returns its entries in `active` and in `reached`.
    #[inline(always)]
    fn activate<S: Simd>(&mut self, simd: S, plane: Plane, [row, col]: Point) -> (usize, usize) {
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
            (active.place, self.entries[window].active) = ([row, col], entry);
            self.list.push(entry);
        }
        (self.entries[window].active as usize, self.entries[window].reached as usize)
    }

    /// Copies each window's frontier to the margins of its neighbours, and drops the windows left without one.
    #[inline(always)]
    fn send<S: Simd>(&mut self, simd: S, plane: Plane) {
        let count = self.gather_messages(simd);
        self.deliver(simd, plane, count);
        self.drop_idle();
    }

    /// Returns how many there are. A pass of its own needs no branch that could be mispredicted.
    #[inline(always)]
    fn gather_messages<S: Simd>(&mut self, simd: S) -> usize {
        self.messages.resize(8 * self.list.len(), (0, 0));
        let mut count = 0;
        for &entry in &self.list {
            let active = &mut self.active[entry as usize];
            let bytes = used_bytes(simd, active.frontier.load(simd));
            active.is_needed = bytes != 0;
            for &way in &[0, 1, 2, 3, 5, 6, 7, 8] {
                self.messages[count] = (entry, way as u32);
                count += usize::from(bytes & ROW_BYTES[way / 3] & LANE_BYTES[way % 3] != 0);
            }
        }
        count
    }

    #[inline(always)]
    fn deliver<S: Simd>(&mut self, simd: S, plane: Plane, count: usize) {
        for index in 0..count {
            let (entry, way) = (self.messages[index].0 as usize, self.messages[index].1 as usize);
            let [row, col] = step(self.active[entry].place, [way as isize / 3 - 1, way as isize % 3 - 1]);
            if row < self.down && col < self.across {
                let (neighbour, reached) = self.activate(simd, plane, [row, col]);
                self.active[neighbour].is_needed = true;
                let ((rows, left, right), sent) =
                    (ROWS_SENT[way / 3], self.active[entry].frontier.load(simd));
                self.reached[reached].update(simd, |index, cells| {
                    cells | simd.shuffle(sent[index].masked(rows) << left >> right, LANES_SENT[way % 3])
                });
            }
        }
    }

    #[inline(always)]
    fn drop_idle(&mut self) {
        let Side { list, active, entries, unused, across, .. } = self;
        list.retain(|&entry| {
            let Active { place: [row, col], is_needed, .. } = active[entry as usize];
            if !is_needed {
                entries[row * *across + col].active = 0;
                unused.push(entry);
            }
            is_needed
        });
    }

    #[inline(always)]
    pub fn begin<S: Simd>(&mut self, simd: S, plane: Plane, end: Point) {
        self.first_level = usize::from(!is_black(end));
        for cell in plane.nearest_black(end) {
            let (entry, reached) = self.activate(simd, plane, cell.map(|along| along / CORE));
            let (index, word, bit) = locate(cell);
            self.active[entry].frontier.0[index][word] |= bit;
            self.reached[reached].0[index][word] |= bit;
        }
        self.send(simd, plane);
    }

    /// Takes one round. Returns the levels after which it first meets `other`, if it does.
    #[inline(always)]
    pub fn advance<S: Simd>(&mut self, simd: S, plane: Plane, other: &Side) -> Option<usize> {
        let (mut meeting, core) = (None, simd.load_words(&CORE_CELLS));
        for &entry in &self.list {
            let active = &mut self.active[entry as usize];
            let window = active.place[0] * self.across + active.place[1];
            let (ours, theirs) =
                (self.entries[window].reached as usize, other.entries[window].reached as usize);
            let (reached, open) = (&mut self.reached[ours], &active.open);
            let mut before = reached.load(simd);
            if self.has_labels {
                let labels = &mut self.labels[ours];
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
                used_bytes(simd, each(|index| cells[index] & core & other.reached[theirs].get(simd, index)))
                    != 0
            };
            if theirs != 0 && !self.has_labels && meets(cells) {
                let (mut cells, mut levels) = (reached.load(simd), 0);
                while !meets(cells) {
                    (cells, levels) = (two_levels(simd, cells, open), levels + 2);
                }
                meeting = Some(meeting.map_or(levels, |earlier: usize| earlier.min(levels)));
            }
            reached.update(simd, |index, _| cells[index] & core);
            active.frontier.update(simd, |index, _| (cells[index] & core).without(before[index]));
        }
        self.round += 1;
        self.send(simd, plane);
        meeting
    }
}
