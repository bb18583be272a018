use std::{fmt, str::FromStr};

use ninefold_grid::NotationError;
use serde::{Deserialize, Serialize};

/// How hard a technique is. A puzzle has the level of the hardest technique that it needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Easy,
    Medium,
    Hard,
    Expert,
    Master,
}

impl Level {
    pub const ALL: [Self; 5] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Master];
    /// How many puzzles of each level the bank has.
    pub const IN_BANK: usize = 100;

    /// Whether a step of this level is a key step, which a shortest path has few of.
    pub fn is_key(self) -> bool {
        self > Self::Medium
    }

    pub const fn id(self) -> &'static str {
        ["easy", "medium", "hard", "expert", "master"][self as usize]
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "Easy",
            Self::Medium => "Medium",
            Self::Hard => "Hard",
            Self::Expert => "Expert",
            Self::Master => "Master",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Level {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let level = Self::ALL.into_iter().find(|level| level.name().eq_ignore_ascii_case(text));
        level.ok_or(NotationError::new("easy, medium, hard, expert or master"))
    }
}
