use std::fmt;

use ninefold_grid::Cell;
use ninefold_step::counted;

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
    #[error(
        "this is not a text file, or is UTF-16 with no byte-order mark; \
         save the puzzle as plain text or CSV, in UTF-8"
    )]
    Binary,
    #[error("found {}, but a puzzle has 81; {}", counted(*.0, "cell"), look_for(*.0, 81, "cell"))]
    CellCount(usize),
    #[error("row {row} has {}, not 9; {}", counted(*cells, "cell"), look_for(*cells, 9, "cell"))]
    RowLength { row: usize, cells: usize },
    #[error("found {} from here on, but a puzzle has 9 rows and 81 cells", counted(*.0, "row"))]
    RowCount(usize),
    #[error(
        "found {} of {} from here on, but a puzzle has 9 rows of 9; {}",
        counted(*rows, "row"),
        counted(*columns, "cell"),
        if *rows > 9 || *columns > 9 {
            "clear the other numbers around it"
        } else {
            "spreadsheets leave out an empty row or column at the edge, so write 0 in one of its cells"
        }
    )]
    SheetSize { rows: usize, columns: usize },
    #[error("this is a {0}x{0} grid, and only 9x9 puzzles can be read")]
    Size(usize),
    #[error("{} in {cell} is not a digit; use 1 to 9, or . or 0 for a blank", describe(found))]
    Stray { found: String, cell: Cell },
    #[error("a long dash hides how many blanks were typed; write each blank as . or 0")]
    LongDash,
    #[error("empty rows or columns leave it unclear where the grid lies; write each blank as 0")]
    Ambiguous,
    #[error("the list of clues should have {stated}, but has {found}; add the rest, or correct it")]
    ClueCount { stated: usize, found: usize },
    #[error("this list of clues needs a row, a column and a digit on each line, and no cell twice")]
    Clue,
    #[error("{0}; paste the puzzle's 81 cells instead")]
    Link(&'static str),
    #[error("this {site} link is for a variant ({rule}), and only classic sudoku can be read")]
    Variant { site: &'static str, rule: String },
    #[error(
        "this is a short link of {0}, and only its server knows the puzzle; \
         open it, and paste the puzzle's 81 cells instead"
    )]
    ShortLink(&'static str),
    #[error("“{0}” is not a removed candidate; write digit, row and column, such as 512")]
    Removal(String),
    #[error("this OpenSudoku game is cut short, or from an unknown version; export it again")]
    PlayedGame,
    #[error(
        "a spreadsheet took the puzzle for a number, {0}, and kept only its first digits; \
         format the cell as text, and paste the puzzle again"
    )]
    TakenForNumber(String),
    #[error(
        "a spreadsheet took the puzzle for a formula, and saved only {0}; \
         format the cell as text, and paste the puzzle again"
    )]
    TakenForFormula(String),
    #[error("this is a PDF; take a screenshot of the puzzle, which can be read as a picture")]
    Pdf,
    #[error("this {format} is damaged ({why}); mend it, or save it again")]
    Damaged { format: &'static str, why: String },
    #[error(
        "this {0} is nested more than {most} deep; save the puzzles as a plain list",
        most = limits::DEEPEST_NESTING
    )]
    TooDeep(&'static str),
    /// A kind of file, and what to do instead.
    #[error("{0}")]
    Unsupported(&'static str),
    #[error("passed over {0}")]
    PassedOver(String),
    #[error(
        "gave up after {} MiB or {} lines without a puzzle, and read no further; \
         put the puzzles in a file of their own",
        limits::MOST_BYTES >> 20,
        limits::MOST_LINES
    )]
    TooLong,
}

impl Cause {
    pub fn at(self, line: usize) -> ReadError {
        ReadError { line: Some(line), cause: self }
    }

    /// `why` may be a parser's own message, which is cut short.
    pub fn damaged(format: &'static str, why: impl ToString) -> Self {
        Self::Damaged { format, why: why.to_string().chars().take(100).collect() }
    }

    /// For a value that could be someone's work, named by its field or quoted from its start.
    pub(crate) fn not_understood(what: &str) -> Self {
        let what: String = what.trim().chars().take(24).collect();
        Self::PassedOver(format!(
            "“{what}”, which could be a puzzle or a player's work but is in no known form; \
             check the board against the original"
        ))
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
