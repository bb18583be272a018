//! The results of comparing methods, and their tables and charts, as plain data.
//!
//! `ninefold-lab` measures. Nothing here searches, so the page can link it.
//!
//! Internal to the `ninefold` crate: any version may change anything here.

#![doc(hidden)]

mod chart;
mod figures;
mod measurement;
mod remarks;
mod svg;
mod table;

pub use chart::{Anchor, Chart, Label, Pen, Stroke};
pub use figures::Figure;
pub use measurement::{Class, Contender, Measurement, Run};
pub use remarks::remarks;
pub use svg::svg;
pub use table::{Table, csv};

/// Nodes for one textbook search. It is lower than for `solve`, as a comparison runs hundreds.
pub const BUDGET: u64 = 10_000_000;
