//! Arguments that assume something and follow it. In a chain each consequence has one cause; in a
//! net it may have several.

pub(crate) mod cases;
pub(crate) mod contradiction;
pub(crate) mod nested;
mod proof;
mod refuter;

pub(crate) use proof::trail;

/// The most lines in one step. Nobody would follow more, so backtracking takes over.
pub(crate) const LONGEST: usize = 200;
