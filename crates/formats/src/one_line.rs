//! Puzzles whose cells are all on one line, perhaps among other fields.

use ninefold_grid::{CandidateSet, Cell, Digit, DigitSet, Setup};

use crate::{
    error::Cause,
    json,
    normalize::LONG_DASH,
    part::{Part, Role},
    token::{self, Token, is_cell},
    triples,
};

/// A shorter run of cells is not taken for a puzzle, even for a damaged one.
const SHORTEST_PUZZLE_WORD: usize = 50;

/// The puzzles of a line, or nothing if it must be read as rows or words.
pub fn find(text: &str) -> Vec<Part> {
    let to_part = |(role, result)| Part::Grid(role, result);
    match hodoku(text).or_else(|| opensudoku(text)) {
        Some(result) => vec![Part::Grid(Role::Puzzle, result)],
        // Each of Ninefold's own JSON objects has its own givens and removals.
        None if text.contains("\"givens\"") || text.contains("\"removed\"") => (text.split('}'))
            .flat_map(|object| {
                among_words(object)
                    .map(to_part)
                    .chain(json::removed_field(object).map(Part::Removed))
            })
            .collect(),
        None => among_words(text).map(to_part).collect(),
    }
}

/// Each unbroken run of cells. The word before a run gives its role.
pub fn among_words(text: &str) -> impl Iterator<Item = (Role, Result<Setup, Cause>)> {
    let is_in_word = |c: char| is_cell(c) || c.is_alphanumeric() || matches!(c, '+' | LONG_DASH);
    let mut runs = Vec::new();
    let mut label = "";
    for word in text.split(|c| !is_in_word(c)).filter(|word| !word.is_empty()) {
        if looks_like_puzzle(word) {
            runs.push((label, of_word(without_comment(word))));
        }
        label = word;
    }
    let has_puzzle = !runs.iter().all(|(_, result)| is_full(result));
    let has_givens = text.contains("\"givens\"");
    runs.into_iter().filter_map(move |(label, result)| {
        let role = Role::named(label).unwrap_or(Role::Puzzle);
        // A full grid beside a puzzle is its solution, unless its label says that it was played.
        let is_played = role == Role::Progress || (has_givens && label == "puzzle");
        let is_solution = has_puzzle && is_full(&result) && !is_played;
        (!is_solution).then_some((role, result))
    })
}

fn is_full(result: &Result<Setup, Cause>) -> bool {
    result.as_ref().is_ok_and(|setup| setup.digits().filled().len() == 81)
}

/// Four in five characters must be cells, which rules out most hashes written in hexadecimal.
fn looks_like_puzzle(word: &str) -> bool {
    let length = word.chars().count();
    let cells = word.matches(|c| is_cell(c) || c == '+').count();
    let is_rule = !word.contains(|c| matches!(c, '1'..='9' | '.' | '0')) || word.contains("-+-");
    let is_frame = !word.contains(|c: char| c.is_ascii_digit()) && word.contains('-');
    length >= SHORTEST_PUZZLE_WORD && cells * 5 >= length * 4 && !is_rule && !is_frame
}

fn without_comment(word: &str) -> &str {
    match word.split_once('#') {
        Some((cells, comment)) if cells.len() == 81 && comment.contains(char::is_alphabetic) => {
            cells
        }
        _ => word,
    }
}

/// Cells without spaces, with `+` before a placed digit; or a sukaku.
pub fn of_word(word: &str) -> Result<Setup, Cause> {
    let mut tokens = Vec::new();
    let mut characters = word.chars().peekable();
    while let Some(character) = characters.next() {
        let placed = characters.next_if(|next| character == '+' && matches!(next, '1'..='9'));
        tokens.push(
            placed.and_then(Digit::from_char).map_or(Token::of_char(character), Token::Placed),
        );
    }
    of_tokens(&tokens)
}

pub fn of_tokens(tokens: &[Token]) -> Result<Setup, Cause> {
    let sukaku = (tokens.len() == 729).then(|| token::of_sukaku(tokens)).flatten();
    token::to_setup(sukaku.as_deref().unwrap_or(tokens))
}

/// `:technique:digits:grid:removed:…`. The later fields are the answer, not the position.
fn hodoku(text: &str) -> Option<Result<Setup, Cause>> {
    let mut fields = text.trim_start_matches([' ', '\t', '"']).strip_prefix(':')?.split(':');
    let grid = fields.nth(2).filter(|grid| looks_like_puzzle(grid))?;
    let with_removals = |mut setup: Setup| {
        setup.remove(triples::read(fields.next().unwrap_or_default())?);
        Ok(setup)
    };
    Some(of_word(grid).and_then(with_removals))
}

/// A played game: `value|notes|editable|` for each cell, with the notes as a list or a bit mask.
fn opensudoku(text: &str) -> Option<Result<Setup, Cause>> {
    let mut runs = text.split(|c: char| !c.is_ascii_digit() && !"|,-".contains(c));
    let fields: Vec<&str> = runs.find(|run| run.matches('|').count() == 243)?.split('|').collect();
    let mut setup = Setup::default();
    let mut removed = CandidateSet::EMPTY;
    for (cell, &[value, notes, editable]) in Cell::all().zip(fields.as_chunks().0) {
        match (Digit::new(value.parse().ok()?), editable) {
            (Some(digit), "1") => setup.place(cell, digit),
            (digit, _) => setup.set_given(cell, digit),
        }
        let listed = || notes.chars().filter_map(Digit::from_char).collect();
        let notes = notes.parse().map_or_else(|_| listed(), DigitSet::from_bits);
        if !notes.is_empty() {
            removed |= CandidateSet::of(cell, !notes);
        }
    }
    setup.remove(removed);
    Some(Ok(setup))
}
