//! The board. It draws a scene, and knows no technique.

mod backdrop;
mod cells;
mod diagram;
mod geometry;
mod layers;
mod overlay;
mod pencil;
mod pointer;
mod still;
mod tiles;

pub use diagram::Diagram;
pub use layers::Board;
pub use pointer::Drag;
pub use still::StillBoard;
