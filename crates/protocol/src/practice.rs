//! The jobs of lessons and practice.

use ninefold_grid::{Grid, Setup};
use ninefold_step::Claimed;
use serde::{Deserialize, Serialize};

use crate::CheckedSteps;

/// Finds the simplest step of one technique in a position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindExample {
    pub setup: Setup,
    /// The technique's id, as in the other jobs.
    pub technique: String,
    /// A seed to shuffle the position with first, so that it looks new.
    pub shuffle: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Example {
    /// The position after any shuffle.
    pub setup: Setup,
    pub step: CheckedSteps,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Judge {
    pub setup: Setup,
    pub technique: String,
    /// Whether the user was told which technique to look for.
    pub is_named: bool,
    pub claimed: Claimed,
}

/// Shuffles a puzzle that needs a technique and nothing harder, so that it still does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Disguise {
    pub puzzle: Grid,
    pub technique: String,
    pub seed: u32,
}
