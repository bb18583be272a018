//! Judging an answer in practice. A wrong one is told apart by its target, and by its pattern.

pub(crate) mod fault;
mod instances;
mod judge;
mod pattern;
