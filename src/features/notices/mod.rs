//! Shows the model's messages, and offers a new version.

mod state;
#[cfg(test)]
mod tests;
mod view;

pub use state::Notices;
pub use view::{NoticeBar, Problem};
