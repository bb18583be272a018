//! What an argument can come to: a flaw, a finding, or no result yet.

use ninefold_grid::{Candidate, CandidateSet, CellSet, Digit, DigitSet, House, Region};
use ninefold_proof::Literal;
use ninefold_step::{Effects, Node};

use super::trail::Trail;
use crate::finding::Finding;

pub(crate) enum Flaw {
    /// The link from the end of a trail to the next node.
    Link { trail: Trail, to: Node, is_strong: bool, fault: LinkFault },
    /// A node names a digit that its cells do not have. The trail leads up to it.
    Missing { trail: Trail, node: Node },
    /// A move that the supposition does not force.
    Move { state: Scratch, fault: MoveFault },
    /// The cases leave out these candidates of the region that most of them are in.
    Uncovered { starts: CandidateSet, region: Option<Region>, missing: CandidateSet },
    /// A case with a group or a set in it stands beside one that is written as moves.
    MixedCases,
    /// The argument holds, but does not prove this part of its conclusion.
    Unproved { claim: Literal, inconclusive: Inconclusive, proves: Effects },
    /// The conclusion goes against a digit on the board, or places one that is no candidate.
    Impossible(Literal),
    /// The board already has all that the conclusion says.
    NothingNew,
}

pub(crate) enum LinkFault {
    /// It is of the same kind as the link before.
    NotAlternate,
    /// These two can both be true.
    NotRivals(Candidate, Candidate),
    SameNode,
    NoCommonHouse,
    OtherPlaces(House, CellSet),
    OtherCandidates(DigitSet),
    /// The cells are not one short of their digits, or not in one house.
    NotASet(CellSet),
    /// The smallest set that holds both nodes has their digits in other cells too.
    SetHasMore(CellSet, Box<CandidateSet>),
    NoSet,
}

pub(crate) enum MoveFault {
    NotACandidate(Candidate),
    /// Only a case may suppose that a candidate is false.
    SupposedFalse(Candidate),
    NotForced(Candidate),
    NotRuledOut(Candidate),
    NotLocked {
        digit: Digit,
        confined_in: House,
        cleared: House,
    },
    NotEmpty(Region),
    NoContradiction,
}

/// What an argument comes to, if nothing is wrong with it.
pub(super) enum Outcome {
    Finding(Finding),
    Inconclusive(Inconclusive),
}

/// An argument that holds, as far as it goes.
pub(crate) enum Inconclusive {
    Chain(Trail),
    Supposition(Scratch),
    Cases(Vec<Trail>),
}

/// What a supposition has done to the board.
#[derive(Clone, Default)]
pub(crate) struct Scratch {
    /// Oldest first.
    pub placed: Vec<Candidate>,
    pub gone: CandidateSet,
}
