//! The keyboard, as features see it.

use ninefold_grid::{Cell, Digit};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyPress {
    /// The browser's name for the key, in small letters, after `ctrl+` if Ctrl or ⌘ is held.
    pub name: String,
    pub shift: bool,
    /// Whether the key's digit is what the layout types with Shift, as a French one does.
    pub is_shifted_digit: bool,
    /// Whether a cell of the board has the focus.
    pub is_on_board: bool,
}

impl KeyPress {
    pub fn digit(&self) -> Option<Digit> {
        self.name.parse().ok()
    }

    pub fn ctrl_digit(&self) -> Option<Digit> {
        self.name.strip_prefix("ctrl+")?.parse().ok()
    }

    /// Where an arrow key leads from a cell. It wraps at the edges.
    pub fn cell_beside(&self, cell: Cell) -> Option<Cell> {
        let (down, right) = match self.name.as_str() {
            "arrowup" => (8, 0),
            "arrowdown" => (1, 0),
            "arrowleft" => (0, 8),
            "arrowright" => (0, 1),
            _ => return None,
        };
        Some(Cell::at((cell.row().offset() + down) % 9, (cell.column().offset() + right) % 9))
    }
}

/// A line of the list of shortcuts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shortcut {
    pub group: ShortcutGroup,
    pub keys: &'static str,
    pub does: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShortcutGroup {
    Editing,
    Workbench,
    Steps,
    Practice,
    Lab,
}

impl Shortcut {
    pub const fn editing(keys: &'static str, does: &'static str) -> Self {
        Self { group: ShortcutGroup::Editing, keys, does }
    }

    pub const fn workbench(keys: &'static str, does: &'static str) -> Self {
        Self { group: ShortcutGroup::Workbench, keys, does }
    }

    pub const fn practice(keys: &'static str, does: &'static str) -> Self {
        Self { group: ShortcutGroup::Practice, keys, does }
    }

    pub const fn lab(keys: &'static str, does: &'static str) -> Self {
        Self { group: ShortcutGroup::Lab, keys, does }
    }

    pub const fn steps(keys: &'static str, does: &'static str) -> Self {
        Self { group: ShortcutGroup::Steps, keys, does }
    }
}
