//! Writing a setup. Every form here can be read back.

use std::str::FromStr;

use ninefold_grid::{CandidateSet, Cell, Digit, DigitSet, Grid, NotationError, Setup};
use serde::Serialize;

use crate::{fragment, triples};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Givens and placed digits on one line, with `.` for a blank.
    Line,
    /// Nine rows, with rules between the boxes.
    Grid,
    /// Nine lines of nine characters, with `#` for a blank.
    Hash,
    /// A forum's frame of pencil marks.
    Marks,
    /// Nine characters a cell, with `.` for an absent candidate.
    Sukaku,
    /// A line of HoDoKu's library.
    Hodoku,
    /// An object with the fields `puzzle`, `givens` and `removed`.
    Json,
    /// The fragment of a Ninefold link, from its `#` on.
    Link,
}

impl Format {
    pub const ALL: &[Self] = &[
        Self::Line,
        Self::Grid,
        Self::Hash,
        Self::Marks,
        Self::Sukaku,
        Self::Hodoku,
        Self::Json,
        Self::Link,
    ];

    pub fn id(self) -> &'static str {
        ["line", "grid", "hash", "marks", "sukaku", "hodoku", "json", "link"][self as usize]
    }

    /// Whether the form takes several lines, so that puzzles need an empty line between them.
    pub fn is_tall(self) -> bool {
        matches!(self, Self::Grid | Self::Hash | Self::Marks)
    }

    /// The text, with no line end after it.
    pub fn write(self, setup: &Setup) -> String {
        let line = setup.digits().to_string();
        match self {
            Self::Line => line,
            Self::Grid => framed(&line.chars().map(String::from).collect::<Vec<_>>()),
            Self::Hash => (0..9)
                .map(|row| line[row * 9..][..9].replace('.', "#"))
                .collect::<Vec<_>>()
                .join("\n"),
            Self::Marks => framed(&mark_words(setup)),
            Self::Sukaku => marks(setup).flat_map(slots).collect(),
            Self::Hodoku => {
                let removed = triples::write(setup.removed(), " ");
                format!(":0000:x:{}:{removed}::", with_plus_signs(setup))
            }
            Self::Json => json(setup),
            Self::Link => fragment::write(setup),
        }
    }
}

impl FromStr for Format {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let format = Self::ALL.iter().find(|format| format.id().eq_ignore_ascii_case(text));
        format.copied().ok_or(NotationError::new("the name of a format, such as line or grid"))
    }
}

fn json(setup: &Setup) -> String {
    #[derive(Serialize)]
    struct Object {
        /// Givens and placed digits together.
        puzzle: Grid,
        givens: Grid,
        removed: CandidateSet,
    }
    let object =
        Object { puzzle: *setup.digits(), givens: setup.givens(), removed: setup.removed() };
    serde_json::to_string(&object).expect("every field is written as a string")
}

/// Each cell's digit, or else its candidates.
fn marks(setup: &Setup) -> impl Iterator<Item = DigitSet> {
    let candidates = setup.candidates();
    Cell::all().map(move |cell| setup.digits()[cell].map_or(candidates.digits_in(cell), Into::into))
}

/// A last candidate reads as one if a cell that it sees lists it too. Otherwise it needs a sign.
fn mark_words(setup: &Setup) -> Vec<String> {
    let candidates = setup.candidates();
    let lists = candidates.cells().filter(|cell| candidates.digits_in(cell).len() > 1);
    let word = |(cell, digits): (Cell, DigitSet)| match candidates.digits_in(cell).single() {
        Some(last) if !(candidates[last] & lists).intersects(cell.peers()) => format!("{last}?"),
        _ if digits.is_empty() => "!".to_owned(),
        _ => digits.to_string(),
    };
    Cell::all().zip(marks(setup)).map(word).collect()
}

fn slots(digits: DigitSet) -> impl Iterator<Item = char> {
    Digit::all().map(move |digit| if digits.contains(digit) { digit.to_char() } else { '.' })
}

/// 81 words in a frame, with each column as wide as its longest word.
fn framed(words: &[String]) -> String {
    let width = |column: usize| words.iter().skip(column).step_by(9).map(String::len).max();
    let widths: Vec<usize> = (0..9).filter_map(width).collect();
    let mut rule = String::from("+");
    for stack in widths.chunks(3) {
        rule += &"-".repeat(stack.iter().sum::<usize>() + 4);
        rule.push('+');
    }
    let mut text = rule.clone();
    for (index, word) in words.iter().enumerate() {
        text += ["\n| ", "", "", "| ", "", "", "| ", "", ""][index % 9];
        text += word;
        text += &" ".repeat(widths[index % 9] + 1 - word.len());
        if index % 9 == 8 {
            text.push('|');
        }
        if index % 27 == 26 {
            text.extend(["\n", &rule]);
        }
    }
    text
}

fn with_plus_signs(setup: &Setup) -> String {
    let placed = setup.placed();
    let mut text = String::new();
    for cell in Cell::all() {
        text.extend(placed.contains(cell).then_some('+'));
        text.push(setup.digits()[cell].map_or('.', Digit::to_char));
    }
    text
}
