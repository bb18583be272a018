//! Bringing a puzzle in as text or a file: typed, pasted, dropped or opened.

mod draft;
mod files;
mod read;
mod state;
#[cfg(test)]
mod tests;
mod view;

pub use files::{FilePicker, OpenButton, PICTURES, PhotoButton, TakePastesAndDrops, TakeShare};
pub use state::Import;
pub use view::{NewButton, PuzzleBox, PuzzleList};
