//! How the user is getting on with each technique, in practice and in games.

mod advice;
mod attempt;
mod journal;
mod track;

pub use advice::Advice;
pub use attempt::{Miss, Round, Score};
pub use journal::Progress;
pub use track::Standing;
