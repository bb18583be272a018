//! Rows that share their lines with other text, as on a game's screen or in a bug report.

use super::split;
use crate::{
    grid::Row,
    token::{self, Token, is_cell, is_letter},
};

/// No screen is wider.
const LONGEST_LINE: usize = 250;
const POINTERS: &str = "^↑↓←→▲▼⬆⬇<>";

/// Whether a line between two rows of a grid is no part of it, and does not end it either: pointers
/// at the row above, a rule with text beside it, or such text alone.
pub fn is_interruption(text: &str, has_words: bool) -> bool {
    let trimmed = text.trim_start_matches([' ', '\t', '|']);
    let is_pointer = |word: &str| word.chars().all(|c| POINTERS.contains(c) || c == 'v');
    let points = trimmed.starts_with(['^', '↑', '↓'])
        || trimmed.split([' ', '\t', '|']).all(is_pointer) && !trimmed.is_empty();
    let rule = text.trim_start().split("  ").next().unwrap_or_default();
    let is_rule = ["---", "==="].iter().any(|line| rule.contains(line))
        && rule.len() >= 11
        && split::is_rule(rule, &split::cells_of(rule));
    let is_far_right = text.len() - text.trim_start_matches(' ').len() >= 20;
    is_rule || has_words && (points || is_far_right)
}

/// The nine cells in a line that has text before or after them.
pub fn row(text: &str, is_inside_grid: bool) -> Option<Row> {
    let is_framed = text.matches('|').count() >= 2;
    if text.len() > LONGEST_LINE || !is_framed && text.matches(is_cell).count() < 9 {
        return None;
    }
    let ends: Vec<usize> = ends(text).chain([text.len()]).collect();
    let spans = starts(text).flat_map(|start| ends.iter().rev().map(move |&end| (start, end)));
    let mut rows = spans.filter(|(start, end)| start < end).take(40).filter_map(|(start, end)| {
        let (cells, after) = (&text[start..end], &text[end..]);
        let tokens = split::cells_of(cells);
        // Eight bars make nine cells only if none of them is a frame.
        let is_part_of_frame = cells.matches('|').count() == 8 && cells.trim_matches('|') != cells;
        let is_row = tokens.len() == 9
            && !is_part_of_frame
            && (!tokens.iter().any(Token::is_stray) || token::sole_symbol(&tokens).is_some());
        // A date or a long number has nine characters too, and only a space between it and words.
        let stands_apart = cells.trim().len() >= 11 || after.starts_with("  ") || after.is_empty();
        let points = after.trim_start().starts_with(|c| POINTERS.contains(c));
        let is_another_grid = || {
            split::cells_of(after).len() == 9 && !after.contains(is_letter)
                || row(after, false).is_some()
        };
        (is_row
            && !is_another_grid()
            && cells.len() < text.len()
            && (is_inside_grid || stands_apart || points))
            .then(|| Row { is_uncertain: true, ..Row::new(tokens, cells) })
    });
    rows.next().filter(|row| is_inside_grid || !row.is_header())
}

/// A row starts with its line, or after words at a bar, a colon or a gap.
fn starts(text: &str) -> impl Iterator<Item = usize> {
    let is_start = |&at: &usize| {
        let (before, after) = text.split_at(at);
        let is_edge = after.starts_with('|')
            || !after.starts_with(' ') && ["  ", "\t", ": "].iter().any(|it| before.ends_with(it));
        at == 0 || is_edge && !before.contains('|') && before.contains(is_letter)
    };
    text.char_indices().map(|(at, _)| at).filter(is_start)
}

/// A row ends where what follows cannot be a tenth cell.
fn ends(text: &str) -> impl Iterator<Item = usize> {
    let is_end = |&at: &usize| {
        let (before, after) = text.split_at(at);
        let rest = after.trim_start();
        let is_framed = before.ends_with('|') && before.matches('|').count() >= 2;
        let first_word = rest.split(' ').next().unwrap_or_default();
        let opens_remark = rest.starts_with(|c| POINTERS.contains(c) || "([".contains(c));
        let is_words = first_word.matches(char::is_alphabetic).count() >= 2 || opens_remark;
        let is_far = after.starts_with("   ") && rest.contains(|c: char| !is_cell(c) && c != ' ');
        let is_panel = rest.trim_start_matches([' ', '|']).starts_with(char::is_alphabetic);
        let is_outside = is_framed && (!rest.contains('|') || after.starts_with("  ") && is_panel);
        !before.ends_with(' ')
            && !rest.is_empty()
            && (is_outside || rest.len() < after.len() && (is_words || is_far))
    };
    text.char_indices().map(|(at, _)| at).filter(is_end)
}
