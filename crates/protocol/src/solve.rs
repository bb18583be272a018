//! The jobs of solving, and of hints.

use ninefold_grid::{Candidate, Cell, Grid, Setup};
use ninefold_step::{Diagnosis, Gain, Level, Rating, Step, Verdict, catalogue::Technique};
use serde::{Deserialize, Serialize};

/// How the user wants puzzles solved. The page saves this, so its fields keep their names.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    /// The ids of techniques that are switched on, though off by default.
    pub on: Vec<String>,
    pub off: Vec<String>,
    pub unabridged: bool,
    /// Whether to go on from the easiest path to one with fewer key steps.
    pub shortest: bool,
}

impl Choices {
    pub fn uses(&self, technique: &Technique) -> bool {
        let is_in = |ids: &[String]| ids.iter().any(|id| id == technique.id);
        (technique.is_default || is_in(&self.on)) && !is_in(&self.off)
    }

    pub fn switch(&mut self, technique: &Technique, is_on: bool) {
        self.on.retain(|id| id != technique.id);
        self.off.retain(|id| id != technique.id);
        match (technique.is_default, is_on) {
            (false, true) => self.on.push(technique.id.to_owned()),
            (true, false) => self.off.push(technique.id.to_owned()),
            _ => {}
        }
    }
}

/// Steps that the proof checker has accepted.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CheckedSteps {
    pub steps: Vec<Step>,
    /// Describes a step that failed its check and was left out, which is always a bug.
    pub unsound: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solve {
    pub setup: Setup,
    pub choices: Choices,
}

/// These come in this order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum SolveUpdate {
    Verdict(Verdict),
    /// More of the unabridged path, if finding it takes a while.
    Progress(CheckedSteps),
    /// The whole path, which replaces any that came as progress.
    Path {
        steps: CheckedSteps,
        diagnosis: Option<Diagnosis>,
        micros: u32,
    },
    Rating(Option<Rating>),
    /// How much of the search for the shortest path is done, in percent.
    Searching(u8),
    /// The shortest path, unless none is shorter than the easiest, and the time of the whole solve.
    Shortest {
        steps: Option<CheckedSteps>,
        micros: u32,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ask {
    pub setup: Setup,
    pub choices: Choices,
    pub question: Question,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Question {
    /// With the cell where the player is working.
    NextPlacement(Option<Cell>),
    WhyNot(Candidate),
    Cell(Cell),
    AllSteps,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Steps(CheckedSteps),
    /// Every step of the position, and what each achieves.
    Alternatives(CheckedSteps, Vec<Gain>),
    /// The player's digits or marks go against the solution, so the question is not answered.
    Mistake {
        solution: Grid,
    },
    /// The clues themselves have no solution, or several.
    Improper,
}

/// Takes a ready-made puzzle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pick {
    pub level: Level,
    pub seed: u32,
}

/// Finds the level of each puzzle, with the usual techniques. One has none unless it is proper.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindLevels {
    pub puzzles: Vec<Grid>,
}

/// Counts no further than two. Clues that repeat a digit have none.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CountSolutions {
    pub clues: Grid,
}
