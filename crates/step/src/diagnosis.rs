//! What is probably wrong with a puzzle that has no solution, or several.

use ninefold_grid::{Candidate, CandidateSet, CellSet, DigitSet};
use serde::{Deserialize, Serialize};

use crate::{Words, and, or, say};

/// With more cells than this, the advice gives only their number.
const MOST_NAMED: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Diagnosis {
    /// The clues are sound, but the player placed wrong digits or removed true candidates.
    Mistakes { placed: CandidateSet, removed: CandidateSet },
    /// No solution. Each of these clues could alone be the cause; the likeliest is first.
    WrongClue(Vec<Suspect>),
    MissingClue {
        /// Where the two example solutions differ.
        differences: CellSet,
        /// Empty cells where one more clue can leave a single solution.
        decisive: CellSet,
        /// Those of them whose lack of a clue spoils a symmetric pattern.
        unpaired: CellSet,
    },
}

/// A clue without which the puzzle has a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Suspect {
    pub clue: Candidate,
    /// The digits that give exactly one solution in its place.
    pub corrections: DigitSet,
    /// Whether leaving the cell empty gives exactly one.
    pub is_spare: bool,
}

impl Diagnosis {
    /// The filled cells to compare with the puzzle's source.
    pub fn suspect_cells(&self) -> CellSet {
        match self {
            Self::Mistakes { placed, .. } => placed.cells(),
            Self::WrongClue(suspects) => suspects.iter().map(|suspect| suspect.clue.cell).collect(),
            Self::MissingClue { .. } => CellSet::EMPTY,
        }
    }

    /// What went wrong and what to try, a sentence or two at a time.
    pub fn advice(&self) -> Vec<Words> {
        match *self {
            Self::Mistakes { placed, removed } => mistakes(placed, removed),
            Self::WrongClue(ref suspects) => wrong_clue(suspects),
            Self::MissingClue { differences, decisive, unpaired } => {
                missing_clue(differences, decisive, unpaired)
            }
        }
    }
}

fn mistakes(placed: CandidateSet, removed: CandidateSet) -> Vec<Words> {
    let wrong =
        |Candidate { cell, digit }| say!("The {digit} entered in {cell} is wrong.", cell, digit);
    let lost = |Candidate { cell, digit }| {
        say!("The candidate {digit} should not have been removed from {cell}.", cell, digit)
    };
    let opening = say!("The clues have one solution, but this position has strayed from it.");
    [opening].into_iter().chain(placed.iter().map(wrong)).chain(removed.iter().map(lost)).collect()
}

fn wrong_clue(suspects: &[Suspect]) -> Vec<Words> {
    let cells = || suspects.iter().map(|suspect| suspect.clue.cell);
    let mut advice = vec![match suspects {
        [] => say!(
            "No single clue is to blame, so at least two things were copied wrongly. Compare the grid with its source, row by row."
        ),
        [only] => say!(
            "A clue was probably copied wrongly: without the one in *{cell}*, the puzzle can be solved.",
            cell = only.clue.cell
        ),
        _ => say!(
            "A clue was probably copied wrongly. Without any one of these the puzzle can be solved, so check them against the source, likeliest first: {cells}.",
            cells = and(cells())
        ),
    }];
    for &Suspect { clue: Candidate { cell, digit }, corrections, is_spare } in suspects {
        let changed =
            say!("{cell} is {other} instead of {digit}", cell, digit, other = or(corrections));
        let change = match (corrections.is_empty(), is_spare) {
            (true, _) => continue,
            (false, true) => say!("{changed}, or is left empty", changed),
            (false, false) => changed,
        };
        advice.push(say!("There is exactly one solution if {change}.", change));
    }
    advice
}

fn missing_clue(differences: CellSet, decisive: CellSet, unpaired: CellSet) -> Vec<Words> {
    let named = |cells: CellSet, list: fn(CellSet) -> Words| match cells.len() {
        0..=MOST_NAMED => list(cells),
        many => say!("{many} cells", many),
    };
    let mut advice = vec![
        say!("Two of the solutions differ in {cells}.", cells = named(differences, and)),
        say!("A proper puzzle has only one, so a clue is probably missing."),
    ];
    if !unpaired.is_empty() {
        advice.push(say!("Check *{cells}* in the source: a clue there would make the pattern symmetric, and can leave one solution.", cells = or(unpaired)));
    } else if !decisive.is_empty() {
        let any = if decisive.len() > MOST_NAMED { "any of " } else { "" };
        advice.push(say!(
            "One more clue would be enough, in {any}{cells}.",
            any,
            cells = named(decisive, or)
        ));
    }
    advice
}
