//! Rows become grids, whether they come from lines, a table's records or nested lists.

mod block;
pub mod clues;
mod diagnose;
mod layout;
mod row;

pub use block::Block;
pub use layout::GridResult;
pub use row::Row;
