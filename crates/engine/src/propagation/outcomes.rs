//! Where each assumption leads on one board.

use ninefold_grid::{Candidate, CandidateSet};
use ninefold_proof::Literal;

use super::{Board, Rules, Trace};

/// For each candidate: what it rules out if it is true, as far as the first contradiction.
pub(crate) struct Outcomes {
    numbers: [u16; 729],
    ruled_out: Vec<CandidateSet>,
    /// The candidates that lead to a contradiction.
    pub refuted: CandidateSet,
}

impl Outcomes {
    pub fn new(board: &Board, rules: Rules) -> Self {
        let mut trace = Trace::new(board, rules);
        let ruled_out = Vec::with_capacity(board.open_count());
        let mut outcomes = Self { numbers: [0; 729], ruled_out, refuted: CandidateSet::EMPTY };
        for (number, candidate) in (0..).zip(board.open()) {
            let (ruled_out, emptied) = trace.ruled_out_by(Literal::Is(candidate));
            outcomes.numbers[candidate.index()] = number;
            outcomes.ruled_out.push(ruled_out);
            if emptied.is_some() {
                outcomes.refuted.insert(candidate);
            }
        }
        outcomes
    }

    pub fn ruled_out_by(&self, candidate: Candidate) -> &CandidateSet {
        &self.ruled_out[usize::from(self.numbers[candidate.index()])]
    }
}
