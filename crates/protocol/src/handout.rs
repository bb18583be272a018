//! The jobs behind what is posted or printed.

use ninefold_grid::{Grid, Setup};
use ninefold_step::Level;
use serde::{Deserialize, Serialize};

use crate::Choices;

/// Finds the path that a solve ends with, and reports nothing on the way.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindPath {
    pub setup: Setup,
    pub choices: Choices,
}

/// Deals the puzzles of a worksheet. A greater count adds to them, and changes none.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deal {
    pub source: PuzzleSource,
    pub count: usize,
    pub seed: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum PuzzleSource {
    Level(Level),
    /// Puzzles that need the technique with this id. Each is dealt in turn, in a new disguise.
    Technique(String, Vec<Grid>),
    /// They are dealt as they are, once each.
    Own(Vec<Setup>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dealt {
    pub puzzle: Setup,
    /// None unless it has exactly one.
    pub solution: Option<Grid>,
}
