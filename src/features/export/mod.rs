//! The position as text, to copy or to download.

mod state;
#[cfg(test)]
mod tests;
mod view;

pub use state::Export;
pub use view::ExportForm;
