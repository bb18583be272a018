//! Puzzles, and ways to write them out and read them back.

#![allow(dead_code, reason = "each test program uses its own part")]

pub mod forms;
pub mod workbooks;

use ninefold_files::read;
use ninefold_formats::{Entry, Format, ReadError};
use ninefold_grid::Setup;

pub const P: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
pub const SOLVED: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
/// Its first and fifth rows are empty.
pub const Q: &str =
    "..............3.85..1.2.......5.7..............9.......5......73..2.1........4...";

/// Each row's cells, with `blank` for a blank and `between` between them.
pub fn rows(puzzle: &str, blank: &str, between: &str) -> Vec<String> {
    let cell = |c: char| if c == '.' { blank.to_owned() } else { c.to_string() };
    (0..9)
        .map(|r| puzzle[r * 9..][..9].chars().map(cell).collect::<Vec<_>>().join(between))
        .collect()
}

/// Nine lines from a template in which `@` is the row, `%` its number and `$` its letter.
pub fn lines(puzzle: &str, blank: &str, between: &str, template: &str) -> String {
    let line = |(index, row): (u8, String)| {
        let labelled = template.replace('%', &(index + 1).to_string());
        labelled.replace('$', &char::from(b'A' + index).to_string()).replace('@', &row) + "\n"
    };
    (0..).zip(rows(puzzle, blank, between)).map(line).collect()
}

pub fn plain(puzzle: &str) -> String {
    lines(puzzle, ".", "", "@")
}

pub fn banded(text: &str, rule: &str) -> String {
    let rows: Vec<&str> = text.lines().collect();
    rows.chunks(3).map(|band| band.join("\n")).collect::<Vec<_>>().join(&format!("\n{rule}\n"))
        + "\n"
}

pub fn results(text: impl AsRef<[u8]>) -> Vec<String> {
    let show = |result: Result<Entry, _>| match result {
        Ok(entry) => Format::Line.write(&entry.setup),
        Err(error) => format!("{error}"),
    };
    read(text.as_ref()).into_iter().map(show).collect()
}

pub fn all_read_as(expected: &[&str], texts: &[String]) {
    let wrong = texts.iter().filter(|text| results(text) != expected);
    let wrong: String = wrong.map(|text| format!("{text}\ngave {:?}\n\n", results(text))).collect();
    assert!(wrong.is_empty(), "{wrong}");
}

pub fn read_one(text: &str) -> Result<Setup, ReadError> {
    ninefold_formats::only(read(text.as_bytes()))
}

/// What was passed over beside the puzzles of a file.
pub fn remarks(text: impl AsRef<[u8]>) -> Vec<String> {
    let entries = read(text.as_ref()).into_iter().flatten();
    entries.flat_map(|entry| entry.passed_over).map(|remark| remark.to_string()).collect()
}

#[track_caller]
pub fn assert_refused(file: impl AsRef<[u8]>, cause: &str) {
    let results = results(file);
    assert!(results.len() == 1 && results[0].contains(cause), "{cause}: {results:?}");
}

pub fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(unit).collect()
}

/// For text whose only character outside Latin-1 is `…`.
pub fn windows_1252(text: &str) -> Vec<u8> {
    text.chars().map(|c| if c == '…' { 0x85 } else { u8::try_from(c).unwrap() }).collect()
}
