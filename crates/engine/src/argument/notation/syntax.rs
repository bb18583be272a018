//! An argument as it was written, before any position is looked at.

use ninefold_grid::{CellSet, Digit, House, Region};
use ninefold_proof::Literal;

#[derive(Clone, Debug)]
pub(crate) enum Body {
    /// Each stands alone.
    Chains(Vec<WrittenChain>),
    /// Each ends in a contradiction, and may rest on those before it.
    Suppositions(Vec<Supposition>),
    Cases(Vec<Branch>),
}

#[derive(Clone, Debug)]
pub(crate) enum Branch {
    Chain(WrittenChain),
    Supposition(Supposition),
}

#[derive(Clone, Debug)]
pub(crate) struct WrittenChain {
    pub first: WrittenNode,
    pub rest: Vec<(Sign, WrittenNode)>,
    /// Whether its author says that a weak link closes it.
    pub is_loop: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct WrittenNode {
    pub cells: CellSet,
    /// The digits that it may stand for, likeliest first: a set is written with all of its own.
    /// With none, it has the digit of the node before.
    pub digits: Vec<Digit>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sign {
    Weak,
    Strong,
    /// A strong link in brackets, which says that its cells are an almost locked set.
    Set,
}

#[derive(Clone, Debug)]
pub(crate) struct Supposition {
    pub assume: Literal,
    pub moves: Vec<Move>,
    pub end: Option<DeadEnd>,
}

#[derive(Clone, Debug)]
pub(crate) enum Move {
    /// A digit is placed, or a candidate is struck out.
    Infer(Literal),
    Lock {
        digit: Digit,
        confined_in: House,
        cleared: House,
    },
    Refute(Supposition),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum DeadEnd {
    Empty(Region),
    NoGuardian,
}

impl Supposition {
    /// How many candidates it strikes out, at every depth.
    pub fn strikes(&self) -> usize {
        let strikes = |made: &Move| match made {
            Move::Infer(Literal::IsNot(_)) => 1,
            Move::Refute(inner) => inner.strikes(),
            _ => 0,
        };
        self.moves.iter().map(strikes).sum()
    }
}
