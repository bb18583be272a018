//! The jobs of the Lab.

use ninefold_comparison::Run;
use ninefold_grid::{Cell, Grid, Setup};
use ninefold_step::Method;
use serde::{Deserialize, Serialize};

/// Moves each search on, and gives a [`Frame`] for each.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Watch {
    pub puzzle: Grid,
    pub searches: Vec<WatchedSearch>,
    pub moves: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WatchedSearch {
    pub method: Method,
    /// That of its last frame. Without one, it starts afresh.
    pub checkpoint: Option<Vec<u8>>,
}

/// A search at one moment.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Frame {
    /// For the worker to go on from. The page only hands it back.
    pub checkpoint: Vec<u8>,
    pub grid: Grid,
    /// The cell of the last move.
    pub cell: Option<Cell>,
    pub words: String,
    pub depth: usize,
    pub nodes: u64,
    pub backtracks: u64,
    /// For each cell, from 0 to 8: the number of digits in its count of tries.
    pub heat: Vec<u8>,
    pub is_over: bool,
}

/// Runs every method on each puzzle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Compare {
    /// The first ready-made puzzles of each level.
    Bank {
        per_level: usize,
    },
    Own(Vec<Setup>),
}

/// The results so far.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Comparison {
    /// Puzzles, not runs.
    pub done: usize,
    pub total: usize,
    pub runs: Vec<Run>,
}
