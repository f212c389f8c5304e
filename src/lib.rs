//! Shortest routes through grid mazes, and the input and output formats of online judges.
//!
//! Build a map and solve it:
//!
//! ```
//! use rescue::{Case, Cell, DEFAULT_ORDER, Grid, Move, Solver};
//!
//! let map = [b"..*.", b"*...", b"..*."];
//! let grid = Grid::from_fn(3, 4, |cell| map[cell.row][cell.col] == b'.');
//! let mut case = Case::new(grid, Cell::new(0, 0), Cell::new(2, 3));
//!
//! let mut solver = Solver::new();
//! assert_eq!(solver.distance(&case), Some(5));
//! assert_eq!(solver.route(&case, DEFAULT_ORDER).unwrap()[..2], [Move::Right, Move::Down]);
//!
//! case.limit = 4;
//! assert!(!solver.is_reachable(&case));
//! ```
//!
//! [`solve_batch`] answers a whole input, and [`Reader`] yields its cases one by one. A [`Query`] asks one
//! map many things, also under other [`Rules`].

// It comes first, since the others use its macros.
#[macro_use]
mod cpu;

mod map;
mod problem;
mod read;
mod search;
#[clippy::msrv = "1.75"]
mod simd;
mod text;
mod tools;
mod write;

#[doc(hidden)]
pub mod cli;

pub use map::cell::{Cell, DEFAULT_ORDER, Move, Moves, Order};
pub use map::grid::{Grid, MAX_CELLS, MAX_SIDE};
pub use map::legend::{End, Legend, Meaning, Symbol};
pub use map::query::{Case, NO_LIMIT, Query};
pub use map::route::Route;
pub use map::rules::{Goals, MAX_LAYERED_CELLS, MAX_STATES, MAX_TURN_COST, Rule, Rules, Starts};
pub use map::square::{MAX_COST, MAX_KEYS, MAX_PORTALS, Square};
pub use problem::args::UsageError;
pub use problem::bounds::{Bounds, Promise};
pub use problem::count::Count;
pub use problem::ends::Place;
pub use problem::format::Format;
pub use problem::layout::{Framing, LayerGap, Layout, Token};
pub use problem::presets::{PRESETS, Preset};
pub use problem::word::Word;
pub use problem::wording::{Accept, Piece, Question, Wording};
pub use read::error::{BadInput, Error};
pub use read::fault::Fault;
pub use read::hints::hints;
pub use read::reader::Reader;
pub use search::regions::Regions;
pub use search::solver::{Answer, Solver};
pub use search::table::{Entry, Table};
pub use tools::breach::{Breach, breach};
pub use tools::check::checker::Checker;
pub use tools::check::printed::PrintedRoute;
pub use tools::check::rejection::Rejection;
pub use tools::show::picture::Picture;
pub use tools::solve::solve_batch;
pub use tools::validate::{Invalid, ValidateError, validate};
pub use write::cases::CaseWriter;
pub use write::outline::Outline;

#[doc(hidden)]
pub use {cpu::Cpu, search::choice::Engine};
