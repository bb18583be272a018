//! The record of a game, and what a review makes of it.

use ninefold_grid::{Candidate, CandidateSet, Setup};
use ninefold_step::Step;
use serde::{Deserialize, Serialize};

use crate::AppliedStep;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReviewGame {
    /// Oldest first. The last makes no move, and stands at the present position.
    pub turns: Vec<Turn>,
}

/// A move, with what was recorded since the one before.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Turn {
    pub before: Setup,
    pub entered: CandidateSet,
    /// Candidates that were on show, and that the player ruled out.
    pub struck: CandidateSet,
    pub records: Vec<Record>,
}

/// What is kept with a move, beside its change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Record {
    Applied(AppliedStep),
    /// A step of a hint or an answer that was asked for, whether or not it was applied.
    Seen(AppliedStep),
    /// Digits that were entered in this order, and then undone.
    Undone(Vec<Candidate>),
    /// The seconds on the timer.
    Time(u32),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// In the order of the game.
    pub moments: Vec<Moment>,
    /// The way to the next digit, in a game that is not over.
    pub ahead: Vec<Step>,
    /// Describes a step that failed its check and was left out, which is always a bug.
    pub unsound: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Moment {
    pub kind: MomentKind,
    /// What was entered or struck out. For a pause, a mistake that was on the board.
    pub candidate: Option<Candidate>,
    /// It has no mistake.
    pub before: Setup,
    /// The easiest way to the true digit of the candidate's cell; the steps of a hint or of the
    /// player's own argument; or what there was to find during a pause.
    pub steps: Vec<Step>,
    /// The way to another digit, if that was far easier.
    pub easier: Vec<Step>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MomentKind {
    /// A right digit that was within reach.
    Found,
    /// A chain or a What if of the player's own, which may place a digit.
    Proved,
    /// A right digit that a hint gave or led to.
    Helped,
    /// A right digit, after a wrong one in the same cell.
    Retried,
    /// A right digit that needed far harder reasoning than another did.
    Leap,
    /// A digit, right or wrong, that followed from an earlier mistake.
    Misled,
    /// A wrong digit.
    Slip,
    /// A true candidate was ruled out.
    StruckOut,
    Hint,
    /// The longest time between two digits, in seconds.
    Pause(u32),
}

impl MomentKind {
    pub fn seconds(self) -> Option<u32> {
        if let Self::Pause(seconds) = self { Some(seconds) } else { None }
    }
}
