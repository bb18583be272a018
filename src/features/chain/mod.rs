//! Check my chain: the user taps or types a chain, and the worker judges it link by link.

mod aim;
mod report;
mod state;
#[cfg(test)]
mod tests;
mod view;

pub use state::ChainChecker;
pub use view::{ChainBox, ChainButton, ChainControls};
