//! The cells that a digit goes to.

use ninefold_grid::{Cell, CellSet};

/// It goes with the cursor: once that stands outside it, the cursor's cell alone is selected.
#[derive(Default)]
pub struct Selection {
    cells: CellSet,
    /// Where the editor last left the cursor. Other features move it too.
    cursor: Option<Cell>,
    /// Whether each tap adds a cell or takes one out, as it does with Ctrl held.
    is_collecting: bool,
    /// Whether it has been written to, so that the next tap starts another.
    is_spent: bool,
}

impl Selection {
    pub fn cells(&self, cursor: Cell) -> CellSet {
        let holds = self.cells.contains(cursor) || (self.is_collecting && !self.cells.is_empty());
        if holds && self.cursor == Some(cursor) { self.cells } else { cursor.into() }
    }

    pub fn is_collecting(&self) -> bool {
        self.is_collecting
    }

    pub fn toggle_collecting(&mut self, cursor: Cell) {
        *self = Self { is_collecting: !self.is_collecting, ..Self::default() };
        self.cursor = Some(cursor);
    }

    /// The focus comes to a cell before the click that says what is meant by it.
    pub fn focus(&mut self, from: Cell, to: Cell) {
        if self.cursor != Some(from) {
            self.cells = if self.is_collecting { CellSet::EMPTY } else { from.into() };
        }
        self.cursor = Some(to);
    }

    pub fn set(&mut self, cells: CellSet) {
        self.cells = cells;
        self.is_spent = false;
    }

    /// Whether a tap with no key held keeps the cells that are selected.
    pub fn keeps_cells(&self) -> bool {
        self.is_collecting && !self.is_spent
    }

    pub fn add(&mut self, cell: Cell) {
        self.set(self.cells.with(cell));
    }

    /// Returns where the cursor belongs: off a cell that has been taken out, unless it roams.
    pub fn toggle(&mut self, cell: Cell) -> Cell {
        self.set(if self.cells.contains(cell) {
            self.cells.without(cell)
        } else {
            self.cells.with(cell)
        });
        let stays = self.is_collecting || self.cells.contains(cell);
        *self.cursor.insert(self.cells.first().filter(|_| !stays).unwrap_or(cell))
    }

    pub fn spend(&mut self) {
        self.is_spent = true;
    }
}
