//! What becomes of rows that make no grid.

use super::{
    clues,
    layout::{self, GridResult, LONGEST_SIDE},
    row::Row,
};
use crate::{
    error::{Cause, ReadError},
    token::{self, Token},
};

/// A wrapped puzzle, captions to skip, or errors.
pub fn unmatched_rows(rows: &[Row]) -> Vec<GridResult> {
    let is_ignorable = |row: &Row| {
        row.is_uncertain
            || row.is_caption()
            || row.is_header() && rows.len() == 1
            || row.is_empty() && row.tokens.len() < LONGEST_SIDE
    };
    let is_long = |row: &Row| row.tokens.len() > LONGEST_SIDE && !row.is_caption();
    if let Some(lists) = clues::lists(rows) {
        lists
    } else if let Some(result) = unwrapped(rows) {
        vec![result]
    } else if rows.len() <= 3 && rows.iter().all(is_ignorable) || rows.iter().all(Row::is_padding) {
        Vec::new()
    } else if rows.iter().filter(|row| is_long(row)).count() * 2 > rows.len() {
        // These are a collection's lines, so each is a puzzle of its own.
        let lines = rows.iter().filter(|row| !row.is_padding());
        lines.map(|row| Err(diagnose(std::slice::from_ref(row)))).collect()
    } else {
        vec![Err(diagnose(rows))]
    }
}

/// A puzzle wrapped at a fixed width. Uneven rows are refused, as a cell may be in the wrong one.
fn unwrapped(rows: &[Row]) -> Option<GridResult> {
    let (last, full) = rows.split_last()?;
    let width = full.first()?.tokens.len();
    let is_even = full.iter().all(|row| row.tokens.len() == width) && last.tokens.len() <= width;
    let tokens: Vec<Token> = rows.iter().flat_map(|row| row.tokens.clone()).take(82).collect();
    let line = rows[0].line;
    (is_even && width != 9 && tokens.len() == 81).then(|| {
        token::to_setup(&tokens).map(|setup| (setup, line)).map_err(|cause| cause.at(line))
    })
}

pub fn diagnose(all: &[Row]) -> ReadError {
    let mut rows = layout::without_rules(all);
    if rows.len() > 9 && rows.iter().any(|row| row.tokens.len() == 9) {
        rows = layout::without_captions(rows);
    }
    if let Some(error) = clues::diagnose(all).or_else(|| diagnose_sheet(&rows)) {
        return error;
    }
    let Some(first) = rows.first() else { return Cause::NoPuzzle.at(all[0].line) };
    let is_square = rows.len() > 3 && rows.iter().all(|row| row.tokens.len() == rows.len());
    let dashed = |row: &&&Row| token::to_setup(&row.tokens) == Err(Cause::LongDash);
    if let Some(row) = rows.iter().find(dashed) {
        Cause::LongDash.at(row.line)
    } else if rows.len() == 1 {
        Cause::of_count(first.tokens.len()).at(first.line)
    } else if is_square && rows.len() == 9 {
        let columns = Vec::from_iter(0..9);
        layout::to_grid(&rows, &columns).err().unwrap_or(Cause::NoPuzzle.at(first.line))
    } else if is_square {
        Cause::Size(rows.len()).at(first.line)
    } else if let Some(index) = rows.iter().position(|row| row.tokens.len() != 9) {
        Cause::RowLength { row: index % 9 + 1, cells: rows[index].tokens.len() }
            .at(rows[index].line)
    } else {
        Cause::RowCount(rows.len()).at(first.line)
    }
}

/// Records of one width have margins, so it is the part in use that has the wrong size.
fn diagnose_sheet(rows: &[&Row]) -> Option<ReadError> {
    let first = rows.iter().position(|row| !row.is_padding())?;
    let rows = &rows[first..=rows.iter().rposition(|row| !row.is_padding())?];
    let width = rows[0].tokens.len();
    let is_sheet = rows.iter().all(|row| row.tokens.len() == width && !row.fields.is_empty())
        && rows.iter().any(|row| row.tokens.contains(&Token::EmptyField));
    let mut used = (0..width).filter(|&column| is_sheet && !layout::is_margin(rows, column));
    let left = used.next().filter(|_| rows.len() > 1)?;
    let columns = used.next_back().unwrap_or(left) - left + 1;
    let cause = match (rows.len(), columns) {
        (side @ (4 | 6 | 12 | 16), _) if side == columns => Cause::Size(side),
        (rows, columns) => Cause::SheetSize { rows, columns },
    };
    Some(cause.at(rows[0].line))
}
