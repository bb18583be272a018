//! The Lab's Compare: every method on many puzzles, in charts and tables.

mod choice;
mod results;
mod state;
#[cfg(test)]
mod tests;
mod view;

pub use state::Comparer;
pub use view::CompareCard;
