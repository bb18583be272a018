//! The job of the Lab's Compare.

use ninefold_grid::Setup;
use serde::{Deserialize, Serialize};

/// Runs every method on each puzzle. Each output has what was measured since the last.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Compare {
    pub puzzles: Puzzles,
    /// In nodes, for each textbook search.
    pub budget: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Puzzles {
    /// The first ready-made puzzles of each level.
    Bank {
        per_level: usize,
    },
    Own(Vec<Setup>),
}
