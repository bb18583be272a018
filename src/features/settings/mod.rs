//! The settings dialog, and the theme.

mod state;
#[cfg(test)]
mod tests;
mod view;

pub use state::SettingsEditor;
pub use view::{FollowTheme, SettingsForm, WorkbenchButton};
