//! What nearly every finder needs.

pub(super) use ninefold_grid::*;
pub(super) use ninefold_proof::{Clash, Literal};
pub(super) use ninefold_step::{Effects, Node};

pub(super) use crate::{
    cache::PositionCache,
    combinations::{subsets_of, without_singles},
    finding::Pattern,
    prover::{Prover, Truth},
    sink::{Flow, Sink},
    sort::ascending,
};

/// A finder's search ran to its end.
pub(super) const DONE: Flow = Flow::Continue(());
