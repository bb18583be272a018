//! The messages between the page and its Web Workers: the solver, the scanner and the reader.
//!
//! A [`Job`] names the type of its output, so neither side can answer a question with the wrong
//! kind of thing. No job depends on an earlier one, so a fresh worker can take any of them.

mod check;
mod compare;
mod handout;
mod message;
mod practice;
mod read;
mod review;
mod scan;
mod solve;
mod watch;

pub use check::{AppliedStep, Attempt, Check, Checked, Replay, Replayed, ReplayedStep, Ruling};
pub use compare::{Compare, Puzzles};
pub use handout::{Deal, Dealt, FindPath, PuzzleSource};
pub use message::{Job, Request, Response, decode, encode, is_last, respond};
pub use practice::{Disguise, Example, FindExample, Judge};
pub use read::ReadFile;
pub use review::{Moment, MomentKind, Record, Review, ReviewGame, Turn};
pub use scan::{Corners, Scan, ScanResult, ScannedGrid};
pub use solve::{
    Answer, Ask, CheckedSteps, Choices, CountSolutions, FindLevels, Pick, Question, Solve,
    SolveUpdate,
};
pub use watch::{Branch, Checkpoint, Fork, Frame, Snapshot, Watch, WatchedSearch};
