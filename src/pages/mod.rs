//! Pages lay features out: on the screen, on the board and in the caption.

mod dialogs;
mod frame;
mod header;
mod lab;
mod learn;
mod precedence;
mod screen;
mod sharing;
mod solver;
mod workbench;

pub use frame::Frame;
pub use lab::LabPage;
pub use learn::LearnPage;
pub use solver::SolverPage;
