//! Every method on one puzzle.

use ninefold_grid::Grid;
use ninefold_step::{Level, Method};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Measurement {
    pub puzzle: Grid,
    pub class: Class,
    /// In the order of [`Contender::EXPORTED`]. A puzzle with a repeated digit has none.
    pub runs: Vec<Run>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Class {
    /// It has exactly one solution.
    Proper(Level),
    NoSolution,
    SeveralSolutions,
    /// In a row, a column or a box, so that no search can start.
    RepeatedDigit,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub contender: Contender,
    pub nodes: u64,
    pub backtracks: u64,
    pub micros: f64,
    /// If so, the figures are only those of the part that was done.
    pub out_of_budget: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Contender {
    Textbook(Method),
    Fast,
    Human,
}

impl Measurement {
    pub fn run(&self, contender: Contender) -> Option<&Run> {
        self.runs.iter().find(|run| run.contender == contender)
    }
}

impl Class {
    pub fn level(self) -> Option<Level> {
        match self {
            Self::Proper(level) => Some(level),
            _ => None,
        }
    }

    pub fn is_proper(self) -> bool {
        self.level().is_some()
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Proper(level) => level.name(),
            Self::NoSolution => "No solution",
            Self::SeveralSolutions => "Several solutions",
            Self::RepeatedDigit => "Repeated digit",
        }
    }
}

impl Contender {
    /// As tables and charts list them.
    pub const ALL: [Self; 8] = {
        let [plain, mrv, lcv, both, fast, human, forward, norvig] = Self::EXPORTED;
        [plain, mrv, lcv, both, forward, norvig, fast, human]
    };

    /// As CSV and JSON list them. A program may know a method by its place, so a new one goes last.
    pub const EXPORTED: [Self; 8] = [
        Self::Textbook(Method::Plain),
        Self::Textbook(Method::Mrv),
        Self::Textbook(Method::Lcv),
        Self::Textbook(Method::MrvLcv),
        Self::Fast,
        Self::Human,
        Self::Textbook(Method::Forward),
        Self::Textbook(Method::Norvig),
    ];

    pub fn id(self) -> &'static str {
        match self {
            Self::Textbook(method) => method.id(),
            Self::Fast => "fast",
            Self::Human => "human",
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Textbook(method) => method.label(),
            Self::Fast => "Fast",
            Self::Human => "Human",
        }
    }
}
