//! Help with the user's own position, a little at a time: hints, questions and mistakes.

mod stage;
mod state;
#[cfg(test)]
mod tests;
mod view;
mod way;

pub use state::Hints;
pub use view::{AskButton, HintActions, HintButton, OrderMenu};
