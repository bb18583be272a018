use std::{collections::BTreeMap, fmt, num::ParseIntError};

use ninefold_step::Level;
use serde::{Deserialize, Serialize};

use crate::model::{game::Game, history::History};

/// Milliseconds since 1970.
pub type Timestamp = u64;

pub type GamesById = BTreeMap<GameId, SavedGame>;

/// It stays with a game through every move. It is written in hexadecimal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct GameId(pub u64);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedGame {
    pub history: History,
    /// When it was last opened or played. Format 1 kept no dates.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub updated: Option<Timestamp>,
    /// Worked out when it is first wanted.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<Level>,
    /// How long it has been played with the timer on.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub seconds: u32,
}

fn is_zero(seconds: &u32) -> bool {
    *seconds == 0
}

impl SavedGame {
    pub fn game(&self) -> &Game {
        self.history.present()
    }
}

impl From<History> for SavedGame {
    fn from(history: History) -> Self {
        Self { history, updated: None, level: None, seconds: 0 }
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:x}", self.0)
    }
}

impl From<GameId> for String {
    fn from(id: GameId) -> Self {
        id.to_string()
    }
}

impl TryFrom<String> for GameId {
    type Error = ParseIntError;

    fn try_from(text: String) -> Result<Self, ParseIntError> {
        u64::from_str_radix(&text, 16).map(Self)
    }
}
