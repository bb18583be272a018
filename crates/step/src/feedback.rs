//! An answer in practice, and what is said to it.

use ninefold_grid::{Candidate, CellSet};
use serde::{Deserialize, Serialize};

use crate::{Explanation, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Claimed {
    pub candidate: Candidate,
    /// Whether it is placed, and not removed.
    pub is_placed: bool,
    /// The cells that are said to make the pattern, if any are.
    pub pattern: CellSet,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Feedback {
    Right(Box<Step>),
    /// Why not, with a drawing that does not give a right answer away.
    Wrong(Explanation),
}
