//! What survives a reload. `docs/app.md` describes the format.

use serde::{Deserialize, Serialize};

use super::{
    activity::InputMode, game::Game, history::History, recent::RecentGames, sequence::Place,
    settings::Settings,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Saved {
    pub(super) version: u32,
    #[serde(rename = "board")]
    pub(super) history: History,
    /// Steps are not saved: the same puzzle gives the same steps again.
    #[serde(default)]
    pub(super) place: Option<Place>,
    #[serde(default)]
    pub(super) settings: Settings,
    #[serde(default)]
    pub(super) recent: RecentGames,
    #[serde(default, rename = "pen")]
    pub(super) input_mode: InputMode,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Corrupt,
    Newer,
}

impl Saved {
    pub(super) const VERSION: u32 = 1;

    pub fn decode(json: &str) -> Result<Self, Unreadable> {
        #[derive(Deserialize)]
        struct Header {
            version: u32,
        }
        match serde_json::from_str(json) {
            Ok(Header { version: Self::VERSION }) => {
                serde_json::from_str(json).map_err(|_| Unreadable::Corrupt)
            }
            Ok(Header { version }) if version > Self::VERSION => Err(Unreadable::Newer),
            _ => Err(Unreadable::Corrupt),
        }
    }

    pub fn encode(&self) -> String {
        serde_json::to_string(self).expect("saved state is plain data")
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Puts a tab back where it was. The game of a tab that has saved since goes to Recent.
    pub fn with_board_of(mut self, tab: Self) -> Self {
        let Self { history, place, input_mode, .. } = tab;
        self.recent.swap(*self.history.present(), history.present());
        Self { history, place, input_mode, ..self }
    }

    /// Whether the work in a game is neither here nor continued here.
    pub fn lacks(&self, game: &Game) -> bool {
        game.has_work() && !self.holds(game) && self.history.past().all(|past| past != *game)
    }

    pub fn holds(&self, game: &Game) -> bool {
        self.games().any(|held| held == game)
    }

    /// Oldest first, ending with the one on the board.
    pub fn games(&self) -> impl Iterator<Item = &Game> {
        self.recent.games().iter().rev().chain([self.history.present()])
    }
}
