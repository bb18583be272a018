use ninefold_grid::{Cell, Digit};

/// A click or a tap on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tap {
    pub cell: Cell,
    /// The digit whose place among the candidates it fell on. A screen reader's has none.
    pub digit: Option<Digit>,
    /// A finger covers several candidates at once.
    pub is_finger: bool,
    /// Whether Shift, Ctrl or ⌘ was held.
    pub adds: bool,
}

impl From<Cell> for Tap {
    fn from(cell: Cell) -> Self {
        Self { cell, digit: None, is_finger: false, adds: false }
    }
}
