//! What the reader can find in a line.

use ninefold_grid::{CandidateSet, Setup};

use crate::{error::Cause, token::Token};

#[derive(Debug)]
pub enum Part {
    /// An empty line or a comment. A grid may go on after it.
    Gap,
    /// A title or other text. It ends any grid before it.
    Prose,
    /// An address with no puzzle in it.
    Address,
    Row(Vec<Token>),
    /// All 81 cells, or an error about them.
    Grid(Role, Result<Setup, Cause>),
    /// Candidates to remove from the previous puzzle.
    Removed(CandidateSet),
}

/// What a grid stands for, judged by its label or by what comes before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Puzzle,
    /// A grid straight after another, with no heading.
    Unlabelled,
    Givens,
    Progress,
    Solution,
}

impl Role {
    pub fn named(label: &str) -> Option<Self> {
        let label = label.trim_matches(|c: char| !c.is_alphabetic());
        let is_one_of = |names: &[&str]| names.iter().any(|name| name.eq_ignore_ascii_case(label));
        if is_one_of(&["solution", "solved", "answer", "output"]) {
            Some(Self::Solution)
        } else if is_one_of(&["state", "progress", "pencilmarks", "pencil marks", "candidates"]) {
            Some(Self::Progress)
        } else {
            is_one_of(&["givens"]).then_some(Self::Givens)
        }
    }
}
