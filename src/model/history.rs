//! Undo and redo. Only the changes are kept, so that saving after every move stays quick.

use serde::{Deserialize, Serialize};

use super::game::{Change, ChangeKind, Game};

/// Enough to undo typing in two whole puzzles.
const DEPTH: usize = 200;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct History {
    past: Vec<Change>,
    present: Game,
    future: Vec<Change>,
}

impl Default for History {
    fn default() -> Self {
        Self { past: Vec::new(), present: Game::example(), future: Vec::new() }
    }
}

impl History {
    pub fn present(&self) -> &Game {
        &self.present
    }

    /// Latest first.
    pub fn past(&self) -> impl Iterator<Item = Game> {
        let mut game = self.present;
        self.past.iter().rev().map(move |change| {
            game.toggle(change);
            game
        })
    }

    /// Returns whether anything changed.
    pub fn push(&mut self, next: Game, kind: ChangeKind) -> bool {
        let last = std::mem::replace(&mut self.present, next);
        if last != next {
            self.past.push(last.change_to(&next, kind));
            self.past.drain(..self.past.len().saturating_sub(DEPTH));
            self.future.clear();
        }
        last != next
    }

    /// Returns the kind of change that it undid, if there was one. So does `redo`.
    pub fn undo(&mut self) -> Option<ChangeKind> {
        shift(&mut self.past, &mut self.present, &mut self.future)
    }

    pub fn redo(&mut self) -> Option<ChangeKind> {
        shift(&mut self.future, &mut self.present, &mut self.past)
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }
}

fn shift(from: &mut Vec<Change>, present: &mut Game, to: &mut Vec<Change>) -> Option<ChangeKind> {
    let change = from.pop()?;
    present.toggle(&change);
    to.push(change);
    Some(change.kind)
}
