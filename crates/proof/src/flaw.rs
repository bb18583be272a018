//! Why a proof is refused.

use ninefold_grid::{Candidate, Cell, Region};

use crate::Literal;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Rejection {
    #[error("the step changes nothing")]
    NoEffect,
    #[error("{} is not a candidate in this position", .0.candidate())]
    NotACandidate(Literal),
    #[error("no lemma proves {0}")]
    Unproved(Literal),
    #[error("lemma {index}: {flaw}")]
    Lemma { index: usize, flaw: Flaw },
}

/// What is wrong inside one lemma.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Flaw {
    #[error("{0} does not follow from its reason")]
    DoesNotFollow(Literal),
    #[error("lemma {0} does not come earlier")]
    NotEarlier(usize),
    #[error("the assumptions of lemma {0} are not all met")]
    LemmaNotMet(usize),
    #[error("region {0} is not empty")]
    NotEmpty(Region),
    #[error("{0} is not both true and false")]
    NotBoth(Candidate),
    #[error("{0} lies in more truths than links")]
    Uncovered(Candidate),
    #[error("the links have room for the truths")]
    EnoughRoom,
    #[error("{0} is a given, is listed twice, or is not confined to its core")]
    NotConfined(Cell),
    #[error("the deadly pattern has a filling with no twin")]
    NoTwin,
    #[error("the regions can all be filled")]
    Fillable,
    #[error("the argument is too large to count as a pattern")]
    TooLarge,
}

pub(crate) fn require(condition: bool, flaw: Flaw) -> Result<(), Flaw> {
    if condition { Ok(()) } else { Err(flaw) }
}
