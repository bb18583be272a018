//! A sudoku solver that proves and explains every step.
//!
//! ```
//! use ninefold::Puzzle;
//!
//! let puzzle: Puzzle =
//!     "75...6.......8..456.8..4..3.......28.6.938.1.87.......5..2..4.992..4.......8...51"
//!         .parse()?;
//! assert_eq!(puzzle.solve()?.digit(1, 3), Some(4));
//!
//! for step in puzzle.explain()? {
//!     println!("{}: {step}", step.name());
//! }
//! # Ok::<(), ninefold::Error>(())
//! ```
//!
//! Nothing here does I/O or reads a clock, and equal input gives equal output on every device. A
//! later version may find other steps, or word them better.
//!
//! This crate is the whole supported library. The `ninefold-…` crates behind it are internal. Leave
//! out the default feature, `cli`, to build none of the command's dependencies.

#![warn(missing_docs)]

mod error;
mod judgement;
mod level;
mod puzzle;
mod step;

pub use error::{Error, ErrorKind};
pub use judgement::Judgement;
pub use level::Level;
pub use puzzle::Puzzle;
pub use step::{Candidate, Step};
