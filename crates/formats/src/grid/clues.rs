//! Puzzles that are written as a list of cells, each with its row and column.

use ninefold_grid::FEWEST_CLUES;

use super::{layout::GridResult, row::Row};
use crate::{
    error::{Cause, ReadError},
    token::{self, Token},
};

/// Each way to put the items in their cells: with rows and columns counted from 1, and from 0.
pub fn arrange<T: Clone>(items: &[([usize; 2], T)], blank: T) -> Vec<Vec<T>> {
    let counted_from = |first: usize| {
        let mut cells = vec![None; 81];
        for ([row, column], item) in items {
            let index = |number: &usize| number.checked_sub(first).filter(|&index| index < 9);
            if cells[index(row)? * 9 + index(column)?].replace(item.clone()).is_some() {
                return None;
            }
        }
        Some(cells.into_iter().map(|cell| cell.unwrap_or_else(|| blank.clone())).collect())
    };
    [1, 0].into_iter().filter_map(counted_from).collect()
}

/// The puzzles of rows that are all lists of clues.
pub fn lists(mut rows: &[Row]) -> Option<Vec<GridResult>> {
    let mut results = Vec::new();
    while !rows.iter().all(Row::is_padding) {
        let (size, result) = first_list(rows)?;
        results.extend(result);
        rows = &rows[size..];
    }
    Some(results).filter(|results| !results.is_empty())
}

/// Lines of row, column and digit, perhaps under the grid's size and a count. Returns how many rows
/// they take.
pub fn first_list(rows: &[Row]) -> Option<(usize, Vec<GridResult>)> {
    let is_heading = |row: &&Row| numbers(&row.text).is_some_and(|numbers| numbers.len() < 3);
    let mut size = rows.iter().take(4).take_while(is_heading).count();
    let heading: Vec<usize> =
        rows[..size].iter().flat_map(|row| numbers(&row.text)).flatten().collect();
    let mut clues: Vec<([usize; 2], Token)> = Vec::new();
    // After a gap, a cell that comes again starts another puzzle.
    for paragraph in rows[size..].chunk_by(|above, below| below.line <= above.line + 1) {
        let more: Vec<_> = paragraph.iter().map_while(clue).take(82).collect();
        if more.iter().any(|(place, _)| clues.iter().any(|(known, _)| known == place)) {
            break;
        }
        size += more.len();
        let is_last = more.len() < paragraph.len();
        // Some programs end the list with zeros.
        clues.extend(more.into_iter().filter(|clue| *clue != ([0, 0], Token::Blank('0'))));
        if is_last {
            break;
        }
    }
    if clues.len() < FEWEST_CLUES || heading.len() > 3 {
        return None;
    }
    let line = rows[0].line;
    let setups = arrange(&clues, Token::EmptyField).into_iter().map(|it| token::to_setup(&it));
    let setup =
        setups.min_by_key(|it| it.as_ref().map_or(81, |it| it.digits().clashing().len()))?;
    let result = match heading[..] {
        [9, .., stated] if (FEWEST_CLUES..81).contains(&stated) && stated != clues.len() => {
            Err(Cause::ClueCount { stated, found: clues.len() })
        }
        _ => setup,
    };
    Some((size, vec![result.map(|setup| (setup, line)).map_err(|cause| cause.at(line))]))
}

/// Names the first line that is no clue, among lines that mostly are.
pub fn diagnose(rows: &[Row]) -> Option<ReadError> {
    let clues = rows.iter().filter_map(clue).count();
    let is_odd =
        |row: &&Row| clue(row).is_none_or(|(_, digit)| digit.is_list() || digit.is_stray());
    let odd = rows.iter().skip_while(|row| clue(row).is_none()).find(is_odd).or(rows.first())?;
    (clues >= FEWEST_CLUES && clues + 5 > rows.len()).then(|| Cause::Clue.at(odd.line))
}

fn clue(row: &Row) -> Option<([usize; 2], Token)> {
    let [row, column, digit] = numbers(&row.text)?[..] else { return None };
    Some(([row, column], Token::of_word(&digit.to_string())))
}

/// The numbers of a short line that has nothing else. Three digits together are three numbers.
fn numbers(text: &str) -> Option<Vec<usize>> {
    let words = text.split(|c| " \t,;:=|()[]{}\"".contains(c)).filter(|word| !word.is_empty());
    let words: Vec<&str> = words.take(4).collect();
    match words[..] {
        [word] if word.len() == 3 => word.chars().map(|c| Some(c.to_digit(10)? as usize)).collect(),
        _ => words.iter().map(|word| word.parse().ok()).collect(),
    }
}
