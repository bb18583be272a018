//! Where grids lie among rows.
//!
//! Some lines may or may not be rows: an empty record, nine dashes, a header, a date. Every
//! sensible reading is tried, and one is taken only if it alone gives grids of nine by nine.

use ninefold_grid::{Digit, FEWEST_CLUES, Setup};

use super::row::Row;
use crate::{
    error::{Cause, ReadError},
    token::{self, Token},
};

/// The most rows or columns that one grid takes, with its frame, margins and captions.
pub const LONGEST_SIDE: usize = 40;

/// A grid, and the line that it starts on.
pub type GridResult = Result<(Setup, usize), ReadError>;

/// The columns of each of the grids that stand side by side.
type Columns = Vec<Vec<usize>>;

/// The grids of the one reading that fits, an error if several do, or `None` if none does.
pub fn grids(rows: &[Row]) -> Option<Vec<GridResult>> {
    if rows.iter().all(Row::is_padding) && (rows.len(), rows.first()?.tokens.len()) != (9, 9) {
        return None;
    }
    // These readings would fit more that is no grid, so they count only if they break no rule.
    let if_sound =
        |rows: &[Row], choices| fitting(rows, choices).filter(|grids| grids.iter().all(is_sound));
    fitting(rows, adjacent_columns)
        .or_else(|| fitting(&as_records(rows)?, adjacent_columns))
        .or_else(|| if_sound(&as_records(rows).unwrap_or_else(|| rows.to_vec()), used_columns))
        .or_else(|| if_sound(&as_characters(rows)?, used_columns))
}

pub fn is_sound(result: &GridResult) -> bool {
    result.as_ref().is_ok_and(|(setup, _)| {
        *setup != Setup::default() && setup.digits().first_repeat().is_none()
    })
}

/// The rows with all of their fields, if that is more.
fn as_records(rows: &[Row]) -> Option<Vec<Row>> {
    let is_wider = |row: &Row| row.fields.len() > row.tokens.len();
    let widened = |row: &Row| match is_wider(row) {
        true => Row { tokens: row.fields.clone(), ..row.clone() },
        false => row.clone(),
    };
    rows.iter().any(is_wider).then(|| rows.iter().map(widened).collect())
}

/// Where spaces are the blanks, only the alignment of the digits shows their columns.
fn as_characters(rows: &[Row]) -> Option<Vec<Row>> {
    let width = rows.iter().map(|row| row.text.len()).max().filter(|&width| width < 200)?;
    let token = |character| match character {
        ' ' | '|' => Some(Token::EmptyField),
        _ => Digit::from_char(character).map(|digit| Token::Digits(digit.into())),
    };
    let spread = |row: &Row| {
        let tokens = format!("{:width$}", row.text).chars().map(token).collect::<Option<_>>()?;
        Some(Row { tokens, line: row.line, ..Row::default() })
    };
    rows.iter().map(spread).collect()
}

fn fitting(rows: &[Row], choices: fn(&[&Row]) -> Vec<Columns>) -> Option<Vec<GridResult>> {
    let mut fitting: Vec<Vec<GridResult>> = Vec::new();
    for rows in readings(rows).iter().filter(|rows| !rows.is_empty() && rows.len() % 9 == 0) {
        if rows.iter().any(|row| row.tokens.len() != rows[0].tokens.len()) {
            continue;
        }
        for columns in choices(rows) {
            let side_by_side = |nine| columns.iter().map(move |columns| to_grid(nine, columns));
            let results: Vec<_> = rows.chunks(9).flat_map(side_by_side).collect();
            if !fitting.iter().any(|known| same_grids(known, &results)) {
                fitting.push(results);
            }
        }
    }
    if fitting.iter().any(|results| results.iter().all(is_sound)) {
        fitting.retain(|results| results.iter().all(is_sound));
    }
    match fitting.len() {
        0 | 1 => fitting.pop(),
        _ => Some(vec![Err(Cause::Ambiguous.at(rows[0].line))]),
    }
}

fn same_grids(a: &[GridResult], b: &[GridResult]) -> bool {
    let setup = |result: &GridResult| result.as_ref().ok().map(|(setup, _)| *setup);
    a.iter().map(setup).eq(b.iter().map(setup))
}

/// Each way to choose which of the lines are rows of a grid.
fn readings(rows: &[Row]) -> Vec<Vec<&Row>> {
    let rows = without_captions(without_rules(rows));
    let is_optional = |row: &Row| {
        row.is_uncertain
            || row.is_header()
            || row.is_empty() && !matches!(row.blank(), Some('.' | '0'))
    };
    let without = |drop: &dyn Fn(usize) -> bool| {
        let drops_only_optional =
            (0..rows.len()).all(|index| !drop(index) || is_optional(rows[index]));
        drops_only_optional
            .then(|| (0..rows.len()).filter(|&index| !drop(index)).map(|i| rows[i]).collect())
    };
    let mut readings = vec![Some(rows.clone())];
    if rows.len() > 9 {
        let excess = rows.len() - 9;
        readings.push(without(&|index| is_optional(rows[index])));
        // Rules between the bands, with or without a frame; and empty records between grids.
        readings.push(without(&|index| index % 4 == 3).filter(|_| excess == 2));
        readings.push(without(&|index| index % 4 == 0).filter(|_| excess == 4));
        readings.push(without(&|index| index % 10 == 9).filter(|_| excess >= 10));
        readings.push(without(&|index| index % 10 == 0).filter(|_| excess >= 10));
        let first = rows.iter().position(|row| !row.is_padding()).unwrap_or(0);
        let last = rows.iter().rposition(|row| !row.is_padding()).unwrap_or(0);
        let is_between =
            |index: usize| !(first..=last).contains(&index) || (index - first) % 10 == 9;
        readings.push(without(&is_between).filter(|_| excess >= 10 && (last - first) % 10 == 8));
        // Padding above and below.
        let tops = (0..=excess).take_while(|_| excess < LONGEST_SIDE);
        readings.extend(tops.map(|top| without(&|index| !(top..top + 9).contains(&index))));
        if rows[0].is_header() {
            readings.push(Some(rows[1..].to_vec()));
        }
    }
    readings.into_iter().flatten().collect()
}

/// Nine dashes or stars are an empty row only where that sign is the blank.
pub fn without_rules(rows: &[Row]) -> Vec<&Row> {
    let is_used_as_blank =
        |blank| rows.iter().any(|row| !row.is_empty() && row.blank() == Some(blank));
    let is_all_blank = rows.iter().all(Row::is_empty);
    let rule_signs: Vec<char> = ['-', '*', '_', '#']
        .into_iter()
        .filter(|&c| !is_all_blank && !is_used_as_blank(c))
        .collect();
    let is_rule =
        |row: &Row| row.is_empty() && row.blank().is_some_and(|c| rule_signs.contains(&c));
    rows.iter().filter(|row| !is_rule(row)).collect()
}

/// A caption can stand only before or after a whole grid.
pub fn without_captions(mut rows: Vec<&Row>) -> Vec<&Row> {
    let widest = rows.iter().map(|row| row.tokens.len()).max().unwrap_or(0);
    let usual = rows.get(rows.len() / 2).map_or(widest, |row| row.tokens.len()).max(9);
    let mut kept = 0;
    rows.retain(|row| {
        let may_be_caption = row.tokens.len() != usual || usual == 9;
        let is_caption = kept % 9 == 0 && may_be_caption && row.is_caption();
        kept += usize::from(!is_caption);
        !is_caption
    });
    rows
}

/// Whether a column has only empty fields and words, or the rows' numbers.
pub fn is_margin(rows: &[&Row], column: usize) -> bool {
    let tokens = || rows.iter().map(|row| &row.tokens[column]);
    let numbers = || tokens().map(|token| token.digit().map_or(0, Digit::value));
    let is_first = || rows.iter().all(|row| row.tokens[..column].iter().all(Token::is_blank));
    let is_record = rows.iter().any(|row| !row.fields.is_empty());
    tokens().all(|token| *token == Token::EmptyField || (is_record && token.is_stray()))
        || ((numbers().eq(1..=9) || numbers().eq(0..9)) && is_first())
}

/// Each place for nine columns together, in rows that are padded or numbered.
fn adjacent_columns(rows: &[&Row]) -> Vec<Columns> {
    let width = rows[0].tokens.len();
    if !(9..=LONGEST_SIDE).contains(&width) {
        return Vec::new();
    }
    let fits = |&start: &usize| (0..start).chain(start + 9..width).all(|it| is_margin(rows, it));
    (0..=width - 9).filter(fits).map(|start| vec![(start..start + 9).collect()]).collect()
}

/// The columns that are in use, if they come in nines, however they are spaced.
fn used_columns(rows: &[&Row]) -> Vec<Columns> {
    let used: Vec<usize> = (0..rows[0].tokens.len()).filter(|&it| !is_margin(rows, it)).collect();
    let digits = rows.iter().flat_map(|row| &row.tokens).filter_map(Token::digit).count();
    let is_grid = used.len().is_multiple_of(9) && digits >= FEWEST_CLUES;
    let is_narrow = (9..=LONGEST_SIDE).contains(&used.len());
    Vec::from_iter((is_grid && is_narrow).then(|| used.chunks(9).map(<[_]>::to_vec).collect()))
}

pub fn to_grid(rows: &[&Row], columns: &[usize]) -> GridResult {
    let cells = |row: &&Row| columns.iter().map(|&it| row.tokens[it].clone()).collect::<Vec<_>>();
    let tokens: Vec<Token> = rows.iter().flat_map(cells).collect();
    token::to_setup(&tokens).map(|setup| (setup, rows[0].line)).map_err(|cause| match cause {
        Cause::Stray { cell, .. } => cause.at(rows[cell.row().offset()].line),
        _ => cause.at(rows[0].line),
    })
}
