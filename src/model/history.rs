//! A game, with the moves that Undo and Redo can make in it.

use std::iter;

use serde::{Deserialize, Serialize};

use super::{change::Change, game::Game};

/// Enough for a hard puzzle with every candidate marked by hand.
const DEPTH: usize = 1000;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct History {
    present: Game,
    #[serde(default, skip_serializing_if = "Moves::is_empty")]
    past: Moves,
    #[serde(default, skip_serializing_if = "Moves::is_empty")]
    future: Moves,
}

/// Changes, each followed by a space, and the nearest last. They stay text until they are needed,
/// so that thousands of games open quickly and take little memory.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
struct Moves(String);

impl From<Game> for History {
    fn from(present: Game) -> Self {
        Self { present, past: Moves::default(), future: Moves::default() }
    }
}

impl History {
    pub fn present(&self) -> &Game {
        &self.present
    }

    /// Latest first.
    pub fn past(&self) -> impl Iterator<Item = Game> {
        self.past.replay(self.present)
    }

    /// The present position, and those that Undo can reach.
    pub fn so_far(&self) -> impl Iterator<Item = Game> {
        iter::once(self.present).chain(self.past())
    }

    pub fn has_been_at(&self, game: &Game) -> bool {
        self.so_far().any(|position| position == *game)
    }

    /// Those that Redo can reach, until the next move discards them. Nearest first.
    pub fn future(&self) -> impl Iterator<Item = Game> {
        self.future.replay(self.present)
    }

    pub fn moves_made(&self) -> usize {
        self.past.len()
    }

    /// Made or undone.
    pub fn has_moves(&self) -> bool {
        self.can_undo() || self.can_redo()
    }

    /// Whether it is a bare puzzle that nobody has written on.
    pub fn is_untouched(&self) -> bool {
        !(self.has_moves() || self.present.has_work())
    }

    pub fn push(&mut self, next: Game) {
        self.past.push(&Change::between(&self.present, &next));
        self.present = next;
        self.future = Moves::default();
    }

    /// Returns whether there was a move to undo. So does `redo`.
    pub fn undo(&mut self) -> bool {
        shift(&mut self.past, &mut self.present, &mut self.future)
    }

    pub fn redo(&mut self) -> bool {
        shift(&mut self.future, &mut self.present, &mut self.past)
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }
}

fn shift(from: &mut Moves, present: &mut Game, to: &mut Moves) -> bool {
    let Some(change) = from.pop() else { return false };
    *present = change.applied_to(present);
    to.push(&change);
    true
}

impl Moves {
    fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn len(&self) -> usize {
        self.0.matches(' ').count()
    }

    fn push(&mut self, change: &Change) {
        self.0 += &format!("{change} ");
        if let Some((end_of_oldest, _)) = self.0.rmatch_indices(' ').nth(DEPTH) {
            self.0.drain(..=end_of_oldest);
        }
    }

    /// The moves beyond a damaged one cannot be reached, so they go with it.
    fn pop(&mut self) -> Option<Change> {
        let change = self.changes().next();
        let kept = change.and(self.0.trim_end().rfind(' '));
        self.0.truncate(kept.map_or(0, |space| space + 1));
        change
    }

    fn changes(&self) -> impl Iterator<Item = Change> {
        self.0.split_whitespace().rev().map_while(|change| change.parse().ok())
    }

    fn replay(&self, from: Game) -> impl Iterator<Item = Game> {
        self.changes().scan(from, |game, change| {
            *game = change.applied_to(game);
            Some(*game)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_oldest_moves_are_forgotten() {
        let mut history = History::from(Game::example());
        for _ in 0..DEPTH + 5 {
            let mut next = *history.present();
            next.toggle_mark("r1c3=4".parse().unwrap());
            history.push(next);
        }
        let last = *history.present();
        assert_eq!(iter::from_fn(|| history.undo().then_some(())).count(), DEPTH);
        assert_eq!(history.future().last(), Some(last));
    }

    #[test]
    fn undo_stops_at_a_damaged_move() {
        let past = Moves("n121 damaged n413 ".to_owned());
        let mut history = History { past, ..Game::example().into() };
        assert!(history.undo() && !history.undo() && !history.can_undo());
        assert_eq!(history.present().marks().to_string(), "r1c3=4");
    }
}
