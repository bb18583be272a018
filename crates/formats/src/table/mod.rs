//! What the records of a table hold, whether it is CSV, a workbook's sheet or a web page's table:
//! whole puzzles in fields, a puzzle across 81 columns, or a row of a grid.

mod spoilt;
mod wide;

pub use spoilt::lost_puzzle;
use spoilt::{formula_error, taken_for_number};

use crate::{
    grid::Row,
    part::{Part, ReadValue},
    record::{self, Field},
    role::{COLUMN, ROW, Role, has_word},
    text::split,
    token::Token,
};

#[derive(Debug, Default)]
pub struct Table {
    /// The last record that was all words.
    header: Vec<String>,
    /// The columns that it names as cells, in the order of the cells.
    cell_columns: Vec<usize>,
}

impl Table {
    /// Returns `None` for a record that has neither puzzles nor cells.
    pub fn parts(
        &mut self,
        fields: &[String],
        is_inside_grid: bool,
        read_value: ReadValue,
    ) -> Option<Vec<Part>> {
        let is_named = fields.len().abs_diff(self.header.len()) <= 1;
        let header = if is_named { &self.header[..] } else { &[] };
        if let Some(parts) = whole_puzzles(fields, header, read_value) {
            return Some(parts);
        }
        if wide::is_header(fields) {
            *self = Self { header: fields.to_vec(), cell_columns: wide::numbered_columns(fields) };
            return Some(vec![Part::Gap]);
        }
        if clue_order(fields).is_some() {
            *self = Self { header: fields.to_vec(), cell_columns: Vec::new() };
            return Some(vec![Part::Prose]);
        }
        if let Some(order) = clue_order(header)
            && fields.len() >= 3
            && fields[0].trim().len() == 1
        {
            let text = order.map(|column| fields[column].trim()).join(" ");
            return Some(vec![Part::Row(Row::new(split::characters(&text), &text))]);
        }
        let tokens: Vec<Token> = fields.iter().map(|field| Token::of_word(field)).collect();
        let found = wide::parts(fields, &tokens, &self.header, &self.cell_columns)
            .or_else(|| fields.iter().find_map(|it| taken_for_number(it)).map(|it| vec![it]))
            .or_else(|| Some(vec![Part::Row(row(fields, tokens.clone(), is_inside_grid)?)]));
        if found.is_none() && tokens.iter().filter(|token| token.is_words()).count() > 1 {
            *self = Self { header: fields.to_vec(), cell_columns: Vec::new() };
        }
        found.or_else(|| {
            let cause = fields.iter().find_map(|field| formula_error(field))?;
            Some(vec![Part::PassedOver(cause), Part::Gap])
        })
    }
}

fn whole_puzzles(fields: &[String], header: &[String], read_value: ReadValue) -> Option<Vec<Part>> {
    let name = |index: usize| header.get(index).map_or("", |name| name.trim());
    let mut found = Vec::new();
    let mut texts = Vec::new();
    for (index, text) in fields.iter().enumerate().filter(|(_, it)| taken_for_number(it).is_none())
    {
        let parts = read_value(text);
        texts.extend(parts.is_empty().then_some((name(index), text)));
        found.extend(parts.into_iter().filter_map(|it| Field::of_part(name(index), it)));
    }
    if found.is_empty() {
        return None;
    }
    // Where the puzzle has become a number, its solution must not take its place.
    let lost = fields.iter().enumerate().filter(|&(index, _)| {
        !header.is_empty() && Role::named(name(index)).is_none_or(|role| role == Role::Givens)
    });
    if let Some(error) = lost.clone().find_map(|(_, text)| taken_for_number(text)) {
        return Some(vec![error]);
    }
    found.extend(texts.into_iter().map(|(name, text)| Field::text(name, text)));
    // The header came as prose, but is no title.
    let no_title = (!header.is_empty()).then_some(Part::Prose);
    Some(no_title.into_iter().chain(record::parts(found)).collect())
}

/// Where the header of a list of clues has the row, the column and the digit.
fn clue_order(header: &[String]) -> Option<[usize; 3]> {
    let (names, rest) = header.split_at_checked(3)?;
    let is_list = rest.iter().all(String::is_empty)
        && names
            .iter()
            .all(|name| (1..12).contains(&name.len()) && !name.contains(char::is_numeric));
    let find = |words| names.iter().position(|name| is_list && has_word(name, words));
    let (row, column) = (find(ROW)?, find(COLUMN)?);
    (row != column).then(|| [row, column, 3 - row - column])
}

/// A row of a grid. Words may stand beside its cells, or by mistake in one of them.
fn row(fields: &[String], tokens: Vec<Token>, is_inside_grid: bool) -> Option<Row> {
    let is_cell = |token: &Token| *token != Token::EmptyField && !token.is_stray();
    let cells = tokens.iter().filter(|token| is_cell(token)).count();
    let words = || (0..tokens.len()).filter(|&index| tokens[index].is_words());
    let is_beside = |index: usize| {
        let (before, after) = tokens.split_at(index);
        (index >= 9 && !after.iter().any(is_cell))
            || (after.len() > 9 && !before.iter().any(is_cell))
    };
    let is_row = match (words().count(), words().filter(|&index| !is_beside(index)).count()) {
        _ if !(4..70).contains(&tokens.len()) => false,
        (0, _) => cells > 0 || !tokens.iter().any(Token::is_stray),
        (_, 0) => is_inside_grid || cells >= 2 || (cells == 1 && words().all(|index| index >= 9)),
        (1, 1) => tokens.len() == 9 && cells >= 2 && !tokens.iter().any(Token::is_list),
        _ => false,
    };
    if !is_row {
        return None;
    }
    let is_kept = |&(index, token): &(usize, &Token)| !token.is_stray() || !is_beside(index);
    let own = tokens.iter().enumerate().filter(is_kept).map(|(_, token)| token.clone());
    let own = split::without_padding(own.collect());
    let tokens_to_try = if own.len() == 9 || words().count() == 0 { own } else { tokens.clone() };
    let is_uncertain = words().any(is_beside);
    Some(Row { fields: tokens, is_uncertain, ..Row::new(tokens_to_try, &fields.join("\t")) })
}
