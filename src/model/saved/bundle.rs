use serde::{Deserialize, Serialize};

use crate::model::{
    activity::{InputMode, ScratchMove},
    filter::Filter,
    games::{GameId, GamesById, Trail},
    sequence::Place,
    settings::Settings,
};

/// The format that this version writes.
pub(super) const VERSION: u32 = 2;

/// Where a tab stands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TabState {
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
    pub board: TabState,
    pub settings: Settings,
    pub games: GamesById,
}

impl Bundle {
    pub fn new(board: TabState, settings: Settings, games: GamesById) -> Self {
        Self { version: VERSION, board, settings, games }
    }
}
