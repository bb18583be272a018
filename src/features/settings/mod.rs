//! The settings dialog, and the theme.

mod state;
#[cfg(test)]
mod tests;
mod view;

pub use state::Preferences;
pub use view::{SettingsForm, follow_theme};
