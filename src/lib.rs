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
//! [`solve_batch`] answers a whole input, and [`Reader`] yields its cases one by one.

#[clippy::msrv = "1.63"]
mod core;
mod error;
mod flags;
mod grid;
mod hints;
mod messages;
mod reader;
mod solver;
mod text;
mod tools;

#[doc(hidden)]
pub mod cli;

pub use crate::core::error::Fault;
pub use crate::core::format::{Format, Framing, Piece, Rules, Word};
pub use crate::core::grid::{Case, Cell, DEFAULT_ORDER, Grid, MAX_CELLS, MAX_SIDE, Move, NO_LIMIT, Order};
pub use crate::core::simd::Cpu;
pub use crate::error::{BadInput, Error};
pub use crate::flags::{PRESETS, Preset, UsageError};
pub use crate::reader::Reader;
pub use crate::solver::{Engine, Solver};
pub use crate::tools::case_writer::{CaseWriter, Outline};
pub use crate::tools::check::{Checker, Rejection};
pub use crate::tools::rules::{Breach, breach};
pub use crate::tools::show::Picture;
pub use crate::tools::validate::{Invalid, ValidateError, validate};

use crate::core::answer::AnswerWriter;
use crate::core::batch::{self, Dialogue};
use std::io::{Read, Write};

/// Answers every case of `input`. Neither stream needs buffering, and pending answers are written
/// before each wait for more input.
///
/// ```
/// let format = rescue::Format::from_flags(["--answer", "moves"])?;
/// let mut output = Vec::new();
/// rescue::solve_batch(&format, "2\n2 2 9\nS*\n.P\n1 3 9\nS*P\n".as_bytes(), &mut output)?;
/// assert_eq!(output, b"2\nDR\n-1\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the input breaks the format, or a stream fails. The cases before that have been answered.
pub fn solve_batch(format: &Format, input: impl Read, output: impl Write) -> Result<(), Error> {
    solve_batch_on(Cpu::default(), format, input, output)
}

fn solve_batch_on(cpu: Cpu, format: &Format, input: impl Read, output: impl Write) -> Result<(), Error> {
    let mut reader =
        Reader::new(format, Dialogue { input, answers: AnswerWriter::new(output) }).with_cpu(cpu);
    let outcome = batch::solve_cases(&mut reader.core);
    let outcome = reader.finish(outcome);
    reader.core.scanner.source.answers.flush()?;
    outcome
}
