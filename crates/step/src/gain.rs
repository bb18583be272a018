use std::fmt;

use serde::{Deserialize, Serialize};

use crate::counted;

/// What a step achieves. The greater of two makes more progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Gain {
    /// So many candidates go, and no digit follows.
    Removes(usize),
    /// So many digits follow, by it and by singles, that singles alone would not have given.
    Opens(usize),
    /// Singles finish the puzzle after it.
    Solves,
}

impl fmt::Display for Gain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Removes(count) => write!(f, "removes {count}"),
            Self::Opens(count) => write!(f, "opens {}", counted(count, "digit")),
            Self::Solves => f.write_str("then only singles"),
        }
    }
}
