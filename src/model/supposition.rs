//! What is being supposed at one line of an argument.

use ninefold_grid::{Candidate, CandidateSet, Cell};
use ninefold_step::Claim;

use super::colour::Colour;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Supposition {
    /// At most one to a cell.
    pub digits: Vec<SupposedDigit>,
    /// What the digits, and the lines so far, have ruled out.
    pub ruled_out: CandidateSet,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SupposedDigit {
    pub candidate: Candidate,
    /// Its place in the order of the argument, counted from 1.
    pub number: Option<usize>,
    /// Green if it is forced. A try inside another differs from the one around it.
    pub colour: Colour,
    /// Whether the current line puts it there.
    pub is_new: bool,
}

impl Supposition {
    pub fn new(earlier: &[Claim], new: &[Claim]) -> Self {
        let mut supposition = Self::default();
        let mut numbers = 1..;
        let mut tries = [Colour::Extra, Colour::Third, Colour::Fourth].into_iter().cycle();
        for (index, &claim) in earlier.iter().chain(new).enumerate() {
            let (candidate, number) = match claim {
                Claim::Assumed(candidate) | Claim::Forced(candidate) => (candidate, numbers.next()),
                Claim::Pictured(candidate) => (candidate, None),
                Claim::RuledOut(candidate) => {
                    supposition.ruled_out.insert(candidate);
                    continue;
                }
            };
            supposition.ruled_out |= candidate.rivals();
            // A chain may come back to a cell, on its way to a contradiction.
            supposition.digits.retain(|digit| digit.candidate.cell != candidate.cell);
            let tried = (claim == Claim::Assumed(candidate)).then(|| tries.next());
            let colour = tried.flatten().unwrap_or(Colour::Secondary);
            supposition.digits.push(SupposedDigit {
                candidate,
                number,
                colour,
                is_new: index >= earlier.len(),
            });
        }
        supposition
    }

    pub fn is_empty(&self) -> bool {
        self.digits.is_empty() && self.ruled_out.is_empty()
    }

    pub fn placed(&self) -> CandidateSet {
        self.digits.iter().map(|digit| digit.candidate).collect()
    }

    pub fn in_cell(&self, cell: Cell) -> Option<SupposedDigit> {
        self.digits.iter().copied().find(|digit| digit.candidate.cell == cell)
    }
}
