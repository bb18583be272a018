//! Picking things out on the board: where a digit can go, two-mark cells and strong links.

mod state;
#[cfg(test)]
mod tests;
mod view;

pub use state::{Filters, caption, draw};
pub use view::{FilterDigits, FilterSwitches};
