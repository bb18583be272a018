//! What the browser prints: the puzzle, a worksheet, a worked solution or a lesson.

mod article;
mod paper;
mod sheet;
mod state;
#[cfg(test)]
mod tests;
mod view;
mod worksheet;

pub use paper::Printout;
pub use state::Print;
pub use view::PrintTab;
