//! The list of keys. Each feature brings its own lines.

mod state;
#[cfg(test)]
mod tests;
mod view;

pub use state::Shortcuts;
pub use view::ShortcutList;
