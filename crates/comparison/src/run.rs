//! One method on one puzzle.

use ninefold_grid::Grid;
use ninefold_step::{Level, Method};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Contender {
    Textbook(Method),
    Fast,
    Human,
}

impl Contender {
    pub const ALL: [Self; 6] = [
        Self::Textbook(Method::Plain),
        Self::Textbook(Method::Mrv),
        Self::Textbook(Method::Lcv),
        Self::Textbook(Method::MrvLcv),
        Self::Fast,
        Self::Human,
    ];

    pub fn id(self) -> &'static str {
        match self {
            Self::Textbook(method) => method.id(),
            Self::Fast => "fast",
            Self::Human => "human",
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Textbook(Method::Plain) => "Plain",
            Self::Textbook(Method::Mrv) => "MRV",
            Self::Textbook(Method::Lcv) => "LCV",
            Self::Textbook(Method::MrvLcv) => "MRV+LCV",
            Self::Fast => "Fast",
            Self::Human => "Human",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub puzzle: Grid,
    /// A puzzle without exactly one solution has none.
    pub level: Option<Level>,
    pub contender: Contender,
    pub nodes: u64,
    pub backtracks: u64,
    pub micros: f64,
    /// If so, the figures are only those of the part that was done.
    pub out_of_budget: bool,
}
