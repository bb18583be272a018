//! Reads format 1, which had a list of games without ids, and one undo history across them all.

use std::hash::{DefaultHasher, Hash, Hasher};

use ninefold_grid::{CandidateSet, Difference, Setup};
use serde::Deserialize;

use super::bundle::{Bundle, TabState};
use crate::model::{
    activity::InputMode,
    filter::Filter,
    game,
    game::MarkRule,
    games::{GameId, GamesById, Trail},
    history::History,
    sequence::Place,
    settings::Settings,
};

#[derive(Deserialize)]
pub struct Saved {
    board: UndoHistory,
    #[serde(default)]
    place: Option<Place>,
    #[serde(default)]
    settings: Settings,
    /// Latest first.
    #[serde(default)]
    recent: Vec<Game>,
    #[serde(default)]
    pen: InputMode,
}

/// The nearest change of each list is last.
#[derive(Deserialize)]
struct UndoHistory {
    past: Vec<Change>,
    present: Game,
    future: Vec<Change>,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Game {
    setup: Setup,
    #[serde(default)]
    notes: CandidateSet,
    #[serde(default)]
    automatic: bool,
}

#[derive(Deserialize)]
struct Change {
    setup: Difference,
    notes: CandidateSet,
    automatic: bool,
    turn: Turn,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Turn {
    Move,
    Load,
}

impl Game {
    fn toggle(&mut self, change: &Change) {
        self.setup.toggle(&change.setup);
        self.notes = self.notes.differences(&change.notes);
        self.automatic ^= change.automatic;
    }

    fn migrate(self) -> game::Game {
        let Self { mut setup, notes, automatic } = self;
        // Damaged text can call an empty cell the player's, which format 2 has no way to write.
        (!setup.digits().filled()).iter().for_each(|cell| setup.set_given(cell, None));
        let rule = if automatic { MarkRule::Automatic } else { MarkRule::Notes };
        game::Game { setup, notes, rule, ..game::Game::default() }
    }
}

impl Saved {
    pub fn migrate(self) -> Bundle {
        let Replay { histories, at, mut trail } = Replay::of(&self.board);
        let mut games = migrate_list(&self.recent);
        let mut ids = Vec::new();
        for (index, history) in histories.into_iter().enumerate() {
            let is_twin = |id: &GameId| games[id].game() == history.present() && !ids.contains(id);
            let rank = if index == at { self.recent.len() + 1 } else { 0 };
            let id = games.keys().copied().find(is_twin).unwrap_or_else(|| id_of(rank, &history));
            games.insert(id, history.into());
            ids.push(id);
        }
        trail.rename(&|GameId(index)| ids.get(index as usize).copied());
        let board = TabState {
            game: ids[at],
            trail,
            place: self.place,
            mode: self.pen,
            filter: Filter::default(),
            chain: None,
            what_if: None,
            review: false,
        };
        Bundle::new(board, self.settings, games)
    }
}

pub fn migrate_list(latest_first: &[Game]) -> GamesById {
    let histories = latest_first.iter().rev().map(|game| History::from(game.migrate()));
    (1..).zip(histories).map(|(rank, history)| (id_of(rank, &history), history.into())).collect()
}

/// The rank keeps games without dates in their order. Nothing is random, because an update reloads
/// all tabs at once, and each of them must migrate a game to the same key.
fn id_of(rank: usize, history: &History) -> GameId {
    let mut hasher = DefaultHasher::new();
    history.hash(&mut hasher);
    GameId(((rank as u64) << 32) | (hasher.finish() >> 32))
}

/// The one undo history, dealt out to its games. In the trail, a game's id is its index.
struct Replay {
    histories: Vec<History>,
    at: usize,
    trail: Trail,
}

impl Replay {
    fn of(UndoHistory { past, present, future }: &UndoHistory) -> Self {
        let mut game = *present;
        past.iter().rev().for_each(|change| game.toggle(change));
        let histories = vec![game.migrate().into()];
        let mut replay = Self { histories, at: 0, trail: Trail::default() };
        for change in past.iter().chain(future.iter().rev()) {
            game.toggle(change);
            replay.make(change.turn, game.migrate());
        }
        future.iter().for_each(|change| replay.undo(change.turn));
        // The changes of a damaged history need not lead back to where they started.
        if *replay.histories[replay.at].present() != present.migrate() {
            replay.make(Turn::Load, present.migrate());
        }
        replay
    }

    fn make(&mut self, turn: Turn, game: game::Game) {
        if turn == Turn::Move {
            return self.histories[self.at].push(game, &[]);
        }
        self.trail.leave(GameId(self.at as u64));
        let resumed = self.histories.iter().position(|history| *history.present() == game);
        self.at = resumed.unwrap_or_else(|| {
            self.histories.push(game.into());
            self.histories.len() - 1
        });
    }

    fn undo(&mut self, turn: Turn) {
        if turn == Turn::Move {
            self.histories[self.at].undo();
        } else if let Some(GameId(previous)) = self.trail.previous() {
            let left = std::mem::replace(&mut self.at, previous as usize);
            self.trail.step_back(GameId(left as u64), self.histories[self.at].moves_made());
        }
    }
}
