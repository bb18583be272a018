//! Adding games from a file or an earlier format, which may be here already at any stage.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::{
    list::GameList,
    saved_game::{GameId, GamesById, SavedGame},
};
use crate::model::game::Game;

type IdByPosition = HashMap<Game, GameId>;

impl GameList {
    /// Returns the id that each arriving game has here. A game that is here at an earlier move is
    /// brought up to date, and one that is here at a later move adds nothing.
    pub(super) fn merge(&mut self, mut arriving: GamesById) -> BTreeMap<GameId, GameId> {
        let mut ids = BTreeMap::new();
        let puzzles: HashSet<_> = arriving.values().map(|saved| saved.game().givens()).collect();
        let of_puzzles = self.iter().filter(|(_, saved)| puzzles.contains(&saved.game().givens()));
        let mut here: IdByPosition = of_puzzles.map(|(id, saved)| (*saved.game(), id)).collect();

        // Exact matches are settled first. Otherwise, of two games that arrive together, one could
        // pass for a later stage of the other's copy.
        arriving.retain(|&id, saved| {
            let is_unchanged = self.get(id).is_some_and(|kept| kept.game() == saved.game());
            let twin = here.remove(saved.game());
            let Some(twin) = is_unchanged.then_some(id).or(twin) else { return true };
            if saved.history.has_moves() && self.get(twin).is_some_and(|it| !it.history.has_moves())
            {
                self.update(twin, saved.clone());
            }
            ids.insert(id, twin);
            false
        });
        if arriving.is_empty() {
            return ids;
        }

        let wanted: IdByPosition = arriving.iter().map(|(&id, it)| (*it.game(), id)).collect();
        let mut ends = IdByPosition::new();
        for (kept, saved) in here.into_values().filter_map(|id| Some((id, self.get(id)?))) {
            ends.insert(saved.history.future().last().unwrap_or(*saved.game()), kept);
            let passed = saved.history.so_far().filter_map(|it| wanted.get(&it));
            ids.extend(passed.map(|&id| (id, kept)));
        }
        for (id, saved) in arriving {
            ids.entry(id).or_insert_with(|| self.continue_or_add(id, saved, &mut ends));
        }
        ids
    }

    /// A game that is continued keeps its own moves, and gains those that came after them.
    fn continue_or_add(&mut self, id: GameId, saved: SavedGame, ends: &mut IdByPosition) -> GameId {
        let positions = Vec::from_iter(saved.history.so_far());
        let meeting =
            positions.iter().enumerate().find_map(|(at, it)| Some((at, ends.remove(it)?)));
        let Some((moves_since, kept)) = meeting else { return self.add(id, saved) };
        let mut history = self.get(kept).map_or(&saved.history, |kept| &kept.history).clone();
        while history.redo() {}
        history.catch_up(&saved.history, moves_since);
        self.update(kept, SavedGame { history, ..saved });
        kept
    }

    fn update(&mut self, id: GameId, saved: SavedGame) {
        let updated = saved.updated.max(self.get(id).and_then(|kept| kept.updated));
        let seconds = saved.seconds.max(self.get(id).map_or(0, |kept| kept.seconds));
        self.set(id, Some(SavedGame { updated, seconds, ..saved }));
    }
}
