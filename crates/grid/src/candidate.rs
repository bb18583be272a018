use std::{
    fmt,
    ops::{Index, IndexMut},
    str::FromStr,
};

use crate::{Cell, CellSet, Digit, DigitSet, NotationError};

/// A digit in a cell, written as `r1c2=3`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    pub cell: Cell,
    pub digit: Digit,
}

impl Candidate {
    #[inline]
    pub const fn new(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit }
    }

    /// # Panics
    /// If `index` is 729 or more.
    #[inline]
    pub const fn from_index(index: usize) -> Self {
        Self::new(Cell::from_index(index / 9), Digit::from_index(index % 9))
    }

    /// From 0 to 728.
    #[inline]
    pub const fn index(self) -> usize {
        self.cell.index() * 9 + self.digit.index()
    }

    /// Whether the two cannot both be true.
    #[inline]
    pub fn excludes(self, other: Self) -> bool {
        if self.digit == other.digit { self.cell.sees(other.cell) } else { self.cell == other.cell }
    }

    /// The 28 candidates that this one excludes.
    #[inline]
    pub fn rivals(self) -> CandidateSet {
        let mut rivals = CandidateSet([self.cell.into(); 9]);
        rivals[self.digit] = self.cell.peers();
        rivals
    }
}

impl fmt::Display for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.cell, self.digit)
    }
}

impl FromStr for Candidate {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (cell, digit) =
            text.split_once('=').ok_or(NotationError::new("a candidate such as r1c2=3"))?;
        Ok(Self::new(cell.parse()?, digit.parse()?))
    }
}

written_as_text!(Candidate);

/// A set of candidates: one bitboard of cells for each digit, which indexing gives.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CandidateSet([CellSet; 9]);

impl CandidateSet {
    pub const EMPTY: Self = Self([CellSet::EMPTY; 9]);
    pub const ALL: Self = Self([CellSet::ALL; 9]);

    /// Each of the digits in each of the cells.
    #[inline]
    pub fn of(cells: impl Into<CellSet>, digits: impl Into<DigitSet>) -> Self {
        let cells = cells.into();
        let mut set = Self::EMPTY;
        for digit in digits.into() {
            set[digit] = cells;
        }
        set
    }

    #[inline]
    pub fn contains(&self, candidate: Candidate) -> bool {
        self[candidate.digit].contains(candidate.cell)
    }

    #[inline]
    pub fn insert(&mut self, candidate: Candidate) {
        self[candidate.digit].insert(candidate.cell);
    }

    #[inline]
    pub fn remove(&mut self, candidate: Candidate) {
        self[candidate.digit].remove(candidate.cell);
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.0.iter().map(|cells| cells.len()).sum()
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.cells().is_empty()
    }

    #[inline]
    pub fn is_subset(&self, other: &Self) -> bool {
        (*self - *other).is_empty()
    }

    pub fn intersects(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).any(|(own, other)| own.intersects(*other))
    }

    /// The candidates that some member excludes.
    pub fn rivals(&self) -> Self {
        self.iter().map(Candidate::rivals).collect()
    }

    /// The candidates that every member excludes. Of the empty set, that is every candidate.
    pub fn common_rivals(&self) -> Self {
        self.iter().fold(Self::ALL, |rivals, member| rivals & member.rivals())
    }

    /// The cells with at least one member.
    #[inline]
    pub fn cells(&self) -> CellSet {
        self.0.iter().copied().collect()
    }

    /// The digits with at least one member.
    #[inline]
    pub fn digits(&self) -> DigitSet {
        self.digits_where(|cells| !cells.is_empty())
    }

    #[inline]
    pub fn digits_in(&self, cell: Cell) -> DigitSet {
        let cell = CellSet::from(cell);
        self.digits_where(|cells| cells.intersects(cell))
    }

    #[inline]
    fn digits_where(&self, test: impl Fn(CellSet) -> bool) -> DigitSet {
        let bits = self.0.iter().zip(0..).map(|(&cells, bit)| u16::from(test(cells)) << bit);
        DigitSet::from_bits(bits.sum())
    }

    /// The members as blocks: cells that all have exactly the same digits.
    pub fn blocks(&self) -> impl Iterator<Item = (CellSet, DigitSet)> + use<> {
        let set = *self;
        let mut cells_left = self.cells();
        std::iter::from_fn(move || {
            let digits = set.digits_in(cells_left.first()?);
            let cells = cells_left.filter(|cell| set.digits_in(cell) == digits);
            cells_left -= cells;
            Some((cells, digits))
        })
    }

    /// Those that are in just one of the two.
    pub fn differences(&self, other: &Self) -> Self {
        (*self | *other) - (*self & *other)
    }

    /// The members, by cell and then by digit.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Candidate> + Clone + use<> {
        let set = *self;
        set.cells().iter().flat_map(move |cell| {
            set.digits_in(cell).iter().map(move |digit| Candidate::new(cell, digit))
        })
    }
}

impl Index<Digit> for CandidateSet {
    type Output = CellSet;

    #[inline]
    fn index(&self, digit: Digit) -> &CellSet {
        &self.0[digit.index()]
    }
}

impl IndexMut<Digit> for CandidateSet {
    #[inline]
    fn index_mut(&mut self, digit: Digit) -> &mut CellSet {
        &mut self.0[digit.index()]
    }
}

impl From<Candidate> for CandidateSet {
    #[inline]
    fn from(candidate: Candidate) -> Self {
        Self::of(candidate.cell, candidate.digit)
    }
}

impl FromIterator<Candidate> for CandidateSet {
    fn from_iter<I: IntoIterator<Item = Candidate>>(candidates: I) -> Self {
        let mut set = Self::EMPTY;
        candidates.into_iter().for_each(|candidate| set.insert(candidate));
        set
    }
}

/// Collecting sets gives their union.
impl FromIterator<CandidateSet> for CandidateSet {
    fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
        sets.into_iter().fold(Self::EMPTY, |union, set| union | set)
    }
}

set_operators!(
    CandidateSet,
    |a, b| Self(std::array::from_fn(|i| a.0[i] & b.0[i])),
    Self(std::array::from_fn(|i| a.0[i] | b.0[i])),
    Self(std::array::from_fn(|i| a.0[i] - b.0[i]))
);

written_as_list!(CandidateSet);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rivals_are_the_candidates_excluded() {
        for candidate in CandidateSet::ALL.iter() {
            let excluded = CandidateSet::ALL.iter().filter(|&other| candidate.excludes(other));
            assert_eq!(candidate.rivals(), excluded.collect());
            assert_eq!(candidate.rivals().len(), 28);
        }
    }
}
