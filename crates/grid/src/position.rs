use crate::{
    Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Grid, House, Region, Repeat, Setup,
};

/// Digits that break no rule, and the candidates left in the empty cells.
///
/// No candidate sees a filled cell with the same digit. A position may still have no solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    digits: Grid,
    givens: CellSet,
    fixed: CellSet,
    is_played: bool,
    open: CellSet,
    // Techniques need both a digit's cells and a cell's digits, so the candidates are stored twice.
    by_digit: CandidateSet,
    by_cell: [DigitSet; 81],
}

impl Position {
    pub fn new(setup: &Setup) -> Result<Self, Repeat> {
        let digits = *setup.digits();
        if let Some(repeat) = digits.first_repeat() {
            return Err(repeat);
        }
        let filled = digits.filled();
        let givens = filled - setup.placed();
        let is_played = !setup.is_unplayed();
        let by_digit = setup.candidates();
        let mut by_cell = [DigitSet::EMPTY; 81];
        for digit in Digit::all() {
            by_digit[digit].iter().for_each(|cell| by_cell[cell.index()].insert(digit));
        }
        Ok(Self { digits, givens, fixed: givens, is_played, open: !filled, by_digit, by_cell })
    }

    /// Makes the placed digits and pencil marks part of the puzzle's statement, as in a sukaku.
    #[must_use]
    pub fn pinned(mut self) -> Self {
        self.fixed = !self.open | self.to_setup().removed().cells();
        self
    }

    pub fn to_setup(&self) -> Setup {
        let mut setup = Setup::from(self.digits.only(self.givens));
        for entry in self.digits.entries().filter(|entry| !self.givens.contains(entry.cell)) {
            setup.place(entry.cell, entry.digit);
        }
        setup.remove(CandidateSet::ALL - self.by_digit);
        setup
    }

    /// Givens and placed digits together.
    #[inline]
    pub fn digits(&self) -> &Grid {
        &self.digits
    }

    #[inline]
    pub fn givens(&self) -> CellSet {
        self.givens
    }

    /// The cells that the puzzle's statement constrains: the givens, and more once
    /// [pinned](Self::pinned). A uniqueness argument may not rearrange these.
    #[inline]
    pub fn fixed(&self) -> CellSet {
        self.fixed
    }

    /// The empty cells.
    #[inline]
    pub fn open(&self) -> CellSet {
        self.open
    }

    #[inline]
    pub fn is_solved(&self) -> bool {
        self.open.is_empty()
    }

    /// Whether a digit has been placed or a candidate removed, beyond what the givens do.
    #[inline]
    pub fn is_played(&self) -> bool {
        self.is_played
    }

    /// Whether every digit of a grid is placed here, or is still a candidate.
    pub fn allows(&self, grid: &Grid) -> bool {
        grid.entries().all(|entry| self.has(entry) || self.digits[entry.cell] == Some(entry.digit))
    }

    #[inline]
    pub fn all_candidates(&self) -> &CandidateSet {
        &self.by_digit
    }

    /// A filled cell has none.
    #[inline]
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.by_cell[cell.index()]
    }

    /// The digits that are candidates in any of the cells.
    #[inline]
    pub fn candidates_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().map(|cell| self.candidates(cell)).collect()
    }

    /// The cells where a digit is a candidate.
    #[inline]
    pub fn places(&self, digit: Digit) -> CellSet {
        self.by_digit[digit]
    }

    #[inline]
    pub fn places_in(&self, digit: Digit, house: House) -> CellSet {
        self.places(digit) & house.cells()
    }

    /// The candidates of these digits that these cells still have.
    pub fn live(&self, cells: impl Into<CellSet>, digits: impl Into<DigitSet>) -> CandidateSet {
        *self.all_candidates() & CandidateSet::of(cells, digits)
    }

    /// The candidates left in a region. A region that is settled has none.
    #[inline]
    pub fn options(&self, region: Region) -> CandidateSet {
        self.by_digit & region.candidates()
    }

    #[inline]
    pub fn has(&self, candidate: Candidate) -> bool {
        self.candidates(candidate.cell).contains(candidate.digit)
    }

    /// The cells with exactly `count` candidates.
    #[inline]
    pub fn cells_with(&self, count: usize) -> CellSet {
        // The cells with at least so many candidates, for each number up to one too many.
        let mut at_least = [CellSet::EMPTY; 11];
        let Some(at_least) = at_least.get_mut(..count + 2) else { return CellSet::EMPTY };
        at_least[0] = self.open;
        for digit in Digit::all() {
            for more in (1..at_least.len()).rev() {
                at_least[more] |= at_least[more - 1] & self.places(digit);
            }
        }
        at_least[count] - at_least[count + 1]
    }

    /// Fills a cell, and removes the digit from the cell's peers.
    ///
    /// # Panics
    /// If the digit is not a candidate there.
    pub fn place(&mut self, candidate: Candidate) {
        assert!(self.has(candidate), "only a candidate can be placed");
        let Candidate { cell, digit } = candidate;
        for peer in self.places(digit) & cell.peers() {
            self.eliminate(Candidate::new(peer, digit));
        }
        for other in self.candidates(cell) {
            self.eliminate(Candidate::new(cell, other));
        }
        self.digits[cell] = Some(digit);
        self.open.remove(cell);
    }

    #[inline]
    pub fn eliminate(&mut self, candidate: Candidate) {
        self.is_played |= self.has(candidate);
        self.by_digit.remove(candidate);
        self.by_cell[candidate.cell.index()].remove(candidate.digit);
    }
}

impl TryFrom<Grid> for Position {
    type Error = Repeat;

    fn try_from(givens: Grid) -> Result<Self, Repeat> {
        Self::new(&givens.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn candidate(text: &str) -> Candidate {
        text.parse().unwrap()
    }

    #[test]
    fn placing_removes_the_rivals() {
        let mut position = Position::try_from(Grid::EMPTY).unwrap();
        position.place(candidate("r5c5=3"));
        assert_eq!(position.all_candidates().len(), 729 - 29);
        assert!(!position.has(candidate("r4c4=3")));
        assert_eq!(position.open().len(), 80);
    }

    #[test]
    fn a_setup_keeps_what_the_player_did() {
        let mut position = Position::try_from(Grid::EMPTY).unwrap();
        position.place(candidate("r5c5=3"));
        position.eliminate(candidate("r1c1=9"));
        let setup = position.to_setup();
        assert_eq!(setup.placed().to_string(), "r5c5");
        assert_eq!(setup.removed().to_string(), "r1c1=9");
        assert_eq!(Position::new(&setup), Ok(position.clone()));
        assert_eq!(position.fixed(), CellSet::EMPTY);
        assert_eq!(position.pinned().fixed().to_string(), "r1c1 r5c5");
    }
}
