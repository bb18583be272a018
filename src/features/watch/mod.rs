//! The Lab's Watch: one search on the current puzzle, or two side by side, move by move.

mod state;
#[cfg(test)]
mod tests;
mod view;

pub use state::Race;
pub use view::WatchCard;
