//! Following the steps that are on show, whether of a solution, a hint, an answer or a lesson.

mod column;
mod list;
mod narration;
mod scene;
mod state;
mod step_card;
#[cfg(test)]
mod tests;
mod transport;

pub use column::StepsColumn;
pub use narration::caption;
pub use scene::scene;
pub use state::Stepper;
pub use transport::{AnswerBar, Transport};
