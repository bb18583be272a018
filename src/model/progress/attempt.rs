use serde::{Deserialize, Serialize};

use crate::model::games::{GameId, Timestamp};

/// What one position of practice, or one game, showed of one technique.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Attempt {
    pub at: Timestamp,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game: Option<GameId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub round: Option<Round>,
    pub score: Score,
}

/// One position of practice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Round {
    /// How many came before it.
    pub number: u32,
    /// Which of the technique's positions it shows, counted round and round.
    pub position: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Score {
    pub right: u8,
    /// How it was missed, and how often.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub missed: Option<(Miss, u8)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Miss {
    /// A wrong answer in practice.
    Wrong,
    /// Help in practice.
    Help,
    Hint,
    /// It was on offer, and a far harder digit was entered.
    Leap,
    /// It gave the right digit of a cell that got a wrong one.
    Slip,
    /// A long pause, while it was the way on.
    Pause,
    /// An unfinished game stands where it is needed.
    Stop,
}

impl Score {
    pub const RIGHT: Self = Self { right: 1, missed: None };

    pub fn missing(miss: Miss) -> Self {
        Self { right: 0, missed: Some((miss, 1)) }
    }

    pub fn misses(self) -> u8 {
        self.missed.map_or(0, |(_, times)| times)
    }
}
