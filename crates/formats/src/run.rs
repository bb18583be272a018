//! Unbroken runs of cells: a whole puzzle in one word.

use ninefold_grid::{Digit, Grid, Setup};

use crate::{
    error::Cause,
    symbols::LONG_DASH,
    token::{self, Token, is_cell},
};

/// A shorter run of cells is not taken for a puzzle, even for a damaged one.
pub const SHORTEST: usize = 50;

/// The fast path for large batches: exactly 81 cells. A row of a sukaku has the same length, but
/// there each digit `d` is in the `d`th of nine slots, so one must be out of place.
pub fn plain(text: &str) -> Option<Grid> {
    let is_out_of_place = |(index, byte)| byte > b'0' && usize::from(byte - b'1') != index % 9;
    text.parse().ok().filter(|_| text.bytes().enumerate().any(is_out_of_place))
}

/// Each run in some text, after the word that stands before it.
pub fn find(text: &str) -> impl Iterator<Item = (&str, Result<Setup, Cause>)> {
    let is_in_word = |c: char| is_cell(c) || c.is_alphanumeric() || matches!(c, '+' | LONG_DASH);
    let mut last = "";
    text.split(move |c| !is_in_word(c)).filter(|word| !word.is_empty()).filter_map(move |word| {
        let label = std::mem::replace(&mut last, word);
        looks_like_puzzle(word).then(|| (label, read(without_comment(word))))
    })
}

/// Four in five characters must be cells, which rules out most hashes written in hexadecimal.
pub fn looks_like_puzzle(word: &str) -> bool {
    if word.len() < SHORTEST {
        return false;
    }
    let length = word.chars().count();
    let cells = word.matches(|c| is_cell(c) || c == '+').count();
    let has_own_blank = || token::sole_symbol(&tokens(word)).is_some();
    let is_rule = !word.contains(|c| matches!(c, '1'..='9' | '.' | '0')) || word.contains("-+-");
    let is_frame = !word.contains(|c: char| c.is_ascii_digit()) && word.contains('-');
    length >= SHORTEST && (cells * 5 >= length * 4 || has_own_blank()) && !is_rule && !is_frame
}

fn without_comment(word: &str) -> &str {
    // Where the blanks are zeros, a full stop at the end is the sentence's.
    let word =
        word.strip_suffix('.').filter(|it| it.contains('0') && !it.contains('.')).unwrap_or(word);
    match word.split_once('#') {
        Some((cells, comment)) if cells.len() == 81 && comment.contains(char::is_alphabetic) => {
            cells
        }
        _ => word,
    }
}

/// Cells without spaces, with `+` before a placed digit; or a sukaku.
pub fn read(word: &str) -> Result<Setup, Cause> {
    word.parse::<Grid>().map(Setup::from).or_else(|_| of_tokens(&tokens(word)))
}

fn tokens(word: &str) -> Vec<Token> {
    let mut tokens = Vec::new();
    let mut characters = word.chars().peekable();
    while let Some(character) = characters.next() {
        let placed = characters.next_if(|next| character == '+' && matches!(next, '1'..='9'));
        tokens.push(
            placed.and_then(Digit::from_char).map_or(Token::of_char(character), Token::Placed),
        );
    }
    tokens
}

pub fn of_tokens(tokens: &[Token]) -> Result<Setup, Cause> {
    let sukaku = (tokens.len() == 729).then(|| token::of_sukaku(tokens)).flatten();
    token::to_setup(sukaku.as_deref().unwrap_or(tokens))
}
