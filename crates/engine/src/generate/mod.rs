//! New puzzles, from a seed.

mod bank;
mod puzzle;
mod shuffle;
mod wanted;

pub use bank::Bank;
pub use puzzle::Puzzle;
pub use shuffle::Shuffle;
pub use wanted::Wanted;

pub use crate::random::Random;
