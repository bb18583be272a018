//! Patterns in words and shapes, a module for each family of techniques.
//!
//! A step opens with its idea in one sentence, gives the facts in the order in which they are used,
//! and ends with what changes. Each sentence can be checked against the board. An elimination is
//! always "cannot be", and the hard part of an argument is shown in frames, not asserted.

mod argument;
mod chains;
mod colouring;
mod fish;
mod forcing;
mod intersections;
mod phrases;
mod practice;
mod search;
mod sets;
mod single_digit;
mod singles;
mod subsets;
mod uniqueness;
mod wings;

/// What nearly every family needs.
mod prelude {
    pub(super) use ninefold_grid::*;
    pub(super) use ninefold_step::{
        Claim, Effects, Explanation, Node, Passage, Role, Shape, Words, and, clauses, or, say,
    };

    pub(super) use super::phrases::*;
    pub(super) use crate::finding::Explain;
}
