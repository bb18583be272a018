//! What is probably wrong with a puzzle that has no solution, or several.

use ninefold_grid::{Candidate, CandidateSet, Cell, CellSet, Digit};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Diagnosis {
    /// The clues are sound, but the player placed wrong digits or removed true candidates.
    Mistakes { placed: CandidateSet, removed: CandidateSet },
    /// No solution.
    WrongClue {
        /// The clues without any one of which there is a solution, likeliest first.
        suspects: Vec<Candidate>,
        /// Those of them that spoil a symmetric pattern.
        unpaired: CellSet,
        corrections: Vec<Correction>,
    },
    /// Several solutions: a clue is missing or mistyped.
    Ambiguous {
        /// Where the two example solutions differ.
        differences: CellSet,
        /// Empty cells where one more clue can leave a single solution.
        decisive: CellSet,
        /// Those of them whose lack of a clue spoils a symmetric pattern.
        unpaired: CellSet,
        corrections: Vec<Correction>,
    },
}

/// A change to one clue that leaves exactly one solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Correction {
    /// As it was typed.
    pub clue: Candidate,
    /// The digit in its place, or `None` to empty the cell.
    pub digit: Option<Digit>,
}

impl Diagnosis {
    /// How many corrections are named in the advice and marked on the board.
    pub const LIKELIEST: usize = 3;

    /// Every correction, likeliest first.
    pub fn corrections(&self) -> &[Correction] {
        match self {
            Self::Mistakes { .. } => &[],
            Self::WrongClue { corrections, .. } | Self::Ambiguous { corrections, .. } => {
                corrections
            }
        }
    }

    /// Every clue that could alone be the cause, likeliest first.
    pub fn suspects(&self) -> Vec<Candidate> {
        if let Self::WrongClue { suspects, .. } = self {
            return suspects.clone();
        }
        let mut clues = Vec::new();
        for Correction { clue, .. } in self.corrections() {
            if !clues.contains(clue) {
                clues.push(*clue);
            }
        }
        clues
    }

    /// Whether the signs point to a missing clue more than to a mistyped one.
    pub fn is_missing_clue_likelier(&self) -> bool {
        matches!(self, Self::Ambiguous { unpaired, corrections, .. }
            if !unpaired.is_empty() || corrections.is_empty())
    }

    /// The few filled cells to compare with the puzzle's source.
    pub fn suspect_cells(&self) -> CellSet {
        let likeliest = self.corrections().iter().take(Self::LIKELIEST);
        let corrected: CellSet = likeliest.map(|correction| correction.clue.cell).collect();
        match self {
            Self::Mistakes { placed, .. } => placed.cells(),
            Self::WrongClue { suspects, .. } if corrected.is_empty() => {
                likeliest_cells(suspects).collect()
            }
            Self::WrongClue { unpaired, .. } => corrected | *unpaired,
            Self::Ambiguous { .. } if self.is_missing_clue_likelier() => CellSet::EMPTY,
            Self::Ambiguous { .. } => corrected,
        }
    }
}

pub(crate) fn likeliest_cells(suspects: &[Candidate]) -> impl Iterator<Item = Cell> {
    suspects.iter().take(Diagnosis::LIKELIEST).map(|clue| clue.cell)
}
