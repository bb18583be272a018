//! What the reader can find in a line.

use ninefold_grid::{CandidateSet, Setup};

use crate::{error::Cause, mark::Mark};

#[derive(Debug)]
pub enum Part {
    /// An empty line or a comment. A grid may go on after it.
    Gap,
    /// A title or other prose, which no grid crosses.
    Words,
    /// An address with no puzzle in it.
    Address,
    Row(Vec<Mark>),
    Whole(Role, Result<Setup, Cause>),
    /// Candidates that are gone from the puzzle before.
    Removed(CandidateSet),
}

/// What a grid is, as far as its label or its place can tell.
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
