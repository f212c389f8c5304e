//! From answers and cases to bytes.

pub mod answer;
pub mod cases;
pub mod outline;
#[clippy::msrv = "1.75"]
pub mod output;
mod spelling;
mod table;
