use ninefold_grid::{CandidateSet, Setup};

/// The puzzles that came together in a file or a paste.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Collection {
    /// Each between its name, such as "2. Grid 02 · 30 clues", and the player's notes.
    pub puzzles: Vec<(String, Setup, CandidateSet)>,
}
