//! Solve: asks the worker for the verdict and the path, and says what they come to.

mod ending;
mod shortest;
mod state;
mod status;
#[cfg(test)]
mod tests;
mod view;

pub use ending::conclusion;
pub use state::Solver;
pub use view::{SolveActions, SolveButton, StatusLine};
