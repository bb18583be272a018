//! Puzzles among nested values: those of JSON, XML and HTML.

mod node;
mod search;
pub mod shape;
mod square;

pub use node::{Builder, Kind, Node, Whole};
pub use search::Search;
pub use square::Square;
