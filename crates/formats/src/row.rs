//! Splitting a line into cells: by separators, by spaces, by position, or by character.

use ninefold_grid::Digit;

use crate::mark::{self, Mark};

/// Frames, separators and quotes: never a cell.
const DECORATION: &str = " \t|+=:;,/\\'\"`!~()[]{}<>";

/// The first way of splitting that suits the line.
pub fn cells_of(text: &str) -> Vec<Mark> {
    let split = [fields, barred_fields, words, spaced].iter().find_map(|split| split(text));
    split.unwrap_or_else(|| characters(text))
}

/// A record of a spreadsheet, or a list in code.
fn fields(text: &str) -> Option<Vec<Mark>> {
    let separator = [',', ';', '\t'].into_iter().max_by_key(|&c| text.matches(c).count())?;
    let fields = text.split(separator).filter(|field| field.trim() != "|");
    let mut marks: Vec<Mark> = fields.map(Mark::of_word).collect();
    // Where blanks are spelled out or there are none, empty fields are only padding.
    let is_spelled = marks.iter().any(|mark| matches!(mark, Mark::Blank(_) | Mark::MinusOne));
    let filled = marks.iter().filter(|mark| **mark != Mark::Void).count();
    let is_record = marks.len() > 3 && is_plausible(&marks);
    if filled == 9 || (is_spelled && filled > 6) {
        marks.retain(|mark| *mark != Mark::Void);
    }
    is_record.then_some(marks)
}

/// A sheet's row with words or an error value in one cell. It is no title, for it has clues.
pub fn with_one_bad_field(text: &str) -> Option<Vec<Mark>> {
    let separator = [',', ';', '\t'].into_iter().find(|&c| text.matches(c).count() == 8)?;
    let marks: Vec<Mark> = text.split(separator).map(Mark::of_word).collect();
    let clues = marks.iter().filter_map(Mark::digit).count();
    let is_row = marks.iter().filter(|mark| mark.is_stray()).count() == 1 && clues >= 2;
    (is_row && !text.contains(['[', '{', '(', '=']) && !marks.iter().any(Mark::is_list))
        .then_some(marks)
}

/// A bar between every two cells, as in Markdown.
fn barred_fields(text: &str) -> Option<Vec<Mark>> {
    let all: Vec<&str> = text.trim().split('|').collect();
    let fields = match all.as_slice() {
        few if few.len() < 9 => return None,
        nine if nine.len() == 9 => all,
        ["", inner @ .., ""] if inner.len() == 9 => inner.to_vec(),
        _ => all.into_iter().filter(|field| !field.is_empty()).collect(),
    };
    Some(fields.into_iter().map(Mark::of_word).collect())
        .filter(|marks: &Vec<_>| is_plausible(marks))
}

/// Pencil marks, or anything else with a space between every two cells.
fn words(text: &str) -> Option<Vec<Mark>> {
    let words = text.split([' ', '\t', '|', ',', ':']).filter(|word| !word.is_empty());
    let marks: Vec<Mark> = words.map(Mark::of_word).collect();
    let is_one_cell = |mark: &Mark| !mark.is_list() && !mark.is_stray();
    // A row in threes has three to five words, and a grid in threes has 27.
    let is_row = match marks.len() {
        3..=5 | 27 => false,
        8.. => is_plausible(&marks),
        _ => marks.iter().all(is_one_cell),
    };
    is_row.then_some(marks)
}

/// A short stray is a slip in a cell. A long one shows that the line was split the wrong way.
fn is_plausible(marks: &[Mark]) -> bool {
    !marks.iter().any(|mark| matches!(mark, Mark::Stray(text) if text.chars().count() > 2))
}

/// Spaces as blanks: nine characters, or three boxes of equal width between bars.
fn spaced(text: &str) -> Option<Vec<Mark>> {
    if !text.chars().all(|c| matches!(c, '1'..='9' | ' ' | '|')) {
        return None;
    }
    let boxes: Vec<&str> = match text.trim().strip_prefix('|') {
        Some(framed) => framed.strip_suffix('|')?.split('|').collect(),
        None if text.len() == 9 && !text.contains('|') => vec![&text[..3], &text[3..6], &text[6..]],
        None => text.split('|').collect(),
    };
    let mut marks = Vec::new();
    for part in &boxes {
        let slots = match part.len() {
            3 => [0, 1, 2],
            5 => [0, 2, 4],
            7 => [1, 3, 5],
            9 => [1, 4, 7],
            _ => return None,
        };
        marks.extend(slots.map(|slot| Mark::of_word(&part[slot..=slot])));
    }
    let is_all_read = marks.iter().filter_map(Mark::digit).count() == characters(text).len();
    (marks.len() == 9 && is_all_read).then_some(marks)
}

pub fn characters(text: &str) -> Vec<Mark> {
    text.chars().filter(|&c| !DECORATION.contains(c)).map(Mark::of_char).collect()
}

/// The first of nine groups on one line that is not nine cells long, counted from 1.
pub fn uneven_group(text: &str) -> Option<(usize, usize)> {
    let groups = text.split(|c| DECORATION.contains(c)).filter(|group| !group.is_empty());
    let lengths: Vec<usize> = groups.map(|group| group.chars().count()).collect();
    (1..).zip(lengths.iter().copied()).find(|&(_, cells)| cells != 9 && lengths.len() == 9)
}

/// A line of the frame. Nine dashes or stars may also be an empty row, so they do not count.
pub fn is_rule(text: &str, marks: &[Mark]) -> bool {
    let is_stroke = |c: char| DECORATION.contains(c) || "-_*#.—".contains(c);
    let is_empty_row = matches!(marks.len(), 9 | 81)
        && marks.iter().all(|mark| *mark == marks[0] && !mark.is_stray())
        && !text.contains(['+', '=']);
    let is_record = marks.len() > 9 && marks.iter().all(|mark| *mark == Mark::Void);
    let is_dotted = text.contains('.') && !text.contains(['-', '=']);
    text.chars().all(is_stroke) && !is_empty_row && !is_record && !is_dotted
}

/// Nine cells of a sukaku look like a whole puzzle, but every digit stands in the column of
/// its own number.
pub fn as_sukaku_row(marks: &[Mark]) -> Option<Vec<Mark>> {
    let cells = mark::of_sukaku(marks)?;
    let digits: Vec<Digit> = marks.iter().filter_map(Mark::digit).collect();
    let is_solved_row = cells.iter().all(|cell| cell.digit().is_some());
    // 1 to 9 down the diagonal is both a solved row and a sound puzzle.
    (digits.len() > 9 || (is_solved_row && !digits.is_sorted())).then_some(cells)
}
