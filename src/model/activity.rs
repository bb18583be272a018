//! What the user is doing.

use serde::{Deserialize, Serialize};

use super::{playback::Playback, sequence::Place};

/// One thing at a time is done with the game. A feature whose activity ends drops its work.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Activity {
    #[default]
    Playing,
    /// Bringing another puzzle in place of one that is being played.
    Choosing,
    /// Getting help in words, while the board stays the player's.
    Asking,
    /// Waiting for a solution, which will open at this place.
    Solving(Place),
    /// Following the steps of a solution, a hint or an answer.
    Following(Playback),
}

impl Activity {
    pub fn playback(&self) -> Option<&Playback> {
        match self {
            Self::Following(playback) => Some(playback),
            _ => None,
        }
    }

    pub fn playback_mut(&mut self) -> Option<&mut Playback> {
        match self {
            Self::Following(playback) => Some(playback),
            _ => None,
        }
    }

    /// Whether the steps of a solution are still to come, or some of them.
    pub fn is_solving(&self) -> bool {
        matches!(self, Self::Solving(_))
            || self.playback().is_some_and(|playback| playback.sequence().is_partial())
    }

    /// Where the user is in the solution, or will be once it arrives.
    pub fn place_in_solution(&self) -> Option<Place> {
        match self {
            Self::Solving(place) => Some(*place),
            Self::Following(playback) => playback.outcome().map(|_| playback.destination()),
            Self::Playing | Self::Choosing | Self::Asking => None,
        }
    }
}

/// What a digit key writes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum InputMode {
    Clues,
    #[default]
    Digits,
    Marks,
}

/// What can lie over the game, from the bottom up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Panel {
    /// Any but playing.
    Activity,
    Dialog,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Export,
    Lessons,
    Menu,
    MyPuzzles,
    Scan,
    Settings,
    Shortcuts,
}

impl Dialog {
    pub fn title(self) -> &'static str {
        match self {
            Self::Export => "Export",
            Self::Lessons => "Lessons",
            Self::Menu => "Menu",
            Self::MyPuzzles => "My puzzles",
            Self::Scan => "Check the reading",
            Self::Settings => "Settings",
            Self::Shortcuts => "Shortcuts",
        }
    }
}
