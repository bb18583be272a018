use std::{fmt, str::FromStr};

use crate::{Candidate, CandidateSet, Cell, Digit, DigitSet, House, NotationError};

/// Nine candidates of which a solution has exactly one. There are 324 regions.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Region {
    /// The digits of a cell, written as `r1c2`.
    Cell(Cell),
    /// The places for a digit in a house, written as `5r1`, `5c2` or `5b3`.
    Digit(Digit, House),
}

impl Region {
    pub fn all() -> impl Iterator<Item = Self> {
        let in_houses = Digit::all().flat_map(|d| House::all().map(move |h| Self::Digit(d, h)));
        Cell::all().map(Self::Cell).chain(in_houses)
    }

    /// The four regions that hold a candidate.
    #[inline]
    pub fn around(Candidate { cell, digit }: Candidate) -> [Self; 4] {
        let [row, column, block] = cell.houses().map(|house| Self::Digit(digit, house));
        [Self::Cell(cell), row, column, block]
    }

    #[inline]
    pub fn contains(self, candidate: Candidate) -> bool {
        match self {
            Self::Cell(cell) => candidate.cell == cell,
            Self::Digit(digit, house) => {
                candidate.digit == digit && house.cells().contains(candidate.cell)
            }
        }
    }

    #[inline]
    pub fn candidates(self) -> CandidateSet {
        match self {
            Self::Cell(cell) => CandidateSet::of(cell, DigitSet::ALL),
            Self::Digit(digit, house) => CandidateSet::of(house.cells(), digit),
        }
    }
}

impl CandidateSet {
    /// Whether the candidate is the only one here in some region: a naked or a hidden single.
    pub fn has_single(&self, candidate: Candidate) -> bool {
        let is_alone = |region: Region| *self & region.candidates() == candidate.into();
        Region::around(candidate).into_iter().any(is_alone)
    }
}

impl fmt::Display for Region {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cell(cell) => write!(f, "{cell}"),
            Self::Digit(digit, house) => write!(f, "{digit}{house}"),
        }
    }
}

impl FromStr for Region {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let in_house = || {
            let (digit, house) = text.split_at_checked(1)?;
            Some(Self::Digit(digit.parse().ok()?, house.parse().ok()?))
        };
        let region = text.parse().ok().map(Self::Cell).or_else(in_house);
        region.ok_or(NotationError::new("a region such as r1c2 or 5b3"))
    }
}

written_as_text!(Region);
