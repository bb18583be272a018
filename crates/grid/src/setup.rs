use serde::{Deserialize, Serialize};

use crate::{CandidateSet, Cell, CellSet, Digit, DigitSet, Grid};

/// A board as someone typed or saved it. It may break the rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Setup {
    digits: Grid,
    #[serde(default)]
    placed: CellSet,
    #[serde(default)]
    removed: CandidateSet,
}

/// What one of two setups has and the other has not, as format 1 of saved work has it.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Difference {
    digits: CandidateSet,
    placed: CellSet,
    removed: CandidateSet,
}

impl Setup {
    /// Givens and placed digits together.
    pub fn digits(&self) -> &Grid {
        &self.digits
    }

    /// The puzzle as it was set.
    pub fn givens(&self) -> Grid {
        self.digits.only(!self.placed)
    }

    /// The cells that a player filled.
    pub fn placed(&self) -> CellSet {
        self.placed.filter(|cell| self.digits[cell].is_some())
    }

    /// Candidates that pencil marks rule out, though no digit on the board does.
    pub fn removed(&self) -> CandidateSet {
        if self.removed.is_empty() { self.removed } else { self.removed & self.implied() }
    }

    /// The candidates of the empty cells.
    pub fn candidates(&self) -> CandidateSet {
        self.implied() - self.removed
    }

    /// The candidates that the digits alone leave.
    fn implied(&self) -> CandidateSet {
        let mut candidates = CandidateSet::of(!self.digits.filled(), DigitSet::ALL);
        for entry in self.digits.entries() {
            candidates[entry.digit] -= entry.cell.peers();
        }
        candidates
    }

    /// Sets a given, or empties the cell.
    pub fn set_given(&mut self, cell: Cell, digit: Option<Digit>) {
        self.digits[cell] = digit;
        self.placed.remove(cell);
    }

    /// Enters a player's digit.
    pub fn place(&mut self, cell: Cell, digit: Digit) {
        self.digits[cell] = Some(digit);
        self.placed.insert(cell);
    }

    /// Rules candidates out. Those that a digit already rules out are not recorded.
    pub fn remove(&mut self, candidates: CandidateSet) {
        self.removed |= candidates & self.implied();
    }

    /// Takes the marks of each cell that has some as all of its candidates.
    pub fn keep_only(&mut self, marks: CandidateSet) {
        let marked = (marks & self.candidates()).cells();
        self.remove(CandidateSet::of(marked, DigitSet::ALL) - marks);
    }

    /// Takes eliminations back.
    pub fn restore(&mut self, candidates: CandidateSet) {
        self.removed -= candidates;
    }

    /// The digits that go against a solution, and its candidates that have been removed.
    pub fn mistakes(&self, solution: &Grid) -> (CandidateSet, CandidateSet) {
        let truth: CandidateSet = solution.entries().collect();
        (self.digits.entries().collect::<CandidateSet>() - truth, self.removed() & truth)
    }

    /// Turns either of the two setups that the difference was taken from into the other.
    pub fn toggle(&mut self, Difference { digits, placed, removed }: &Difference) {
        for cell in digits.cells() {
            let present = self.digits[cell].map_or(DigitSet::EMPTY, DigitSet::from);
            self.digits[cell] = (digits.digits_in(cell) - present).first();
        }
        self.placed = CellSet::from_bits(self.placed.bits() ^ placed.bits());
        self.removed = self.removed.differences(removed);
    }

    /// Whether there is nothing but givens.
    pub fn is_unplayed(&self) -> bool {
        self.placed().is_empty() && self.removed().is_empty()
    }
}

/// Every digit becomes a given.
impl From<Grid> for Setup {
    fn from(digits: Grid) -> Self {
        Self { digits, ..Self::default() }
    }
}
