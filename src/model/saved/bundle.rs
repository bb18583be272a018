use serde::{Deserialize, Serialize};

use super::{VERSION, format1};
use crate::model::{
    activity::{InputMode, ScratchMove},
    filter::Filter,
    games::{GameId, GamesById, Trail},
    sequence::Place,
    settings::Settings,
};

/// Where a tab stands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Board {
    pub game: GameId,
    pub trail: Trail,
    /// Steps are not saved: the same puzzle gives the same steps again.
    pub place: Option<Place>,
    pub mode: InputMode,
    #[serde(default, skip_serializing_if = "Filter::is_off")]
    pub filter: Filter,
    /// The notation of the chain that is being checked.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub chain: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub what_if: Option<Vec<ScratchMove>>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub review: bool,
}

/// A board and some games in one text: a tab's own copy, or all the work of format 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bundle {
    version: u32,
    pub board: Board,
    pub settings: Settings,
    pub games: GamesById,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Corrupt,
    Newer,
}

impl Bundle {
    pub fn new(board: Board, settings: Settings, games: GamesById) -> Self {
        Self { version: VERSION, board, settings, games }
    }

    pub fn decode(json: &str) -> Result<Self, Unreadable> {
        #[derive(Deserialize)]
        struct Header {
            version: u32,
        }
        let decoded = match serde_json::from_str(json) {
            Ok(Header { version: 1 }) => serde_json::from_str(json).map(format1::Saved::migrate),
            Ok(Header { version: VERSION }) => serde_json::from_str(json),
            Ok(Header { version }) if version > VERSION => return Err(Unreadable::Newer),
            _ => return Err(Unreadable::Corrupt),
        };
        decoded.map_err(|_| Unreadable::Corrupt)
    }
}
