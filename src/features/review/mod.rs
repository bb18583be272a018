//! Looking back over a game: what was found, what was missed, and what to practise.

mod scores;
mod state;
mod summary;
#[cfg(test)]
mod tests;
mod view;
mod wording;

pub use state::Reviewer;
pub use view::{OtherWayButton, ReviewBar, ReviewButton, ReviewItems};
