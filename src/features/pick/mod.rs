//! Pick one: a ready-made puzzle of some level, or a famous one.

mod state;
#[cfg(test)]
mod tests;
mod view;

pub use state::Picker;
pub use view::{PickButton, PickOne};
