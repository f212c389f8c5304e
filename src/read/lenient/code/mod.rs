//! A map pasted from source code. The grammar is closed, because any other code could change the map.
//!
//! ```text
//! map    = [name] value {"," name numbers}     or a row on each line
//! name   = "Input:" | "grid =" | "int maze[5][5] =" | ...
//! value  = [prefix] (list | string | cell) | wrapper "(" value ["," dtype] ")" | "{" key value "}"
//! list   = open value {[","] value} [","] close
//! ```
//!
//! `words` has the names, prefixes and wrappers, `parser` reads the values, and `footer` the numbers.

pub mod footer;
pub mod parser;
pub mod words;
