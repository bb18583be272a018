//! The results of comparing methods, and their tables and charts, as plain data.
//!
//! `ninefold-lab` makes the runs. Nothing here searches, so the page can link it.
//!
//! Internal to the `ninefold` crate: any version may change anything here.

#![doc(hidden)]

mod chart;
mod figures;
mod run;
mod svg;
mod table;

pub use chart::{Anchor, Axis, Chart, Label, Series};
pub use run::{Contender, Run};
pub use svg::svg;
pub use table::{Table, csv};
