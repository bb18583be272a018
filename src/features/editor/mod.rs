//! Writing on the board: clues, and the player's digits, marks and colours, with undo.

mod action;
mod advice;
mod keys;
mod pad;
mod selection;
mod state;
#[cfg(test)]
mod tests;
mod tools;
mod view;
mod writing;

pub use pad::Pad;
pub use state::Editor;
pub use tools::{EntrySwitches, Palette, RuleSwitch};
pub use view::{ExampleButton, GameBoard, PlayButton, TypeInButton, UndoButtons};
