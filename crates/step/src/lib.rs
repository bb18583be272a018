//! Explained steps, and the catalogue of techniques, as plain data.
//!
//! The engine writes these values; the page and the command line show them. Nothing here knows
//! how a step is found.
//!
//! Internal to the `ninefold` crate: any version may change anything here.

#![doc(hidden)]

mod advice;
pub mod catalogue;
mod diagnosis;
mod effects;
mod explanation;
mod family;
mod famous;
mod feedback;
mod gain;
mod level;
mod method;
mod prose;
mod rating;
mod shape;
mod step;
mod template;
mod verdict;
mod words;

pub use diagnosis::{Correction, Diagnosis};
pub use effects::Effects;
pub use explanation::{Claim, Explanation, Passage};
pub use famous::{EXAMPLE, FAMOUS, Famous};
pub use feedback::{Claimed, Feedback};
pub use gain::Gain;
pub use level::Level;
pub use method::Method;
pub use rating::Rating;
pub use shape::{Node, Role, Shape};
pub use step::{Step, StepKind, hardest, key_steps, position_after};
#[doc(hidden)]
pub use template::{fill, names_match};
pub use verdict::Verdict;
pub use words::{Span, Words, and, clauses, counted, grouped, or, sentence};
