//! My path: the steps that the user has applied in this game, theirs and ours, replayed in order.

mod state;
#[cfg(test)]
mod tests;
mod view;

pub use state::OwnPath;
pub use view::{OtherPathButton, PathButton};
