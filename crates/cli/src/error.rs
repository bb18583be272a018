use std::fmt::Display;

/// Why a puzzle or a chain could not be read, or a puzzle solved. Its message names the cause and the place.
///
/// ```
/// use ninefold::{ErrorKind, Puzzle};
///
/// let error = format!("{:.<81}", "11").parse::<Puzzle>().unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::Unreadable);
/// assert!(error.to_string().contains("duplicate 1 in row 1"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    kind: ErrorKind,
    message: String,
}

/// The kinds of [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The text is no puzzle, or repeats a digit in a row, column or box.
    Unreadable,
    /// No grid fits the digits and pencil marks.
    NoSolution,
    /// More than one grid fits them.
    SeveralSolutions,
    /// A step failed the proof checker, which is a bug in Ninefold.
    Unproved,
    /// The text is not a chain in any notation that Ninefold reads, or is too long.
    UnreadableChain,
    /// The puzzle needs a step above the level that was allowed.
    TooHard,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, message: impl Display) -> Self {
        Self { kind, message: message.to_string() }
    }

    /// What went wrong, for a program to act on.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }
}
