//! Stage 4: rows become grids.
//!
//! Some lines may or may not be rows: an empty record, nine dashes, a header, a date. Every
//! sensible reading is tried, and one is taken only if it alone gives grids of nine by nine.

use ninefold_grid::{Digit, Setup};

use crate::{
    error::{Cause, ReadError},
    token::{self, Token},
};

/// The most rows or columns that one grid takes, with its frame, margins and captions.
const LONGEST_SIDE: usize = 40;

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub line: usize,
    pub tokens: Vec<Token>,
}

/// A grid, and the line that it starts on.
pub type GridResult = Result<(Setup, usize), ReadError>;

/// The rows since the last grid.
#[derive(Debug, Default)]
pub struct Block {
    rows: Vec<Row>,
    /// Where the rows after the last gap begin.
    paragraph: usize,
}

impl Block {
    pub fn push(&mut self, row: Row) {
        self.rows.push(row);
    }

    /// Called at a gap. Takes out the grids if the rows so far are complete, and else keeps them.
    pub fn end_paragraph(&mut self) -> Vec<GridResult> {
        let (earlier, last) = self.rows.split_at(self.paragraph);
        if last.is_empty() {
            return Vec::new();
        }
        // Across gaps only one grid is accepted, or a lost row would shift all that follow.
        let joined = || {
            let is_short = self.rows.len() <= LONGEST_SIDE;
            is_short.then(|| grids(&self.rows))?.filter(|grids| grids.len() == 1)
        };
        let results = match grids(last) {
            Some(grids) => unmatched_rows(earlier).into_iter().chain(grids).collect(),
            None => joined().unwrap_or_default(),
        };
        if !results.is_empty() {
            self.rows.clear();
        }
        self.paragraph = self.rows.len();
        results
    }

    /// Called at prose or at the end of the input. Rows that make no grid become errors.
    pub fn close(&mut self) -> Vec<GridResult> {
        let mut results = self.end_paragraph();
        results.extend(unmatched_rows(&std::mem::take(self).rows));
        results
    }

    /// Why the rows so far are no grid. Captions get this error only if no puzzle is found.
    pub fn pending_error(&self) -> Option<ReadError> {
        (!self.rows.is_empty()).then(|| diagnose(&self.rows))
    }
}

impl Row {
    fn is_empty(&self) -> bool {
        self.tokens.iter().all(|token| matches!(token, Token::EmptyField | Token::Blank(_)))
    }

    fn blank(&self) -> Option<char> {
        self.tokens
            .iter()
            .find_map(|token| if let Token::Blank(blank) = token { Some(*blank) } else { None })
    }

    /// Column numbers, from 1 or from 0.
    fn is_header(&self) -> bool {
        let digits: Vec<u8> =
            self.tokens.iter().filter_map(Token::digit).map(Digit::value).collect();
        digits.len() >= 8 && digits.iter().copied().eq(1..=digits.len() as u8)
    }

    /// A number or a date: short, and with no two blanks together.
    fn is_caption(&self) -> bool {
        let is_sign = |token: &Token| matches!(token, Token::Blank(blank) if *blank != '0');
        let is_mixed = self.tokens.iter().any(is_sign) && self.tokens.contains(&Token::Blank('0'));
        let is_row =
            self.tokens.len() == 9 && !is_mixed && !self.tokens.iter().any(Token::is_stray);
        let is_sparse = self.tokens.windows(2).any(|pair| pair.iter().all(is_sign));
        !is_row && !is_sparse && self.tokens.len() < 20 && !self.tokens.contains(&Token::EmptyField)
    }
}

/// The grids of the one reading that fits, an error if several do, or `None` if none does.
fn grids(rows: &[Row]) -> Option<Vec<GridResult>> {
    let mut fitting: Vec<Vec<GridResult>> = Vec::new();
    for rows in readings(rows).iter().filter(|rows| !rows.is_empty() && rows.len() % 9 == 0) {
        for columns in column_choices(rows) {
            let results: Vec<_> = rows.chunks(9).map(|nine| to_grid(nine, columns)).collect();
            if !fitting.iter().any(|known| same_grids(known, &results)) {
                fitting.push(results);
            }
        }
    }
    let is_valid = |result: &GridResult| {
        result.as_ref().is_ok_and(|(setup, _)| {
            *setup != Setup::default() && setup.digits().first_repeat().is_none()
        })
    };
    if fitting.iter().any(|results| results.iter().all(is_valid)) {
        fitting.retain(|results| results.iter().all(is_valid));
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
    let is_optional = |row: &Row| row.is_empty() && !matches!(row.blank(), Some('.' | '0'));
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
fn without_rules(rows: &[Row]) -> Vec<&Row> {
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
fn without_captions(mut rows: Vec<&Row>) -> Vec<&Row> {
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

/// Where the nine columns may start, in rows that are padded or numbered.
fn column_choices(rows: &[&Row]) -> Vec<usize> {
    let width = rows[0].tokens.len();
    if !(9..=LONGEST_SIDE).contains(&width) || rows.iter().any(|row| row.tokens.len() != width) {
        return Vec::new();
    }
    let is_margin = |column: usize| {
        let tokens = || rows.iter().map(|row| &row.tokens[column]);
        let numbers = || tokens().map(|token| token.digit().map_or(0, Digit::value));
        tokens().all(|token| *token == Token::EmptyField)
            || (column == 0 && (numbers().eq(1..=9) || numbers().eq(0..9)))
    };
    let fits = |&start: &usize| (0..start).chain(start + 9..width).all(is_margin);
    (0..=width - 9).filter(fits).collect()
}

fn to_grid(rows: &[&Row], start: usize) -> GridResult {
    let tokens: Vec<Token> =
        rows.iter().flat_map(|row| &row.tokens[start..start + 9]).cloned().collect();
    token::to_setup(&tokens).map(|setup| (setup, rows[0].line)).map_err(|cause| match cause {
        Cause::Stray { cell, .. } => cause.at(rows[cell.row().offset()].line),
        _ => cause.at(rows[0].line),
    })
}

/// Rows that make no grid: a wrapped puzzle, captions to skip, or an error.
fn unmatched_rows(rows: &[Row]) -> Vec<GridResult> {
    let is_ignorable =
        |row: &Row| row.is_caption() || row.is_empty() && row.tokens.len() < LONGEST_SIDE;
    if let Some(result) = unwrapped(rows) {
        vec![result]
    } else if rows.len() <= 3 && rows.iter().all(is_ignorable) {
        Vec::new()
    } else if rows.iter().all(|row| row.tokens.len() > LONGEST_SIDE) {
        rows.iter().map(|row| Err(diagnose(std::slice::from_ref(row)))).collect()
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

fn diagnose(all: &[Row]) -> ReadError {
    let mut rows = without_rules(all);
    if rows.len() > 9 && rows.iter().any(|row| row.tokens.len() == 9) {
        rows = without_captions(rows);
    }
    let Some(first) = rows.first() else { return Cause::NoPuzzle.at(all[0].line) };
    let is_square = rows.len() > 3 && rows.iter().all(|row| row.tokens.len() == rows.len());
    let dashed = |row: &&&Row| token::to_setup(&row.tokens) == Err(Cause::LongDash);
    if let Some(row) = rows.iter().find(dashed) {
        Cause::LongDash.at(row.line)
    } else if rows.len() == 1 {
        Cause::of_count(first.tokens.len()).at(first.line)
    } else if is_square {
        Cause::Size(rows.len()).at(first.line)
    } else if let Some(index) = rows.iter().position(|row| row.tokens.len() != 9) {
        Cause::RowLength { row: index % 9 + 1, cells: rows[index].tokens.len() }
            .at(rows[index].line)
    } else {
        Cause::RowCount(rows.len()).at(first.line)
    }
}
