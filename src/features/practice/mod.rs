//! Finding a technique in one position after another. It has a board of its own.

mod caption;
mod exercise;
mod mix;
mod state;
#[cfg(test)]
mod tests;
mod tools;
mod view;

pub use state::Practice;
pub use view::{
    FilterSwitches, PracticeBoard, PracticeControls, TryAgainButton, WholePuzzleButton,
};
