//! Stage 3: what one line holds.

use crate::{
    error::Cause,
    link, one_line,
    part::{Part, Role},
    row,
    token::{Token, is_cell},
};

/// A horizontal rule has no parts, and a line of code may have many.
pub fn parts(text: &str) -> Vec<Part> {
    if text.trim().is_empty() && text.matches('\t').count() < 8 {
        return vec![Part::Gap];
    }
    if is_comment(text) {
        return vec![Part::Gap];
    }
    if let Some(address) = link::find(text) {
        if let Some(result) = link::read(address) {
            return vec![Part::Grid(Role::Puzzle, result)];
        }
        if address == text.trim() {
            return vec![Part::Address];
        }
    }
    if let Some(row) = sukaku_row(text) {
        return vec![Part::Row(row)];
    }
    let grids = one_line::find(text);
    // A line of too few cells may be the start of a puzzle that was wrapped.
    let may_be_wrapped = text.trim().chars().all(is_cell) && text.trim().len() < 81;
    if !grids.is_empty() && !may_be_wrapped {
        return grids;
    }
    let text = without_comment(text);
    let lists = lists_in(text);
    if lists.is_empty() { part(text).into_iter().collect() } else { lists }
}

/// `#` also starts a row, a link and a numbered puzzle, so each of those is tried first.
fn is_comment(text: &str) -> bool {
    let text = text.trim_start();
    let Some(rest) = text.strip_prefix('#') else { return text.starts_with("//") };
    if !one_line::find(text).is_empty() {
        return rest.starts_with(' ');
    }
    let tokens = row::cells_of(without_comment(text));
    let is_row = tokens.len() >= 7 && tokens.iter().filter(|token| token.is_stray()).count() <= 1;
    !is_row && !rest.starts_with("p=")
}

fn without_comment(text: &str) -> &str {
    let is_prose = |rest: &str| rest.contains(|c: char| c.is_alphabetic() && !is_cell(c));
    let comment = text.find("//").or_else(|| text.find("/* ")).or_else(|| {
        let start = text.rfind("# ")?;
        (start > 0 && is_prose(&text[start..])).then_some(start)
    });
    &text[..comment.unwrap_or(text.len())]
}

fn sukaku_row(text: &str) -> Option<Vec<Token>> {
    let tokens = (text.len() < 200).then(|| row::characters(text))?;
    (tokens.len() == 81 && text.contains(['.', '0'])).then(|| row::as_sukaku_row(&tokens))?
}

/// The rows in a line of code: its innermost lists. Names and sizes such as `grid[9][9]` are
/// skipped. The line is split at every bracket, so deep nesting cannot overflow the stack.
fn lists_in(text: &str) -> Vec<Part> {
    let pieces = text.split(['[', ']', '{', '}', '(', ')']);
    let is_list = |piece: &&str| {
        piece.len() < text.len()
            && piece.len() >= 7
            && (piece.matches(',').count() > 3 || piece.chars().filter(|&c| is_cell(c)).count() > 6)
    };
    let parts: Vec<Part> = (pieces.filter(is_list).filter_map(part))
        .filter(|part| !matches!(part, Part::Prose))
        .collect();
    let has_pencil_marks =
        |part: &Part| matches!(part, Part::Row(row) if row.iter().any(Token::is_list));
    // Among pencil marks, brackets highlight candidates and do not enclose rows.
    let is_highlighting = !parts.is_empty() && part(text).is_some_and(|it| has_pencil_marks(&it));
    if is_highlighting { Vec::new() } else { parts }
}

fn part(text: &str) -> Option<Part> {
    let text = without_label(text);
    if let Some(tokens) = row::with_one_bad_field(text) {
        return Some(Part::Row(tokens));
    }
    let tokens = row::cells_of(text);
    if row::is_rule(text, &tokens) {
        return None;
    }
    if tokens.iter().any(Token::is_stray) && is_prose(text) {
        return Some(Part::Prose);
    }
    let is_by_character = !tokens.iter().any(Token::is_list);
    Some(match row::uneven_group(text) {
        Some((row, cells)) if tokens.len() > 70 && is_by_character => {
            Part::Grid(Role::Puzzle, Err(Cause::RowLength { row, cells }))
        }
        _ if matches!(tokens.len(), 81 | 729) => {
            Part::Grid(Role::Puzzle, one_line::of_tokens(&tokens))
        }
        _ => Part::Row(tokens),
    })
}

/// Takes off `A`, `r1`, `Row 1:`, `1)` or `board =`, if a whole row or puzzle is left.
fn without_label(text: &str) -> &str {
    let trimmed = text.trim_start_matches([' ', '|', '*', '"']);
    let after_sign = trimmed
        .split_once([':', '=', ')'])
        .filter(|(label, _)| label.len() == 1 || label.starts_with(char::is_alphabetic));
    let after_name = trimmed.split_once([' ', '\t', '|', ',', ';']).filter(|(label, _)| {
        let label = label.trim_end_matches(['*', '"']).as_bytes();
        matches!(label, [b'A'..=b'K' | b'a'..=b'k'] | [b'r' | b'R', b'1'..=b'9'] | [b'1'..=b'9', b'.'])
    });
    let is_row_or_grid = |rest: &&str| {
        let tokens = row::cells_of(rest);
        matches!(tokens.len(), 9 | 81) && !tokens.iter().any(Token::is_stray)
    };
    let mut rests = [after_sign, after_name].into_iter().flatten().map(|(_, rest)| rest);
    if is_row_or_grid(&text) { text } else { rests.find(is_row_or_grid).unwrap_or(text) }
}

/// Whether the text is words, and not a row with a typo or a row of a larger grid.
fn is_prose(text: &str) -> bool {
    // A to G are digits of a 16x16 grid, and I, O, l and o are typos for 1 and 0.
    let is_prose_letter = |c: char| c.is_alphabetic() && !"ABCDEFGIOlox".contains(c) && !is_cell(c);
    let is_word = |word: &str| word.len() > 1 && word.contains(is_prose_letter);
    text.split(|c: char| !c.is_alphabetic()).any(is_word) || !text.contains(is_cell)
}
