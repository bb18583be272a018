use ninefold_grid::{Cell, Digit};

use crate::model::{InputMode, MarkRule, Paint, Tap};

#[derive(Clone)]
pub enum Action {
    /// Moves the cursor, as an arrow key does.
    Select(Cell),
    /// A cell has got the focus, which it does before a click too.
    Focus(Cell),
    Tap(Tap),
    /// Moves the cursor, and adds its cell to the selection.
    Extend(Cell),
    Drag {
        cell: Cell,
        adds: bool,
    },
    SelectAll,
    ToggleSelectMany,
    ToggleDigitFirst,
    SetMode(InputMode),
    /// A key of the pad, or a blank. After a clue, the cursor moves on.
    Type(Option<Digit>),
    /// Writes in this mode, whichever is on.
    Write(Digit, InputMode),
    Paint(Paint),
    ClearColours,
    /// Empties the cell and stays there.
    Delete,
    /// Takes back the clue that has just been typed, or else empties the cell.
    Backspace,
    ToggleAutomaticMarks,
    SetRule(MarkRule),
    Clear,
    LoadExample,
    Undo,
    Redo,
    /// Turns from bringing a puzzle to playing it.
    Play,
    Reset,
}
