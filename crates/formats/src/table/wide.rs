//! Records with a puzzle across 81 columns.

use std::collections::BTreeSet;

use crate::{
    error::Cause,
    part::Part,
    record::{self, Field, Value},
    role::Role,
    token::{self, Token},
};

/// The names or numbers of 81 columns all differ, which cells never do.
pub fn is_header(fields: &[String]) -> bool {
    fields.len() >= 81 && fields.iter().collect::<BTreeSet<_>>().len() >= 81
}

/// A cell to a column, for one grid or more, perhaps with other fields before and after them.
pub fn parts(
    fields: &[String],
    tokens: &[Token],
    header: &[String],
    named: &[usize],
) -> Option<Vec<Part>> {
    if tokens.len() < 81
        || tokens.iter().any(Token::is_stray) && tokens.iter().all(|it| it.digit().is_none())
    {
        return None;
    }
    // A spacer, or a rule under the header. An empty puzzle would be written with zeros.
    let is_spacer = |token: &Token| matches!(token, Token::EmptyField | Token::Blank('-'));
    if tokens.iter().all(is_spacer) && (!header.is_empty() || tokens[0] == Token::EmptyField) {
        return Some(vec![Part::Gap]);
    }
    let columns = if named.is_empty() { cell_columns(tokens) } else { named.to_vec() };
    let written = |fields: &[String]| fields.iter().rposition(|it| !it.is_empty()).unwrap_or(0) + 1;
    // Under a header, a field more or less would shift the cells after it.
    if !named.is_empty() && (fields.len() < written(header) || written(fields) > written(header)) {
        let cells = (81 + written(fields)).saturating_sub(written(header));
        return Some(vec![Part::puzzle(Err(Cause::CellCount(cells)))]);
    }
    if columns.is_empty() || !columns.len().is_multiple_of(81) {
        return None;
    }
    let grid = |columns: &[usize]| {
        let cells: Vec<Token> = columns.iter().map(|&column| tokens[column].clone()).collect();
        let name = header.get(columns[0]).map_or("", String::as_str);
        Field::new(name, Value::Grid(Role::Puzzle, token::to_setup(&cells).map(Into::into)))
    };
    let others = header.iter().zip(fields).enumerate().filter(|(it, _)| !columns.contains(it));
    let texts = others.map(|(_, (name, text))| Field::text(name, text));
    Some(record::parts(columns.chunks(81).take(9).map(grid).chain(texts).collect()))
}

/// The columns whose names make a series of 81, such as `r1c1` or `cell_0` and so on, in its order.
pub fn numbered_columns(header: &[String]) -> Vec<usize> {
    let name = |column: &usize| header[*column].trim();
    let columns: Vec<usize> =
        (0..header.len()).filter(|it| name(it).contains(char::is_numeric)).collect();
    let stem = |column: &usize| name(column).replace(char::is_numeric, "");
    let numbers = |column: &usize| -> Vec<u32> {
        name(column).split(|c: char| !c.is_numeric()).flat_map(str::parse).collect()
    };
    let mut cells = Vec::new();
    for series in
        columns.chunk_by(|a, b| stem(a) == stem(b)).filter(|it| it.len().is_multiple_of(81))
    {
        let start = cells.len();
        cells.extend(series);
        cells[start..].sort_by_key(numbers);
    }
    // `A1` may be followed by `A2` or by `B1`, so such names keep their order.
    let lettered: Vec<usize> = columns.into_iter().filter(|it| name(it).len() == 2).collect();
    if cells.is_empty() && lettered.len() == 81 { lettered } else { cells }
}

/// With no header, the cells are all that lies between the words and numbers at the two ends.
fn cell_columns(tokens: &[Token]) -> Vec<usize> {
    let has_written_blanks = tokens.iter().any(|it| it.is_blank() && *it != Token::EmptyField);
    let is_cell = |token: &Token| match token {
        Token::EmptyField => !has_written_blanks,
        _ => token.is_blank() || token.digit().is_some(),
    };
    let start = tokens.iter().position(is_cell).unwrap_or(0);
    let end = tokens.iter().rposition(is_cell).map_or(0, |last| last + 1);
    Vec::from_iter(if tokens.len() == 81 { 0..81 } else { start..end })
}
