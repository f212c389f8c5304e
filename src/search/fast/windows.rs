//! Bidirectional breadth-first search, eight levels at a time.
//!
//! In eight steps nothing travels more than eight cells. So a window of 64x64 cells can take eight levels in
//! registers, without a look at the rest of the map, and its core of 48x48 is then exact. The cores tile the
//! map. Each round visits the windows that the frontier touches, and sends the new frontier to the margins
//! of their neighbours.
//!
//! ```text
//! +----------------+
//! |   +--------+   |      a margin of 8 cells, which belongs to the cores of the neighbours
//! |   |  core  |   |
//! |   +--------+   |
//! +----------------+
//! ```
//!
//! Each step changes a cell's colour on a chessboard, so a set of cells holds only one colour. Between two
//! rounds that is black, the colour of the map's first cell.

use crate::simd::{Bits, Simd};
use std::task::Poll;

const LEVELS: usize = 8;
/// The tiles along a core, and its cells.
const CORE_TILES: usize = 6;
const CORE: usize = 8 * CORE_TILES;

/// The open cells of a map in tiles of 8x8, with a byte for each column and a bit for each row.
#[derive(Clone, Copy)]
pub struct Plane<'a> {
    pub tiles: &'a [u64],
    /// The tiles across the map, and down it.
    pub stride: usize,
    pub bands: usize,
}

/// A row and a column.
pub type Point = [usize; 2];

/// The cells of one colour in a window. Column `8 * tile + index` is a lane of 32 bits in vector `index`, and
/// every other row has a bit in it.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub struct Cells(pub [[u64; 4]; 8]);

type Vectors<S> = [<S as Simd>::Vector; 8];

/// The lane of each of a window's eight columns of tiles.
const fn lane(tile: usize) -> usize {
    tile % 4 * 2 + tile / 4 % 2
}

/// The shuffle that gives each column of tiles what lay `ahead` of it, or else what lay in the margin.
const fn lanes_from(ahead: isize) -> [u32; 8] {
    let (mut lanes, mut tile) = ([0; 8], 0);
    while tile < 8 {
        let from = tile as isize + ahead;
        lanes[lane(tile)] = if 0 <= from && from < 8 { lane(from as usize) as u32 } else { 0 };
        tile += 1;
    }
    lanes
}

const CORE_ROWS: u64 = 0x0fff_fff0_0fff_fff0;
const CORE_CELLS: [u64; 4] = [CORE_ROWS << 32, CORE_ROWS, CORE_ROWS, CORE_ROWS >> 32];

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
struct Side {
    across: usize,
    down: usize,
    /// By window.
    entries: Vec<Entries>,
    /// The black cells that have been reached in a window's core, and that window.
    reached: Vec<Cells>,
    owners: Vec<u32>,
    /// For a route, two bits of each of those cells: its level within its round, in Gray code.
    labels: Vec<[Cells; 2]>,
    has_labels: bool,
    active: Vec<Active>,
    unused: Vec<u32>,
    /// The active windows of this round, and of the next.
    list: Vec<u32>,
    next: Vec<u32>,
    round: usize,
    /// The distance of the first black cells: the end itself, or else its neighbours.
    first_level: usize,
}

#[derive(Default)]
pub struct Windows {
    sides: [Side; 2],
    ends: [Point; 2],
    /// Whether the start is known not to be shut in.
    has_met: bool,
    pub visits: usize,
}

impl Plane<'_> {
    fn is_open(&self, [row, col]: Point) -> bool {
        let is_inside = row / 8 < self.bands && col / 8 < self.stride;
        is_inside && self.tiles[row / 8 * self.stride + col / 8] >> (col % 8 * 8 + row % 8) & 1 != 0
    }

    /// `end` if it is black, and otherwise its open neighbours.
    fn nearest_black(&self, end: Point) -> impl Iterator<Item = Point> + '_ {
        let moves: &[_] = if is_black(end) { &[[0, 0]] } else { &[[1, 0], [0, 1], [-1, 0], [0, -1]] };
        moves.iter().map(move |&towards| step(end, towards)).filter(move |&cell| self.is_open(cell))
    }

    /// Sets `open` to the open cells of a window, by colour.
    #[inline(always)]
    fn read_window<S: Simd>(&self, simd: S, [row, col]: Point, open: &mut [Cells; 2]) {
        let (mut vectors, left) = ([simd.zero(); 16], (CORE_TILES * col).wrapping_sub(1));
        for (pair, band) in vectors.chunks_exact_mut(2).zip(CORE_TILES * row..) {
            let band = band.wrapping_sub(1);
            if band < self.bands {
                let (tiles, mut clipped) = (&self.tiles[band * self.stride..][..self.stride], [0; 8]);
                let tiles = tiles.get(left..left.wrapping_add(8)).unwrap_or_else(|| {
                    clipped =
                        std::array::from_fn(|tile| tiles.get(left.wrapping_add(tile)).copied().unwrap_or(0));
                    &clipped
                });
                pair.copy_from_slice(&[simd.load_words(tiles), simd.load_words(&tiles[4..])]);
            }
        }
        // A transposition: each swap trades one bit of a vector's index for one bit of the place in a word.
        swap_bits::<S, 1, 32>(&mut vectors);
        swap_bits::<S, 8, 16>(&mut vectors);
        swap_bits::<S, 4, 8>(&mut vectors);
        swap_bits::<S, 2, 4>(&mut vectors);
        swap_bits::<S, 2, 2>(&mut vectors);
        swap_bits::<S, 2, 1>(&mut vectors);
        for (colour, cells) in open.iter_mut().enumerate() {
            for (index, words) in cells.0.iter_mut().enumerate() {
                *words = simd.words(vectors[index % 4 * 4 + (colour + index) % 2 * 2 + index / 4]);
            }
        }
    }
}

#[inline(always)]
fn swap_bits<S: Simd, const INDEX: usize, const PLACE: i32>(vectors: &mut [S::Vector; 16]) {
    let lower_places = u64::MAX / ((1 << PLACE) + 1);
    for pair in 0..8 {
        let low = pair / INDEX * 2 * INDEX + pair % INDEX;
        let difference = ((vectors[low] >> PLACE) ^ vectors[low + INDEX]).masked(lower_places);
        vectors[low] = vectors[low] ^ difference << PLACE;
        vectors[low + INDEX] = vectors[low + INDEX] ^ difference;
    }
}

fn is_black([row, col]: Point) -> bool {
    (row ^ col) % 2 == 0
}

fn step([row, col]: Point, [down, right]: [isize; 2]) -> Point {
    [row.wrapping_add_signed(down), col.wrapping_add_signed(right)]
}

/// The vector, the word and the bit of a black cell in the window whose core holds it.
fn locate([row, col]: Point) -> (usize, usize, u64) {
    let (row, col) = (row % CORE + 8, col % CORE + 8);
    (col % 8, lane(col / 8) / 2, 1 << (lane(col / 8) % 2 * 32 + row / 2))
}

#[inline(always)]
fn each<S: Simd>(simd: S, mut vector: impl FnMut(usize) -> S::Vector) -> Vectors<S> {
    let mut vectors = [simd.zero(); 8];
    for (index, slot) in vectors.iter_mut().enumerate() {
        *slot = vector(index);
    }
    vectors
}

#[inline(always)]
fn union<S: Simd>(vectors: Vectors<S>) -> S::Vector {
    let [a, b, c, d, e, f, g, h] = vectors;
    ((a | b) | (c | d)) | ((e | f) | (g | h))
}

/// The open neighbours of `cells`, which have the colour `COLOUR`. What a shift carries over the window's
/// edge lands on its outermost cells, too far out to reach the core.
#[inline(always)]
fn neighbours<S: Simd, const COLOUR: usize>(simd: S, cells: Vectors<S>, open: &[Cells; 2]) -> Vectors<S> {
    let mut next = cells;
    for index in 0..8 {
        let left = if index > 0 { cells[index - 1] } else { simd.shuffle(cells[7], lanes_from(-1)) };
        let right = if index < 7 { cells[index + 1] } else { simd.shuffle(cells[0], lanes_from(1)) };
        let shifted = if (COLOUR + index) % 2 == 0 { cells[index] >> 1 } else { cells[index] << 1 };
        next[index] =
            ((cells[index] | shifted) | (left | right)) & simd.load_words(&open[1 - COLOUR].0[index]);
    }
    next
}

#[inline(always)]
fn two_levels<S: Simd>(simd: S, black: Vectors<S>, open: &[Cells; 2]) -> Vectors<S> {
    neighbours::<S, 1>(simd, neighbours::<S, 0>(simd, black, open), open)
}

impl Cells {
    #[inline(always)]
    fn load<S: Simd>(&self, simd: S) -> Vectors<S> {
        let mut vectors = [simd.zero(); 8];
        for (vector, words) in vectors.iter_mut().zip(&self.0) {
            *vector = simd.load_words(words);
        }
        vectors
    }

    #[inline(always)]
    fn toggle<S: Simd>(&mut self, simd: S, vectors: Vectors<S>) {
        for (words, &vector) in self.0.iter_mut().zip(&vectors) {
            *words = simd.words(simd.load_words(words) ^ vector);
        }
    }

    #[inline(always)]
    fn meets<S: Simd>(&self, simd: S, vectors: Vectors<S>) -> bool {
        let mut common = vectors;
        for (vector, words) in common.iter_mut().zip(&self.0) {
            *vector = *vector & simd.load_words(words);
        }
        !simd.is_zero(union::<S>(common))
    }
}

impl Side {
    /// Forgets the last search, at a cost by the ground that it covered.
    fn reset(&mut self, plane: Plane, has_labels: bool) {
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
        // A search that gets this far is likely to go on, and growing step by step would copy much.
        if self.reached.len() == 256 {
            self.reached.reserve(self.across * self.down);
            self.labels.reserve(if self.has_labels { self.across * self.down } else { 0 });
        }
        self.reached.push(Cells::default());
        if self.has_labels {
            self.labels.push(Default::default());
        }
        self.reached.len() as u32 - 1
    }

    fn level(&self) -> usize {
        self.first_level + LEVELS * self.round
    }

    /// How many levels after its round's beginning a black cell was reached, or 0 for the round's last.
    fn label(&self, cell: Point) -> Option<usize> {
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

    /// Has the new `frontier` of an active window take part in `round`, there and in each margin that holds
    /// some of it.
    #[inline(always)]
    fn send<S: Simd>(&mut self, simd: S, plane: Plane, entry: usize, frontier: Vectors<S>, round: usize) {
        let (bytes, [row, col]) = (simd.nonzero_bytes(union::<S>(frontier)), self.active[entry].place);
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
                for (words, &cells) in self.active[neighbour].inbox[round % 2].0.iter_mut().zip(&frontier) {
                    let sent = simd.shuffle(cells.masked(rows) << left >> right, LANES_SENT[horizontal]);
                    *words = simd.words(simd.load_words(words) | sent);
                }
            }
        }
    }

    #[inline(always)]
    fn begin<S: Simd>(&mut self, simd: S, plane: Plane, end: Point) {
        self.first_level = usize::from(!is_black(end));
        for cell in plane.nearest_black(end) {
            let (place, (index, word, bit)) = (cell.map(|along| along / CORE), locate(cell));
            let (entry, mut frontier) = (self.activate(simd, plane, place), Cells::default());
            frontier.0[index][word] = bit;
            self.send(simd, plane, entry, frontier.load(simd), 0);
            self.reached[self.entries[place[0] * self.across + place[1]].reached as usize].0[index][word] |=
                bit;
        }
    }

    /// Takes one round. Gives the levels after which it first meets `other`, if it does.
    #[inline(always)]
    fn advance<S: Simd>(&mut self, simd: S, plane: Plane, other: &Side) -> Option<usize> {
        let (mut meeting, core) = (None, simd.load_words(&CORE_CELLS));
        std::mem::swap(&mut self.list, &mut self.next);
        self.next.clear();
        for index in 0..self.list.len() {
            let active = &mut self.active[self.list[index] as usize];
            let window = active.place[0] * self.across + active.place[1];
            let (entry, theirs) = (
                self.entries[window].reached as usize,
                &other.reached[other.entries[window].reached as usize],
            );
            let (own, sent) = (
                self.reached[entry].load(simd),
                std::mem::take(&mut active.inbox[self.round % 2]).load(simd),
            );
            let first = each(simd, |index| own[index] | sent[index]);
            let (mut before, mut cells) = (first, first);
            for pair in 0..LEVELS / 2 {
                if self.has_labels {
                    self.labels[entry][pair % 2].toggle(simd, cells);
                }
                (before, cells) = (cells, two_levels(simd, cells, &active.open));
            }
            if !self.has_labels && theirs.meets(simd, cells) {
                let (mut cells, mut levels) = (first, 0);
                while !theirs.meets(simd, cells) {
                    (cells, levels) = (two_levels(simd, cells, &active.open), levels + 2);
                }
                meeting = Some(meeting.map_or(levels, |earlier: usize| earlier.min(levels)));
            }
            self.reached[entry] = Cells::default();
            self.reached[entry].toggle(simd, each(simd, |index| cells[index] & core));
            let frontier = each(simd, |index| cells[index].without(before[index]) & core);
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

/// For a route only the goal's search counts. The start's goes on too while its frontier is this many times
/// narrower, in case the start is shut in.
const STARTS_SHARE: usize = 8;

impl Windows {
    /// Begins a search between two open cells.
    pub fn begin<S: Simd>(&mut self, simd: S, plane: Plane, ends: [Point; 2], wants_route: bool) {
        (self.ends, self.has_met, self.visits) = (ends, false, 0);
        for (end, side) in self.sides.iter_mut().enumerate() {
            side.reset(plane, wants_route && end == 1);
            simd.enter(
                #[inline(always)]
                |simd| side.begin(simd, plane, ends[end]),
            );
        }
    }

    /// Goes on until it has made so many `visits` in all. Gives the distance, if it is at most `limit`.
    pub fn run<S: Simd>(&mut self, simd: S, plane: Plane, limit: i64, visits: usize) -> Poll<Option<usize>> {
        let wants_route = self.sides[1].has_labels;
        let within = |distance: usize| Poll::Ready(Some(distance).filter(|_| distance as i64 <= limit));
        loop {
            if let Some(distance) = self.arrival(plane) {
                return within(distance);
            }
            let [start, goal] = &mut self.sides;
            let covered = goal.level() + if wants_route { start.first_level } else { start.level() };
            if goal.next.is_empty() || (start.next.is_empty() && !self.has_met) || covered as i64 >= limit {
                return Poll::Ready(None);
            } else if self.visits >= visits {
                return Poll::Pending;
            }
            let share = if wants_route { STARTS_SHARE } else { 1 };
            let is_starts_turn = share * start.next.len() < goal.next.len() && !self.has_met;
            let (own, other) = if is_starts_turn { (start, &*goal) } else { (goal, &*start) };
            self.visits += own.next.len();
            match simd.enter(
                #[inline(always)]
                |simd| own.advance(simd, plane, other),
            ) {
                Some(levels) if !wants_route => return within(covered + levels),
                meeting => self.has_met |= meeting.is_some(),
            }
        }
    }

    /// For each end, the black cells that it has reached, by window.
    pub fn reached(&self) -> [&[Cells]; 2] {
        [0, 1].map(|end| &self.sides[end].reached[1..])
    }

    /// Shows `visit` the rank of each move of the first shortest route, which has so many `steps`. Each of
    /// `moves` is a step down and a step right.
    pub fn walk(&self, plane: Plane, steps: usize, moves: [[isize; 2]; 4], mut visit: impl FnMut(usize)) {
        let ([mut at, goal], side) = (self.ends, &self.sides[1]);
        let has_distance = |cell: Point, distance: usize| match distance {
            0 => cell == goal,
            _ => plane.is_open(cell) && side.label(cell) == Some((distance - side.first_level) % LEVELS),
        };
        let first_move = |from: Point, distance: usize| {
            moves.iter().position(|&towards| has_distance(step(from, towards), distance))
        };
        let mut left = steps;
        while left > 0 {
            // Only black cells have labels, so a move onto a white one is judged by the move after it.
            let ranks = if left == 1 || !is_black(at) {
                first_move(at, left - 1).map(|rank| (rank, None))
            } else {
                let mut open = (0..4).filter(|&rank| plane.is_open(step(at, moves[rank])));
                open.find_map(|rank| Some((rank, Some(first_move(step(at, moves[rank]), left - 2)?))))
            };
            let (rank, second) = ranks.expect("each cell of a route has a nearer one");
            for rank in Some(rank).into_iter().chain(second) {
                visit(rank);
                (at, left) = (step(at, moves[rank]), left - 1);
            }
        }
    }

    /// The distance, if the goal's search has reached the start in its last round and can tell when.
    fn arrival(&self, plane: Plane) -> Option<usize> {
        let [start, goal] = &self.sides;
        if self.ends[0] == self.ends[1] {
            return Some(0);
        } else if !goal.has_labels && goal.round + start.round > 0 {
            return None;
        }
        let labels = plane.nearest_black(self.ends[0]).filter_map(|cell| goal.label(cell));
        labels.map(|label| start.first_level + goal.level() - (LEVELS - label) % LEVELS).min()
    }
}
