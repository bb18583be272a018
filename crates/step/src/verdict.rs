use ninefold_grid::Grid;
use serde::{Deserialize, Serialize};

use crate::words::counted;

/// How many solutions a position has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    None,
    Unique(Grid),
    /// `count` stops at [`Verdict::MOST_COUNTED`].
    Multiple {
        count: u32,
        examples: [Grid; 2],
    },
}

impl Verdict {
    pub const MOST_COUNTED: u32 = 1000;

    /// The solution, if there is exactly one.
    pub fn solution(&self) -> Option<&Grid> {
        match self {
            Self::Unique(solution) => Some(solution),
            _ => None,
        }
    }

    /// Such as "one solution" or "26 solutions".
    pub fn summary(&self) -> String {
        match self {
            Self::None => "no solution".to_owned(),
            Self::Unique(_) => "one solution".to_owned(),
            Self::Multiple { count: Self::MOST_COUNTED.., .. } => {
                format!("at least {}", counted(Self::MOST_COUNTED, "solution"))
            }
            Self::Multiple { count, .. } => format!("{count} solutions"),
        }
    }
}
