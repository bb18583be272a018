//! The nouns of sudoku.
//!
//! A [`Setup`] may break the rules. Validation turns it into a [`Position`], which cannot.
//!
//! ```
//! use ninefold_grid::{Cell, Grid, Position, Setup};
//!
//! let grid: Grid = "\
//!     53..7....\
//!     6..195...\
//!     .98....6.\
//!     8...6...3\
//!     4..8.3..1\
//!     7...2...6\
//!     .6....28.\
//!     ...419..5\
//!     ....8..79"
//!     .parse()?;
//! let position = Position::new(&Setup::from(grid))?;
//! let corner: Cell = "r1c3".parse()?;
//! assert_eq!(position.candidates(corner).to_string(), "124");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Internal to the `ninefold` crate: any version may change anything here.

#![doc(hidden)]

#[macro_use]
mod notation;
#[macro_use]
mod set;

mod candidate;
mod cell;
mod digit;
mod grid;
mod house;
mod layout;
mod position;
mod region;
mod setup;

pub use candidate::{Candidate, CandidateSet};
pub use cell::{Cell, CellSet};
pub use digit::{Digit, DigitSet};
pub use grid::{FEWEST_CLUES, Grid, Repeat};
pub use house::{House, HouseKind, HouseSet};
pub use notation::NotationError;
pub use position::Position;
pub use region::Region;
pub use set::Members;
pub use setup::{Difference, Setup};
