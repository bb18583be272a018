//! The board. It draws a scene, and knows no technique.

mod backdrop;
mod cells;
mod geometry;
mod layers;
mod overlay;
mod pencil;
mod pointer;
mod tiles;

pub use layers::Board;
pub use pointer::Drag;
