//! Keeps the model in localStorage, which every tab shares, and never writes over what it has not
//! read. A copy in the tab's own sessionStorage brings its board back after a reload.

mod merge;
mod state;
#[cfg(test)]
mod tests;

pub use state::Saving;
