//! The Lab's Watch: one search, or two side by side, move by move and with their trees.

mod controls;
mod layout;
mod picture;
mod speed;
mod state;
#[cfg(test)]
mod tests;
mod tree;
mod view;

pub use controls::{Controls, SetUp};
pub use state::Watcher;
pub use view::Race;
