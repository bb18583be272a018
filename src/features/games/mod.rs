//! My puzzles: finding, resuming, removing and exporting saved games.

mod row;
mod state;
#[cfg(test)]
mod tests;
mod view;

pub use state::MyPuzzles;
pub use view::{ExpiryAdvice, GameBrowser};
