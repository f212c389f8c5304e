//! From answers and cases to bytes.

pub mod answer;
pub mod cases;
pub mod outline;
pub mod output;
mod spelling;
mod table;
