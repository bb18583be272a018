//! The games that were on a tab's board before this one, for Undo and Redo to return to.

use serde::{Deserialize, Serialize};

use super::saved_game::GameId;

const LONGEST: usize = 200;

/// The nearest of each is last.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Trail {
    back: Vec<GameId>,
    /// Each with the number of moves that had been made in the game before it. Redo makes those
    /// moves first.
    forward: Vec<(GameId, usize)>,
}

impl Trail {
    pub fn previous(&self) -> Option<GameId> {
        self.back.last().copied()
    }

    pub fn next(&self, moves_made: usize) -> Option<GameId> {
        self.forward.last().filter(|(_, after)| *after <= moves_made).map(|&(id, _)| id)
    }

    /// Notes that another game has replaced this one.
    pub fn leave(&mut self, game: GameId) {
        self.back.push(game);
        self.back.drain(..self.back.len().saturating_sub(LONGEST));
        self.forget_next();
    }

    /// Leaves a game for the previous one, which has had so many moves.
    pub fn step_back(&mut self, from: GameId, moves_made: usize) {
        self.back.pop();
        self.forward.push((from, moves_made));
    }

    pub fn step_forward(&mut self, from: GameId) {
        self.forward.pop();
        self.back.push(from);
    }

    pub fn forget_next(&mut self) {
        self.forward.clear();
    }

    /// Gives each game its new id, or leaves it out.
    pub fn rename(&mut self, new_id: &dyn Fn(GameId) -> Option<GameId>) {
        let rename = |id: &mut GameId| new_id(*id).map(|new| *id = new).is_some();
        self.back.retain_mut(rename);
        self.forward.retain_mut(|(id, _)| rename(id));
    }
}
