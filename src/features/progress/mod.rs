//! Learn's map: every technique, how the user stands with it, and the one to take next.

mod state;
#[cfg(test)]
mod tests;
mod thumbnail;
mod view;

pub use state::ProgressMap;
pub use view::Map;
