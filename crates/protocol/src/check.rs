//! The jobs about the user's own reasoning.

use ninefold_grid::{Candidate, Setup};
use ninefold_step::{Effects, Explanation, Level, Step};
use serde::{Deserialize, Serialize};

/// Judges a chain or a supposition by the position alone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Check {
    pub setup: Setup,
    pub attempt: Attempt,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Attempt {
    Written(String),
    Tapped(Vec<Candidate>),
}

/// The attempt in both its forms, and what it comes to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Checked {
    pub notation: String,
    /// Empty unless it is one chain.
    pub taps: Vec<Candidate>,
    pub ruling: Ruling,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Ruling {
    Proves(Box<Step>),
    /// Every link holds, but no candidate goes.
    Holds(Explanation),
    Fails(Explanation),
    /// The place and the cause.
    Unreadable(String),
}

/// Enough of a step to find it, and prove it, again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AppliedStep {
    /// The technique's id.
    pub technique: String,
    pub effects: Effects,
    /// Its chain or net, if a finder might not come up with the same one.
    pub argument: Option<String>,
    /// Whether the user found it.
    pub is_own: bool,
}

impl AppliedStep {
    pub fn new(step: &Step, is_own: bool) -> Self {
        let is_long = step.is_argument() && step.level > Level::Hard;
        Self {
            technique: step.technique.to_string(),
            effects: step.effects,
            argument: (is_own || is_long).then(|| step.explanation.notation.clone()),
            is_own,
        }
    }
}

/// Explains steps again. Those of one move follow one another from its position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Replay {
    pub moves: Vec<(Setup, Vec<AppliedStep>)>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Replayed {
    pub steps: Vec<ReplayedStep>,
    /// How many could not be proved again, as when the record is damaged.
    pub lost: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReplayedStep {
    pub before: Setup,
    pub step: Step,
    pub is_own: bool,
}
