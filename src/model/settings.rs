use ninefold_protocol::Choices;
use ninefold_step::Level;
use serde::{Deserialize, Serialize};

use super::notation::Notation;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub theme: Theme,
    /// The level that "Pick one" draws from.
    pub level: Level,
    pub notation: Notation,
    /// Whether a new puzzle shows all its candidates.
    pub automatic_marks: bool,
    pub choices: Choices,
    /// Whether the user has dismissed the warning that their browser erases unused storage.
    pub knows_of_expiry: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Theme::System,
            level: Level::Medium,
            notation: Notation::R1c1,
            automatic_marks: false,
            choices: Choices::default(),
            knows_of_expiry: false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    System,
    Light,
    Dark,
}

impl Theme {
    pub const ALL: [Self; 3] = [Self::System, Self::Light, Self::Dark];

    pub fn name(self) -> &'static str {
        match self {
            Self::System => "System",
            Self::Light => "Light",
            Self::Dark => "Dark",
        }
    }
}
