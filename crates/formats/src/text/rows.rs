//! The rows and grids in a line that is no gap, comment or link.

use super::{beside, one_line, split};
use crate::{
    error::Cause,
    grid::Row,
    part::Part,
    run,
    token::{self, Token, is_cell, is_letter},
};

/// What has come just before a line.
#[derive(Clone, Copy, Debug, Default)]
pub struct Context {
    pub is_inside_grid: bool,
    pub is_after_puzzle: bool,
}

pub fn parts(text: &str, context: Context) -> Vec<Part> {
    if let Some(tokens) = sukaku_row(text) {
        return vec![Part::Row(Row::new(tokens, text))];
    }
    let mut grids = one_line::find(text);
    // A line of too few cells may be the start of a puzzle that was wrapped.
    let may_be_wrapped = text.trim().chars().all(is_cell) && text.trim().len() < 81;
    if !grids.is_empty() && !may_be_wrapped {
        grids
            .extend((text.len() > 140 && !text.contains('|')).then(|| unread_work(text)).flatten());
        return grids;
    }
    if context.is_after_puzzle && !context.is_inside_grid && is_step(text) {
        return vec![Part::Step];
    }
    let code = without_comment(text);
    let lists = lists_in(code);
    if !lists.is_empty() {
        return lists;
    }
    let found = part(code);
    let is_clean = |row: &Row| row.tokens.len() == 9 && !row.has_stray();
    match &found {
        None | Some(Part::Grid(..)) => {}
        Some(Part::Row(row)) if is_clean(row) || row.tokens.len() >= 18 && !row.has_stray() => {}
        _ => {
            if let Some(row) = beside::row(code, context.is_inside_grid) {
                return vec![Part::Row(row)];
            }
        }
    }
    let is_in_the_way =
        |has_words| context.is_inside_grid && beside::is_interruption(text, has_words);
    match found {
        Some(Part::Prose) if is_in_the_way(true) => Vec::new(),
        Some(Part::Row(row)) if !is_clean(&row) && is_in_the_way(row.has_stray()) => Vec::new(),
        Some(Part::Prose) => {
            let work =
                unread_work(text).or_else(|| moves(text).filter(|_| context.is_after_puzzle));
            [Part::Prose].into_iter().chain(work).collect()
        }
        other => other.into_iter().collect(),
    }
}

/// Far more digits than a title, an id or a rating has, outside any puzzle.
fn unread_work(text: &str) -> Option<Part> {
    let words = text.split([' ', '\t', '"', ':', ',', ';']).filter(|word| !word.is_empty());
    let others: Vec<&str> = words.filter(|word| run::find(word).next().is_none()).collect();
    let count = |test: fn(char) -> bool| others.iter().map(|it| it.matches(test).count()).sum();
    let [digits, letters]: [usize; 2] = [count(char::is_numeric), count(char::is_alphabetic)];
    let first = others.first().filter(|_| digits >= 60.max(letters * 3))?;
    let from_first = &text[text.find(first)?..];
    Some(Part::PassedOver(Cause::not_understood(from_first)))
}

/// A line of nothing but moves, such as `r1c3=4`. They may have been made, or only proposed.
fn moves(text: &str) -> Option<Part> {
    let is_notation = |c: char| c.is_ascii_digit() || "rcRC=<>, ;".contains(c);
    let what = "a list of moves, which may or may not have been made; make them on the board";
    (names_a_cell(text) && text.contains(['=', '>']) && text.chars().all(is_notation))
        .then(|| Part::PassedOver(Cause::PassedOver(what.to_owned())))
}

/// A row may have such a line beside it, and is still a row.
fn is_step(text: &str) -> bool {
    text.rsplit_once("=>").is_some_and(|(_, conclusion)| names_a_cell(conclusion))
        && beside::row(text, false).is_none()
}

fn names_a_cell(text: &str) -> bool {
    let is_name = |bytes: &[u8]| matches!(bytes, [b'1'..=b'9', b'c' | b'C', b'1'..=b'9']);
    text.split(['r', 'R']).skip(1).any(|after| {
        let digits = after.len() - after.trim_start_matches(|c: char| c.is_ascii_digit()).len();
        digits > 0 && after.as_bytes().get(digits - 1..digits + 2).is_some_and(is_name)
    })
}

pub(super) fn without_comment(text: &str) -> &str {
    let comment = text.find("//").or_else(|| text.find("/* ")).or_else(|| {
        let start = text.rfind("# ")?;
        (start > 0 && text[start..].contains(is_letter)).then_some(start)
    });
    &text[..comment.unwrap_or(text.len())]
}

fn sukaku_row(text: &str) -> Option<Vec<Token>> {
    let may_be_row = (81..200).contains(&text.len()) && !text.contains(is_letter);
    let tokens = may_be_row.then(|| split::characters(text))?;
    (tokens.len() == 81 && text.contains(['.', '0'])).then(|| split::as_sukaku_row(&tokens))?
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
        |part: &Part| matches!(part, Part::Row(row) if row.tokens.iter().any(Token::is_list));
    // Among pencil marks, brackets highlight candidates and do not enclose rows.
    let is_highlighting = !parts.is_empty() && part(text).is_some_and(|it| has_pencil_marks(&it));
    if is_highlighting { Vec::new() } else { parts }
}

fn part(text: &str) -> Option<Part> {
    let text = without_label(text);
    let tokens = split::cells_of(text);
    if split::is_rule(text, &tokens) {
        return None;
    }
    let has_own_blank = matches!(tokens.len(), 9 | 81) && token::sole_symbol(&tokens).is_some();
    if tokens.iter().any(Token::is_stray) && !has_own_blank && is_prose(text) {
        return Some(Part::Prose);
    }
    let is_by_character = !tokens.iter().any(Token::is_list);
    Some(match split::uneven_group(text) {
        Some((row, cells)) if tokens.len() > 70 && is_by_character => {
            Part::puzzle(Err(Cause::RowLength { row, cells }))
        }
        _ if matches!(tokens.len(), 81 | 729) => Part::puzzle(run::of_tokens(&tokens)),
        _ => Part::Row(Row::new(tokens, text)),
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
        let tokens = split::cells_of(rest);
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
    text.split(|c: char| !c.is_alphabetic()).any(is_word)
        || !text.contains(is_cell)
        || names_a_cell(text)
}
