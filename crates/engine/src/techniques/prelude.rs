//! What nearly every finder needs.

pub(super) use ninefold_grid::*;
pub(super) use ninefold_proof::{Clash, Literal};
pub(super) use ninefold_step::{
    Effects, Explanation, Node, Passage, Role, Shape, Words, and, counted, or, say,
};

pub(super) use super::phrases::*;
pub(super) use crate::{
    cache::PositionCache,
    combinations::{subsets_of, without_singles},
    finding::{Flow, Pattern, Sink},
    prover::{Prover, Truth},
    sort::ascending,
};

/// A finder's search ran to its end.
pub(super) const DONE: Flow = Flow::Continue(());
