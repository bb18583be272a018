//! The Lab's Watch: one search on the current puzzle, or two side by side, move by move.

mod state;
#[cfg(test)]
mod tests;
mod view;

pub use state::Watcher;
pub use view::WatchCard;
