//! The reader of loose grids: plain text, a line at a time.

mod beside;
pub mod line;
mod one_line;
mod played;
pub mod rows;
pub mod split;
