//! What is known at one point of a lemma.

use ninefold_grid::{Candidate, CandidateSet, Position, Region};

use crate::Literal;

/// Under false assumptions a candidate can be both certain and impossible.
#[derive(Clone)]
pub(crate) struct Knowledge {
    pub certain: CandidateSet,
    pub possible: CandidateSet,
}

impl Knowledge {
    pub fn of(position: &Position) -> Self {
        let certain = position.digits().entry_set();
        Self { certain, possible: certain | *position.all_candidates() }
    }

    pub fn learn(&mut self, literal: Literal) {
        match literal {
            Literal::Is(candidate) => {
                self.certain.insert(candidate);
                self.possible -= candidate.rivals();
            }
            Literal::IsNot(candidate) => self.possible.remove(candidate),
        }
    }

    pub fn holds(&self, literal: Literal) -> bool {
        match literal {
            Literal::Is(candidate) => self.certain.contains(candidate),
            Literal::IsNot(candidate) => !self.possible.contains(candidate),
        }
    }

    /// The candidates of a region that are not known to be false.
    pub fn options(&self, region: Region) -> impl Iterator<Item = Candidate> + use<> {
        (self.possible & region.candidates()).iter()
    }
}
