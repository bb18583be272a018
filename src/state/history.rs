//! Undo and redo. Only the changes are kept, so that saving after every move stays quick.

use ninefold_grid::{CandidateSet, Difference};
use serde::{Deserialize, Serialize};

use super::Sheet;

/// Enough to undo typing in two whole puzzles.
const DEPTH: usize = 200;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct History {
    past: Vec<Change>,
    present: Sheet,
    future: Vec<Change>,
}

/// What one of two sheets has and the other has not. It leads from either to the other.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Change {
    setup: Difference,
    notes: CandidateSet,
    automatic: bool,
    turn: Turn,
}

/// How a sheet follows the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Turn {
    Move,
    /// It is another puzzle, or another game of this one.
    Load,
}

impl Change {
    fn make(&self, sheet: &mut Sheet) {
        sheet.setup.toggle(&self.setup);
        sheet.notes = sheet.notes.differences(&self.notes);
        sheet.automatic ^= self.automatic;
    }
}

impl History {
    pub fn new(present: Sheet) -> Self {
        Self { past: Vec::new(), present, future: Vec::new() }
    }

    pub fn present(&self) -> &Sheet {
        &self.present
    }

    /// Latest first.
    pub fn past(&self) -> impl Iterator<Item = Sheet> {
        let mut sheet = self.present;
        self.past.iter().rev().map(move |change| {
            change.make(&mut sheet);
            sheet
        })
    }

    /// Returns whether anything changed.
    pub fn push(&mut self, next: Sheet, turn: Turn) -> bool {
        let last = std::mem::replace(&mut self.present, next);
        if last != next {
            let (setup, notes) =
                (last.setup.difference(&next.setup), last.notes.differences(&next.notes));
            self.past.push(Change {
                setup,
                notes,
                automatic: last.automatic != next.automatic,
                turn,
            });
            self.past.drain(..self.past.len().saturating_sub(DEPTH));
            self.future.clear();
        }
        last != next
    }

    /// Returns the turn that it went over, if there was one, as does `redo`.
    pub fn undo(&mut self) -> Option<Turn> {
        shift(&mut self.past, &mut self.present, &mut self.future)
    }

    pub fn redo(&mut self) -> Option<Turn> {
        shift(&mut self.future, &mut self.present, &mut self.past)
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }
}

fn shift(from: &mut Vec<Change>, present: &mut Sheet, to: &mut Vec<Change>) -> Option<Turn> {
    let change = from.pop()?;
    change.make(present);
    to.push(change);
    Some(change.turn)
}
