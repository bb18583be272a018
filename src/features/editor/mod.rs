//! Writing on the board: clues, the player's digits and marks, with undo.

mod state;
#[cfg(test)]
mod tests;
mod view;

pub use state::Editor;
pub use view::{ClearButton, ExampleButton, GameBoard, Pad, PlayButton, UndoButtons};
