//! Keeps the games in localStorage, which every tab shares, and never writes over a game that it
//! has not read. A copy in the tab's own sessionStorage brings its board back after a reload.

mod key;
mod mirror;
mod state;
#[cfg(test)]
mod tests;

pub use state::Saving;
