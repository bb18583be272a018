//! A small language for proving sudoku deductions, and the checker that every step must pass.
//!
//! A [`Proof`] is a list of lemmas. Each [`Lemma`] shows that some assumptions cannot all hold.
//! A conclusion is proved by a lemma that assumes nothing but its opposite.
//!
//! ```
//! use ninefold_grid::{Grid, Position, Region};
//! use ninefold_proof::{Clash, Lemma, Literal, Proof, check};
//!
//! // Row 1 lacks only a 9: deny that, and its last cell is left empty.
//! let grid: Grid = format!("{:.<81}", "12345678").parse()?;
//! let nine = Literal::Is("r1c9=9".parse()?);
//! let clash = Clash::Empty(Region::Cell("r1c9".parse()?));
//! let proof = Proof { lemmas: vec![Lemma { assume: vec![!nine], trail: vec![], clash }] };
//!
//! check(&Position::try_from(grid)?, &proof, &[nine])?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Internal to the `ninefold` crate: any version may change anything here.

#![doc(hidden)]

mod check;
mod clash;
mod flaw;
mod knowledge;
mod language;
mod work;

pub use check::{Premise, check};
pub use flaw::{Flaw, Rejection};
pub use language::{Clash, Core, Inference, Lemma, Literal, Proof, Reason};
