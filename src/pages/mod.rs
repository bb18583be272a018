//! Pages lay features out, and do nothing else.

mod dialogs;
mod header;
mod lab;
mod learn;
mod solver;

pub use dialogs::Dialogs;
pub use header::Header;
pub use lab::LabPage;
pub use learn::LearnPage;
pub use solver::SolverPage;
