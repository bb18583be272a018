use std::fmt;

use ninefold_grid::Cell;

use crate::limits;

/// Why some text is not a puzzle, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    line: Option<usize>,
    cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    #[error("the input is empty: a puzzle has 81 cells, with . or 0 for a blank")]
    Empty,
    #[error("found no puzzle: write 81 cells on one line or on nine, with . or 0 for a blank")]
    NoPuzzle,
    #[error("found {0} puzzles where one was expected")]
    Several(usize),
    #[error("this is not a text file; save the puzzle as plain text or CSV")]
    Binary,
    #[error("found {}, but a puzzle has 81; {}", counted(*.0, "cell"), look_for(*.0, 81, "cell"))]
    CellCount(usize),
    #[error("row {row} has {}, not 9; {}", counted(*cells, "cell"), look_for(*cells, 9, "cell"))]
    RowLength { row: usize, cells: usize },
    #[error("found {} from here on, but a puzzle has 9 rows and 81 cells", counted(*.0, "row"))]
    RowCount(usize),
    #[error("this is a {0}x{0} grid, and only 9x9 puzzles can be read")]
    Size(usize),
    #[error("{} in {cell} is not a digit; use 1 to 9, or . or 0 for a blank", describe(found))]
    Stray { found: String, cell: Cell },
    #[error("a long dash hides how many blanks were typed; write each blank as . or 0")]
    LongDash,
    #[error("empty rows or columns leave it unclear where the grid lies; write each blank as 0")]
    Ambiguous,
    #[error("{0}; paste the puzzle's 81 cells instead")]
    Link(&'static str),
    #[error("“{0}” is not a removed candidate; write digit, row and column, such as 512")]
    Removal(String),
    #[error(
        "gave up after {} MiB, {} lines or {} errors without a puzzle",
        limits::MOST_BYTES >> 20,
        limits::MOST_LINES,
        limits::MOST_ERRORS
    )]
    TooLong,
}

impl Cause {
    pub(crate) fn at(self, line: usize) -> ReadError {
        ReadError { line: Some(line), cause: self }
    }

    /// The error for a count other than 81. Some counts suggest a grid of another size.
    pub(crate) fn of_count(cells: usize) -> Self {
        let side = [4, 6, 12, 16, 25].into_iter().find(|side| side * side == cells);
        side.map_or(Self::CellCount(cells), Self::Size)
    }
}

impl ReadError {
    /// Counted from 1. An error about the input as a whole has none.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    pub fn cause(&self) -> &Cause {
        &self.cause
    }
}

impl From<Cause> for ReadError {
    fn from(cause: Cause) -> Self {
        Self { line: None, cause }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.cause),
            None => self.cause.fmt(f),
        }
    }
}

impl std::error::Error for ReadError {}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn look_for(found: usize, wanted: usize, noun: &str) -> String {
    let fault = if found < wanted { "missing" } else { "extra" };
    format!("look for {}", counted(found.abs_diff(wanted), &format!("{fault} {noun}")))
}

fn describe(found: &str) -> String {
    match found.parse::<char>() {
        Ok(letter) if letter.is_alphabetic() => format!("the letter {letter}"),
        Ok(control) if control.is_control() => format!("the character U+{:04X}", control as u32),
        _ => format!("“{found}”"),
    }
}
