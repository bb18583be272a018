//! The messages between the page and its Web Workers, the solver and the scanner.
//!
//! A [`Job`] names the type of its output, so neither side can answer a question with the wrong
//! kind of thing. No job depends on an earlier one, so a fresh worker can take any of them.

mod lab;
mod message;
mod scan;
mod solve;

pub use lab::{Compare, Comparison, Frame, Watch, WatchedSearch};
pub use message::{Job, Request, Response, decode, encode, is_last, respond};
pub use scan::{Corners, Scan, ScanResult, ScannedGrid};
pub use solve::{
    Answer, Ask, CheckedSteps, Choices, Examples, FindExamples, FindLevels, Pick, Question, Solve,
    SolveUpdate,
};
