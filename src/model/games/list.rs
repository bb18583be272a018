//! Every saved game, as the storage has it or is about to.

use std::collections::BTreeSet;

use super::saved_game::{GameId, GamesById, SavedGame};
use crate::model::game::Game;

/// Games with work on them are kept until the user removes them.
const MOST_UNTOUCHED: usize = 20;

#[derive(Debug)]
pub struct GameList {
    games: GamesById,
    /// Those that were changed or removed here, and that the storage has yet to hear of.
    unsaved: BTreeSet<GameId>,
    revision: u64,
    /// Each tab counts on from a random number, so that no two make the same id.
    last_id: u64,
}

impl GameList {
    pub fn new(seed: u64) -> Self {
        Self { games: GamesById::new(), unsaved: BTreeSet::new(), revision: 0, last_id: seed }
    }

    pub fn get(&self, id: GameId) -> Option<&SavedGame> {
        self.games.get(&id)
    }

    pub fn iter(&self) -> impl Iterator<Item = (GameId, &SavedGame)> {
        self.games.iter().map(|(&id, saved)| (id, saved))
    }

    pub fn latest_first(&self) -> Vec<(GameId, &SavedGame)> {
        let mut games = Vec::from_iter(self.iter());
        games.sort_by_key(|&(id, saved)| std::cmp::Reverse((saved.updated, id)));
        games
    }

    pub fn has_work(&self) -> bool {
        self.games.values().any(|saved| !saved.history.is_untouched())
    }

    /// It goes up by one with each change, so that nobody need compare thousands of games.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn unsaved(&self) -> &BTreeSet<GameId> {
        &self.unsaved
    }

    /// A game that stands at this position, or has been played on from it.
    pub fn passing_through(&self, game: &Game) -> Option<GameId> {
        let givens = game.givens();
        let mut of_puzzle = self.iter().filter(|(_, saved)| saved.game().givens() == givens);
        of_puzzle.find(|(_, saved)| saved.history.has_been_at(game)).map(|it| it.0)
    }

    pub(super) fn new_id(&mut self) -> GameId {
        self.last_id += 1;
        GameId(self.last_id)
    }

    /// Returns the game's id, which is a new one if its own is taken.
    pub(super) fn add(&mut self, id: GameId, saved: SavedGame) -> GameId {
        let id = if self.get(id).is_some() { self.new_id() } else { id };
        self.set(id, Some(saved));
        id
    }

    /// Changes or removes a game, and returns what was there.
    pub(super) fn set(&mut self, id: GameId, saved: Option<SavedGame>) -> Option<SavedGame> {
        let before = self.set_as_stored(id, saved);
        self.unsaved.insert(id);
        before
    }

    /// Likewise, for what the storage holds already.
    pub(super) fn set_as_stored(
        &mut self,
        id: GameId,
        saved: Option<SavedGame>,
    ) -> Option<SavedGame> {
        self.revision += 1;
        self.mark_saved(id);
        match saved {
            Some(saved) => self.games.insert(id, saved),
            None => self.games.remove(&id),
        }
    }

    pub(super) fn mark_saved(&mut self, id: GameId) {
        self.unsaved.remove(&id);
    }

    /// The oldest of the puzzles that were opened and never played.
    pub(super) fn surplus(&self) -> Vec<GameId> {
        let untouched = self.latest_first().into_iter().filter(|(_, it)| it.history.is_untouched());
        untouched.skip(MOST_UNTOUCHED + 1).map(|(id, _)| id).collect()
    }
}
