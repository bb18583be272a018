//! The Lab, as the app and the command line share it: a search to watch, and methods to compare.
//!
//! Like the engine, it reads no clock. One is passed in where times are wanted.
//!
//! Internal to the `ninefold` crate: any version may change anything here.

#![doc(hidden)]

mod measure;
mod watch;

pub use measure::{BUDGET, Trial, bank_trials};
pub use watch::Watch;
