//! Goes through the record of a game: the steps that were applied, and how each digit came about.
//!
//! A record shows what was written and when, and never what the player thought. So a digit is
//! judged by the easiest reasoning that gave it at that moment.

mod reasoning;
mod replay;
mod reviewer;

pub use replay::replay;
pub use reviewer::review;
