//! What a proof is made of.

use std::{fmt, ops::Not, str::FromStr};

use ninefold_grid::{Candidate, Cell, DigitSet, NotationError, Region, written_as_text};
use serde::{Deserialize, Serialize};

/// A claim about one candidate, written as `r1c2=3` or `r1c2<>3`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Literal {
    Is(Candidate),
    IsNot(Candidate),
}

impl Literal {
    pub fn candidate(self) -> Candidate {
        let (Self::Is(candidate) | Self::IsNot(candidate)) = self;
        candidate
    }
}

impl Not for Literal {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::Is(candidate) => Self::IsNot(candidate),
            Self::IsNot(candidate) => Self::Is(candidate),
        }
    }
}

impl fmt::Display for Literal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Is(candidate) => write!(f, "{candidate}"),
            Self::IsNot(Candidate { cell, digit }) => write!(f, "{cell}<>{digit}"),
        }
    }
}

impl FromStr for Literal {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Ok(match text.split_once("<>") {
            Some((cell, digit)) => Self::IsNot(Candidate::new(cell.parse()?, digit.parse()?)),
            None => Self::Is(text.parse()?),
        })
    }
}

written_as_text!(Literal);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proof {
    pub lemmas: Vec<Lemma>,
}

impl Proof {
    /// At every depth: each that is inferred, and the assumption that each trail starts from.
    pub fn placements(&self) -> usize {
        let placements = |lemma: &Lemma| {
            let inferred = lemma.trail.iter().filter(|line| matches!(line.then, Literal::Is(_)));
            inferred.count() + usize::from(!lemma.trail.is_empty())
        };
        self.lemmas.iter().map(placements).sum()
    }
}

/// No solution meets all the assumptions: the trail follows from them, and ends in a clash.
///
/// Once a candidate is known to be true, its rivals are known to be false. That needs no line
/// in the trail.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lemma {
    pub assume: Vec<Literal>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub trail: Vec<Inference>,
    pub clash: Clash,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Inference {
    pub then: Literal,
    pub by: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reason {
    /// Every other candidate of the region is false.
    LastIn(Region),
    /// The opposite of this inference would meet the only unmet assumption of an earlier lemma,
    /// counted from 0.
    Lemma(usize),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Clash {
    /// Every candidate of the region is false.
    Empty(Region),
    /// The candidate is both true and false.
    Both(Candidate),
    /// Every assumption of this earlier lemma holds.
    Lemma(usize),
    /// The truths need more true candidates than the links have room for.
    Count { truths: Vec<Region>, links: Vec<Region> },
    /// The cells are confined to their cores, and any way to fill them has a twin, so the
    /// puzzle would not have exactly one solution.
    Deadly(Vec<Core>),
    /// No choice of one candidate from each region is free of conflict.
    Exhaust(Vec<Region>),
}

/// The digits that a cell contributes to a deadly pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Core {
    pub cell: Cell,
    pub digits: DigitSet,
}
