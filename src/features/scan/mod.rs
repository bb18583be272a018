//! Checking what was read from a picture, before it goes on the board.

mod board;
mod corners;
mod reading;
mod state;
#[cfg(test)]
mod tests;
mod view;

pub use state::Scanner;
pub use view::ScanCheck;
