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
    /// Whether the expert's tools are on show.
    pub workbench: bool,
    /// Whether a digit is chosen first, and then the cells for it.
    pub digit_first: bool,
    pub timer: bool,
    /// Whether All steps here is sorted by what each achieves, and not by ease.
    pub most_progress_first: bool,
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
            workbench: false,
            digit_first: false,
            timer: false,
            most_progress_first: false,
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
