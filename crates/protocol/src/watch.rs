//! The jobs of the Lab's Watch.

use ninefold_grid::{CandidateSet, Cell, Digit, DigitSet, Grid};
use ninefold_step::{Method, Shape};
use serde::{Deserialize, Serialize};

/// Takes each search to a move, forward or back, and gives a [`Frame`] for each. A far goal takes
/// several jobs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Watch {
    pub puzzle: Grid,
    pub searches: Vec<WatchedSearch>,
    /// How many moves have been made there.
    pub goal: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WatchedSearch {
    pub method: Method,
    /// Those of its last frame. With none, it is made from its first move.
    pub checkpoints: Vec<Checkpoint>,
}

/// A point for the worker to go on from. The page only hands it back.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Checkpoint {
    pub moves: u64,
    pub state: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Frame {
    pub checkpoints: Vec<Checkpoint>,
    pub snapshot: Snapshot,
}

/// A search just after a move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    pub moves: u64,
    pub grid: Grid,
    /// The cells that the search has filled, in order.
    pub placed: Vec<Cell>,
    /// What the move was about, what it took from other cells, and why it was made.
    pub shapes: Vec<Shape>,
    pub removed: CandidateSet,
    pub words: String,
    pub nodes: u64,
    pub backtracks: u64,
    /// Digits that were placed with no guess.
    pub deductions: u64,
    /// For each cell, from 0 to 8: the number of digits in its count of tries.
    pub heat: Vec<u8>,
    /// The search tree, from its root: the path to the current node, with every branch beside it
    /// folded. It has at most 81 forks of 9 branches, however long the search has run.
    pub tree: Vec<Fork>,
    /// The move of the next backtrack, or else the last move. None once the search is over.
    pub next_backtrack: Option<u64>,
}

/// A cell that the search has chosen, and what has become of its digits.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fork {
    pub cell: Cell,
    /// How many digits the search had placed when it was chosen.
    pub depth: usize,
    /// In the order of trying.
    pub failed: Vec<Branch>,
    pub taken: Option<Branch>,
    pub untried: DigitSet,
}

/// A digit that was tried, with all that was tried after it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Branch {
    pub digit: Digit,
    /// The move that tried it.
    pub first_move: u64,
    /// Its nodes, and the most digits that were placed at once. Both leave out the forks that
    /// are still on the path.
    pub nodes: u64,
    pub deepest: usize,
}

impl Snapshot {
    pub fn is_over(&self) -> bool {
        self.next_backtrack.is_none()
    }

    /// Whether it is what the search is like after so many moves.
    pub fn is_at(&self, moves: u64) -> bool {
        self.moves == moves || (self.is_over() && self.moves < moves)
    }
}
