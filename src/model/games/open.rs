//! Playing one game, and changing to another.

use ninefold_grid::Grid;
use ninefold_protocol::{AppliedStep, Record};
use ninefold_step::{Level, Step};

use super::{
    list::GameList,
    saved_game::{GameId, GamesById, SavedGame, Timestamp},
    stopwatch::Stopwatch,
    trail::Trail,
};
use crate::model::{game::Game, history::History};

/// Each tab keeps its own board. When another tab plays on in the same game, this one's takes a new
/// id. It is listed under that id once it differs from every position of the other's, so a tab that
/// is merely left open adds no stale copy.
#[derive(Debug)]
pub struct Games {
    id: GameId,
    history: History,
    list: GameList,
    trail: Trail,
    stopwatch: Stopwatch,
}

/// The game on the board.
impl Games {
    pub fn new(seed: u64) -> Self {
        let mut list = GameList::new(seed);
        let history = Game::example().into();
        Self {
            id: list.new_id(),
            history,
            list,
            trail: Trail::default(),
            stopwatch: Stopwatch::default(),
        }
    }

    pub fn id(&self) -> GameId {
        self.id
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn trail(&self) -> &Trail {
        &self.trail
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo() || self.trail.previous().is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo() || self.trail.next(self.history.moves_made()).is_some()
    }

    pub(in crate::model) fn set_time(&mut self, now: Timestamp) {
        self.stopwatch.set_time(now);
    }

    pub fn stopwatch(&self) -> &Stopwatch {
        &self.stopwatch
    }

    pub fn set_stopwatch_running(&mut self, is_running: bool) {
        self.stopwatch.set_running(is_running);
    }

    /// Saves the time on the stopwatch. A move does that too.
    pub fn save_time(&mut self) {
        let seconds = self.stopwatch.seconds();
        if let Some(saved) = self.list.get(self.id).filter(|saved| saved.seconds < seconds) {
            self.list.set(self.id, Some(SavedGame { seconds, ..saved.clone() }));
        }
    }

    /// The game has been played for at least so long.
    pub(in crate::model) fn count_from(&mut self, seconds: u32) {
        if seconds > self.stopwatch.seconds() {
            self.stopwatch.set_seconds(seconds);
        }
    }

    pub(in crate::model) fn play(&mut self, next: Game, records: &[Record]) {
        self.history.push(next, records);
        self.trail.forget_next();
        self.save();
    }

    /// Notes that the player has been given these steps, for the review.
    pub fn note_seen(&mut self, steps: &[Step]) {
        self.history.note_seen(steps.iter().map(|step| AppliedStep::new(step, false)));
        self.save();
    }

    /// Takes back a move or, when none is left, returns to the game before.
    pub(in crate::model) fn undo(&mut self) {
        if self.history.undo() {
            self.save();
        } else if let Some(previous) = self.trail.previous() {
            let left = self.switch_to(previous);
            self.trail.step_back(left, self.history.moves_made());
        }
    }

    pub(in crate::model) fn redo(&mut self) {
        if let Some(next) = self.trail.next(self.history.moves_made()) {
            let left = self.switch_to(next);
            self.trail.step_forward(left);
        } else if self.history.redo() {
            self.save();
        }
    }

    /// Resumes the saved game that stands at this position, or else starts one. A bare puzzle
    /// starts afresh, and does not take over the moves of a game that was undone to its start.
    pub(in crate::model) fn load(&mut self, game: Game) {
        let is_twin = |saved: &SavedGame| {
            *saved.game() == game && (game.has_work() || saved.history.is_untouched())
        };
        if *self.history.present() != game {
            let twin = self.list.iter().find(|(_, saved)| is_twin(saved)).map(|(id, _)| id);
            let id = twin.unwrap_or_else(|| self.list.new_id());
            let history = self.list.get(id).map_or(game.into(), |saved| saved.history.clone());
            let left = self.replace(id, history);
            self.trail.leave(left);
            self.remove(self.list.surplus());
        }
    }

    pub(in crate::model) fn resume(&mut self, id: GameId) {
        if id != self.id && self.list.get(id).is_some() {
            let left = self.switch_to(id);
            self.trail.leave(left);
        }
    }

    /// The id must be of a listed game, as those in the trail are.
    fn switch_to(&mut self, id: GameId) -> GameId {
        let history = self.list.get(id).map_or(&self.history, |saved| &saved.history);
        self.replace(id, history.clone())
    }

    /// Returns the id under which the game that leaves can be found again.
    fn replace(&mut self, id: GameId, history: History) -> GameId {
        self.save_time();
        let left = self.keep();
        self.stopwatch.set_seconds(self.list.get(id).map_or(0, |saved| saved.seconds));
        self.id = id;
        self.history = history;
        self.save();
        left
    }

    /// Makes sure that some listed game leads to the position on the board, and returns that one.
    pub fn keep(&mut self) -> GameId {
        let own = self.list.get(self.id).map(|_| self.id);
        own.or_else(|| self.list.passing_through(self.history.present())).unwrap_or_else(|| {
            self.save();
            self.id
        })
    }

    fn save(&mut self) {
        let givens = self.history.present().givens();
        let before = self.list.get(self.id).filter(|saved| saved.game().givens() == givens);
        let level = before.and_then(|saved| saved.level);
        let (updated, seconds) = (Some(self.stopwatch.now()), self.stopwatch.seconds());
        let saved = SavedGame { history: self.history.clone(), updated, level, seconds };
        self.list.set(self.id, Some(saved));
    }
}

/// The list. Nothing here changes the position on the board.
impl Games {
    pub fn list(&self) -> &GameList {
        &self.list
    }

    /// The game's clues may have been changed since the puzzle was rated.
    pub fn set_level(&mut self, id: GameId, puzzle: &Grid, level: Level) {
        if let Some(saved) = self.list.get(id).filter(|saved| saved.game().givens() == *puzzle) {
            self.list.set(id, Some(SavedGame { level: Some(level), ..saved.clone() }));
        }
    }

    /// Returns what it has removed. The game on the board stays.
    pub fn remove(&mut self, ids: impl IntoIterator<Item = GameId>) -> GamesById {
        let others = ids.into_iter().filter(|&id| id != self.id);
        let removed = others.filter_map(|id| Some((id, self.list.set(id, None)?))).collect();
        self.follow_list();
        removed
    }

    pub fn put_back(&mut self, removed: GamesById) {
        for (id, saved) in removed {
            self.list.add(id, saved);
        }
    }

    /// Returns how many were new, or brought later moves.
    pub fn add(&mut self, games: GamesById) -> usize {
        let before = self.list.revision();
        self.list.merge(games);
        let changed = self.list.revision() - before;
        self.follow_list();
        changed as usize
    }

    /// Takes in games that the storage has gained, changed or lost. One that was changed here too
    /// is kept as well.
    pub fn take_in(&mut self, stored: Vec<(GameId, Option<SavedGame>)>) {
        for (id, theirs) in stored {
            let is_unsaved = self.list.unsaved().contains(&id);
            let ours = self.list.set_as_stored(id, theirs).filter(|_| is_unsaved);
            let is_continued = |ours: &SavedGame| {
                self.list.get(id).is_some_and(|theirs| theirs.history.has_been_at(ours.game()))
            };
            if let Some(ours) = ours.filter(|ours| !is_continued(ours)) {
                let new_id = self.list.add(id, ours);
                self.id = if id == self.id { new_id } else { self.id };
            }
        }
        self.follow_list();
    }

    pub fn mark_saved(&mut self, id: GameId) {
        self.list.mark_saved(id);
    }

    /// Adds games, and puts one of them or of those here on the board. Returns whether it is there.
    pub(in crate::model) fn reopen(&mut self, games: GamesById, id: GameId, trail: Trail) -> bool {
        let own = games.get(&id).map(|saved| saved.history.clone());
        let ids = self.list.merge(games);
        let new_id = |id| *ids.get(&id).unwrap_or(&id);
        let Some(listed) = self.list.get(new_id(id)) else { return false };
        self.id = new_id(id);
        self.stopwatch.set_seconds(listed.seconds);
        self.history = match own {
            Some(own) if own.present() != listed.game() => own,
            _ => listed.history.clone(),
        };
        self.trail = trail;
        self.trail.rename(&|id| Some(new_id(id)));
        self.follow_list();
        true
    }

    fn follow_list(&mut self) {
        match self.list.get(self.id) {
            Some(saved) if saved.game() == self.history.present() => {
                self.history.clone_from(&saved.history);
                self.count_from(saved.seconds);
            }
            Some(_) => self.id = self.list.new_id(),
            None => {}
        }
        if !self.history.is_untouched() {
            self.keep();
        }
        self.trail.rename(&|id| self.list.get(id).map(|_| id));
    }
}
