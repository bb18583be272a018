//! What the user is doing.

use ninefold_grid::Candidate;
use serde::{Deserialize, Serialize};

use super::{
    playback::Playback,
    sequence::{Place, Purpose, Topic},
};
use crate::route::Route;

/// A candidate, and whether it is placed and not struck out.
pub type ScratchMove = (Candidate, bool);

/// One thing at a time is done with the game. A feature whose activity ends drops its work.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Activity {
    #[default]
    Playing,
    /// Bringing another puzzle in place of one that is being played.
    Choosing,
    /// Getting help in words, while the board stays the player's.
    Asking,
    /// Building a chain, which has this notation so far.
    Checking(String),
    /// Following a supposition on a scratch layer, which has these moves so far.
    Supposing(Vec<ScratchMove>),
    /// Waiting for the steps that the user has applied, or being told that there are none.
    AwaitingOwnPath,
    /// Reading the summary of a review, or one of its lists.
    Reviewing(Topic),
    /// Waiting for a solution, which will open at this place.
    Solving(Place),
    /// Following the steps of a solution, a hint or an answer.
    Following(Playback),
}

impl Activity {
    /// The part of a review that is on show, or that the steps on show were opened from.
    pub fn topic(&self) -> Option<Topic> {
        match (self, self.playback().map(|playback| &playback.sequence().purpose)) {
            (&Self::Reviewing(topic), _) | (_, Some(&Purpose::Review(topic))) => Some(topic),
            _ => None,
        }
    }

    pub fn is_reviewing(&self) -> bool {
        self.topic().is_some()
    }

    /// What is left when it is closed. A review is left a level at a time.
    pub fn beneath(&self) -> Self {
        match self {
            Self::Reviewing(Topic::Summary) => Self::Playing,
            Self::Reviewing(_) => Self::Reviewing(Topic::Summary),
            _ => self.topic().map_or(Self::Playing, Self::Reviewing),
        }
    }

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
            _ => None,
        }
    }

    /// The notation of the chain that is being built.
    pub fn chain(&self) -> Option<&str> {
        if let Self::Checking(notation) = self { Some(notation) } else { None }
    }

    /// The moves on the scratch layer, while there is one.
    pub fn scratch(&self) -> Option<&[ScratchMove]> {
        if let Self::Supposing(moves) = self { Some(moves) } else { None }
    }

    /// Whether taps and digits make an argument, and leave the game as it is.
    pub fn is_reasoning(&self) -> bool {
        matches!(self, Self::Checking(_) | Self::Supposing(_))
    }
}

/// What a digit key writes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum InputMode {
    Clues,
    #[default]
    Digits,
    /// Centre marks.
    Marks,
    Corner,
    Colours,
    /// It writes nothing, but chooses the digit of the filter.
    Filter,
}

impl InputMode {
    /// For a style sheet.
    pub fn id(self) -> &'static str {
        ["clues", "digits", "marks", "corner", "colours", "filter"][self as usize]
    }

    pub fn needs_workbench(self) -> bool {
        matches!(self, Self::Corner | Self::Colours | Self::Filter)
    }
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
    /// Moving the corners of a grid that has been read.
    Corners,
    Menu,
    MyPuzzles,
    Scan,
    Settings,
    Share,
    Shortcuts,
}

impl Dialog {
    /// The dialog that it is a part of, and that is left when it is closed.
    pub fn beneath(self) -> Option<Self> {
        (self == Self::Corners).then_some(Self::Scan)
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Corners => "Adjust corners",
            Self::Menu => "Menu",
            Self::MyPuzzles => "My puzzles",
            Self::Scan => "Check the reading",
            Self::Settings => "Settings",
            Self::Share => "Share",
            Self::Shortcuts => "Shortcuts",
        }
    }
}

/// A part of the Share dialog.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ShareTab {
    #[default]
    Link,
    Picture,
    Post,
    Print,
}

impl ShareTab {
    pub fn offered_at(route: &Route) -> &'static [Self] {
        match route {
            Route::Solver | Route::Game(_) => &[Self::Link, Self::Picture, Self::Post, Self::Print],
            Route::Lesson(_) | Route::Practice(_) => &[Self::Link, Self::Picture, Self::Print],
            Route::Map | Route::Lab | Route::Experiment(_) => &[Self::Link, Self::Print],
        }
    }

    pub fn name(self) -> &'static str {
        ["Link", "Picture", "Post", "Print"][self as usize]
    }
}
