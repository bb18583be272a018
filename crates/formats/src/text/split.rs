//! Splitting a line into cells: by separators, by spaces, by position, or by character.

use ninefold_grid::Digit;

use crate::token::{self, Token};

/// Frames, separators and quotes: never a cell.
const DECORATION: &str = " \t|+=:;,/\\'\"`!~()[]{}<>";

/// The first way of splitting that suits the line.
pub fn cells_of(text: &str) -> Vec<Token> {
    let split = [fields, barred_fields, words, spaced].iter().find_map(|split| split(text));
    split.unwrap_or_else(|| characters(text))
}

/// A list in code, or a record that is labelled or quoted as a whole.
fn fields(text: &str) -> Option<Vec<Token>> {
    let separator = [',', ';', '\t'].into_iter().max_by_key(|&c| text.matches(c).count())?;
    let fields = text.split(separator).filter(|field| field.trim() != "|");
    let tokens: Vec<Token> = fields.map(Token::of_word).collect();
    (tokens.len() > 3 && is_plausible(&tokens)).then(|| without_padding(tokens))
}

/// Where blanks have a sign of their own or there are none, empty fields are only padding.
pub fn without_padding(mut tokens: Vec<Token>) -> Vec<Token> {
    let has_written_blanks =
        tokens.iter().any(|token| matches!(token, Token::Blank(_) | Token::MinusOne));
    let filled = tokens.iter().filter(|token| **token != Token::EmptyField).count();
    if filled == 9 || (has_written_blanks && filled > 6) {
        tokens.retain(|token| *token != Token::EmptyField);
    }
    tokens
}

/// A bar between every two cells, as in Markdown.
fn barred_fields(text: &str) -> Option<Vec<Token>> {
    let all: Vec<&str> = text.trim().split('|').collect();
    let fields = match all.as_slice() {
        few if few.len() < 9 => return None,
        nine if nine.len() == 9 => all,
        ["", inner @ .., ""] if inner.len() == 9 => inner.to_vec(),
        _ => all.into_iter().filter(|field| !field.is_empty()).collect(),
    };
    Some(fields.into_iter().map(Token::of_word).collect())
        .filter(|tokens: &Vec<_>| is_plausible(tokens))
}

/// Pencil marks, or anything else with a space between every two cells.
fn words(text: &str) -> Option<Vec<Token>> {
    let words = text.split([' ', '\t', '|', ',', ':']).filter(|word| !word.is_empty());
    let tokens: Vec<Token> = words.map(Token::of_word).collect();
    let is_one_cell = |token: &Token| !token.is_list() && !token.is_stray();
    // Cells written in groups of three make 3 to 5 words in a row, and 27 in a grid.
    let is_row = match tokens.len() {
        3..=5 | 27 => false,
        8.. => is_plausible(&tokens),
        _ => tokens.iter().all(is_one_cell),
    };
    is_row.then_some(tokens)
}

/// Words among the tokens show that the line was split the wrong way.
fn is_plausible(tokens: &[Token]) -> bool {
    !tokens.iter().any(Token::is_words)
}

/// Spaces as blanks: nine characters, or evenly spaced cells in a frame or between the boxes' bars.
fn spaced(text: &str) -> Option<Vec<Token>> {
    if !text.chars().all(|c| matches!(c, '1'..='9' | ' ' | '|')) {
        return None;
    }
    let parts: Vec<&str> = match text.trim().strip_prefix('|') {
        Some(framed) => framed.strip_suffix('|')?.split('|').filter(|it| !it.is_empty()).collect(),
        None if text.contains('|') || text.len() == 9 => text.split('|').collect(),
        None => return None,
    };
    let cells = [9, 0, 3].get(parts.len().checked_sub(1)?).copied().filter(|&cells| cells > 0)?;
    let tokens = parts.iter().map(|part| evenly_spaced(part, cells)).collect::<Option<Vec<_>>>()?;
    Some(tokens.concat())
}

/// The text may lack the space after its last cell, or have one more.
fn evenly_spaced(text: &str, cells: usize) -> Option<Vec<Token>> {
    let pitch = (1..=4).find(|pitch| {
        [cells * pitch, cells * pitch + 1, (cells - 1) * pitch + 1].contains(&text.len())
    })?;
    // Only the digits show where in its width a cell is written, and they must all agree.
    let offset = text.find(|c| c != ' ').map_or(0, |first| first % pitch);
    let tokens: Vec<Token> = (0..cells)
        .map(|cell| text.get(offset + cell * pitch..=offset + cell * pitch).map(Token::of_word))
        .collect::<Option<_>>()?;
    let is_all_read = tokens.iter().filter_map(Token::digit).count() == characters(text).len();
    (is_all_read && text.len() != cells + 1).then_some(tokens)
}

pub fn characters(text: &str) -> Vec<Token> {
    text.chars().filter(|&c| !DECORATION.contains(c)).map(Token::of_char).collect()
}

/// In a line of nine groups, the number and length of the first that has not nine cells.
pub fn uneven_group(text: &str) -> Option<(usize, usize)> {
    let groups = text.split(|c| DECORATION.contains(c)).filter(|group| !group.is_empty());
    let lengths: Vec<usize> = groups.map(|group| group.chars().count()).collect();
    (1..).zip(lengths.iter().copied()).find(|&(_, cells)| cells != 9 && lengths.len() == 9)
}

/// Whether the line is a horizontal rule. Nine dashes or stars are not: they may be an empty row.
pub fn is_rule(text: &str, tokens: &[Token]) -> bool {
    let is_frame_sign = |c: char| DECORATION.contains(c) || "-_*#.—".contains(c);
    let is_empty_row = matches!(tokens.len(), 9 | 81)
        && tokens.iter().all(|token| *token == tokens[0] && !token.is_stray())
        && !text.contains(['+', '=']);
    let is_record = tokens.len() > 9 && tokens.iter().all(|token| *token == Token::EmptyField);
    let is_dotted = text.contains('.') && !text.contains(['-', '=']);
    text.chars().all(is_frame_sign) && !is_empty_row && !is_record && !is_dotted
}

/// A row of a sukaku has 81 characters, like a whole puzzle. It is told apart by its digits: each
/// digit `d` is in the `d`th of its cell's nine slots.
pub fn as_sukaku_row(tokens: &[Token]) -> Option<Vec<Token>> {
    let cells = token::of_sukaku(tokens)?;
    let digits: Vec<Digit> = tokens.iter().filter_map(Token::digit).collect();
    let is_solved_row = cells.iter().all(|cell| cell.digit().is_some());
    // The solved row 123456789 also reads as a diagonal of clues, and is taken as that.
    (digits.len() > 9 || (is_solved_row && !digits.is_sorted())).then_some(cells)
}
