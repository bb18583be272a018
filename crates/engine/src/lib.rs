//! A sudoku engine that proves and explains every step.
//!
//! It does no I/O and reads no clock, and equal input gives equal output on every device.
//!
//! ```
//! use ninefold_engine::{Techniques, assess};
//! use ninefold_grid::{Grid, Position};
//!
//! let puzzle: Grid =
//!     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
//!         .parse()?;
//! let assessment = assess(&Position::try_from(puzzle)?);
//! let path = assessment.explain(&Techniques::default());
//!
//! assert_eq!(assessment.verdict.summary(), "one solution");
//! assert_eq!(path.steps.len(), 51);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Internal to the `ninefold` crate: any version may change anything here.

#![doc(hidden)]

mod argument;
mod assessment;
mod batch;
mod cache;
mod changes;
mod combinations;
mod diagnosis;
mod finders;
mod finding;
pub mod generate;
mod house_mask;
mod past;
mod path;
mod practice;
mod propagation;
mod prover;
mod random;
mod rating;
pub mod search;
mod selection;
mod sink;
mod solver;
mod sort;
mod structures;
mod techniques;
mod wording;

pub use argument::{Argument, Judgement, MOST_CHARACTERS, SyntaxError, conclusion_of};
pub use assessment::{Assessment, assess};
pub use diagnosis::corrections_of_repeat;
pub use finding::{ProvedStep, Unsound};
pub use path::Path;
pub use prover::conclusions;
pub use selection::Techniques;
pub use solver::{Explorer, ShortestSearch};
