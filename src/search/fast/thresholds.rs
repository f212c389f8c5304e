//! The numbers that choose between the engines, each with what was measured on an AMD Zen 3 or Zen 5.
//!
//! Costs are in units of about 5 ns.

use std::ops::RangeInclusive;

/// A `Grid` with both sides below this goes on a board. Copying a larger one costs more than searching it.
pub const BOARD_SIDE: usize = 64;
/// A board gives up after shifting this many vectors, since the map then has long, thin passages. More
/// helps random mazes of 50 to 100 a side by up to 5%, and slows snakes and spirals.
pub const BOARD_BUDGET: usize = 12_000;
/// The most bytes of a board for a route, which keeps every level, or without AVX2. With no such limit, those
/// batches take 10% longer for routes, and over twice as long without AVX2.
pub const SLOW_BOARD_BYTES: usize = 3072;

/// A step of the sparse BFS takes 4 ns in a small maze and 12 ns in a large one.
pub const SPARSE_STEP: usize = 2;
/// A visit by Hadlock's search takes 15 ns on open ground and 50 ns in noise. Each round adds a little.
pub const HADLOCK_VISIT: usize = 7;
pub const HADLOCK_ROUND: usize = 2;
/// A visit to a window takes 55 to 130 ns, and a fifth more with labels for a route.
pub const WINDOW_VISIT: usize = 25;
pub const LABELLED_WINDOW_VISIT: usize = 30;
/// Where the frontier is wide, windows make one visit for every 125 to 240 cells of the map, open or not.
pub const CELLS_PER_WINDOW_VISIT: usize = 120;
/// The cells that a visit to a window is taken to reach, until one has been made. It reaches 50 to 150 where
/// the frontier is wide, and 5 in a corridor.
pub const UNTRIED_CELLS_PER_VISIT: f32 = 50.0;
/// Without AVX2, a visit to a window takes about this many times as long.
pub const PORTABLE_SLOWDOWN: usize = 3;

/// The least cost of a turn. Half or twice as much moves the mean by under 1%.
pub const LEAST_TURN: usize = 400;
/// The search that is behind gets 1/32 of the time. With 1/16 it made real maps 12% slower.
pub const TRAILING_SHARE: usize = 32;
/// The tile search always gets one unit of cost for this many cells between the ends, so that it gets as far
/// as filling dead ends.
pub const CELLS_PER_HEAD_START: usize = 100;
/// Its first turn is this much longer. Without it, routes on 50 to 100 a side are 10% slower.
pub const LEAST_HEAD_START: usize = 4000;
/// The tile search keeps the turn until its cost has grown this many times without getting nearer. With 2, it
/// loses the turn just before it would finish on `rooms`.
pub const PATIENCE: usize = 3;
/// What a cell is worth once dead ends are filled. `kruskal` needs more than 2.2, and `braid` less than 3.5.
pub const PRUNED_WORTH: f32 = 2.5;
/// Windows go first if the map is this many times the square of the ends' distance. For a route they grow from
/// one end only. On real maps, four times more or less moves a distance by under 10%.
pub const SHORT_DISTANCE: usize = 2;
pub const SHORT_ROUTE: usize = 16;

/// The rounds between two looks for a better strategy, and the steps of the sparse BFS.
pub const ROUNDS_APART: RangeInclusive<usize> = 4..=256;
pub const STEPS_APART: RangeInclusive<usize> = 256..=8192;
/// Sorting and feeding in a narrow frontier takes about 1.5 us.
pub const SWITCH: usize = 300;
/// A frontier in no more tiles than this may do better by the sparse BFS.
pub const NARROW: usize = 6;

/// Past this many tiles, the planes for a second frontier and for pruning would take too much memory.
pub const SPARE_PLANES_UP_TO: usize = 1 << 23;
