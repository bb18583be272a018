//! Puzzles in web addresses.

use ninefold_grid::{CandidateSet, Cell, Digit, DigitSet, Setup};

use crate::{
    error::Cause,
    fragment, one_line,
    token::{self, Token},
};

const VARIANTS: [&str; 5] = ["jigsaw", "killer", "sudokux", "windoku", "colour"];

/// The first word of the line that is an address, or a puzzle code copied out of one.
pub fn find(text: &str) -> Option<&str> {
    let is_link = |word: &&str| {
        ["://", "www.", "#p=", "?bd=", "?s=", "sudoku.coach/"]
            .iter()
            .any(|sign| word.contains(sign))
            || word.starts_with("SCv7_")
            || (word.len() > 100 && word.starts_with("S9B"))
    };
    text.split([' ', '\t', '"', '\'', '<', '>', '(', ')']).find(is_link)
}

/// Returns `None` if the address has neither a known puzzle field nor a run of cells.
pub fn read(link: &str) -> Option<Result<Setup, Cause>> {
    let link = fragment::unescape(link);
    let value = |name| fragment::value(&link, name);
    let address = link.to_ascii_lowercase();
    let refuse = |why| Some(Err(Cause::Link(why)));

    if value("p").is_some_and(|cells| link.contains("#p=") || cells.len() == 81) {
        Some(fragment::read(&link))
    } else if let Some(cells) = value("bd").or(link.starts_with("S9B").then_some(&link)) {
        if VARIANTS.iter().any(|variant| address.contains(variant)) {
            return refuse("this SudokuWiki link is for a variant with other rules");
        }
        Some(cells.strip_prefix("S9B").map_or_else(|| one_line::of_word(cells), sudokuwiki))
    } else if let Some(cells) = value("s").filter(|_| address.contains("sudokuexchange")) {
        Some(exchange(cells))
    } else if link.contains("SCv7_") {
        refuse("this is a sudoku.coach coded link, which can hold a variant")
    } else if address.contains("sudoku.coach/") && address.contains("/s/") {
        refuse("this is a sudoku.coach short link, and only its server knows the puzzle")
    } else {
        one_line::among_words(&link.replace(['?', '#'], " ")).next().map(|(_, result)| result)
    }
}

/// SudokuWiki's S9B code.
/// Two base-36 characters a cell: a given, 9 + a placed digit, or 18 + a mask of candidates.
fn sudokuwiki(code: &str) -> Result<Setup, Cause> {
    const DAMAGED: Cause = Cause::Link("this SudokuWiki link is cut short or damaged");
    if code.len() != 162 {
        return Err(DAMAGED);
    }
    let mut setup = Setup::default();
    let mut removed = CandidateSet::EMPTY;
    for cell in Cell::all() {
        let pair = code.get(cell.index() * 2..cell.index() * 2 + 2).ok_or(DAMAGED)?;
        match u16::from_str_radix(pair, 36).map_err(|_| DAMAGED)? {
            given @ 0..=9 => setup.set_given(cell, Digit::new(given as u8)),
            placed @ 10..=18 => setup.place(cell, Digit::from_index((placed - 10).into())),
            mask @ 19..=529 => removed |= CandidateSet::of(cell, !DigitSet::from_bits(mask - 18)),
            _ => return Err(DAMAGED),
        }
    }
    setup.remove(removed);
    Ok(setup)
}

/// Sudoku Exchange's short form. The alphabet's character at index `n` stands for the digit
/// `n % 10` followed by `n / 10` blanks.
fn exchange(code: &str) -> Result<Setup, Cause> {
    const ALPHABET: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
    let mut tokens = Vec::new();
    for character in code.replace('.', "0").chars() {
        let index =
            ALPHABET.find(character).ok_or(Cause::Link("this Sudoku Exchange link is damaged"))?;
        tokens.push(Token::of_char(char::from(b'0' + (index % 10) as u8)));
        tokens.resize(tokens.len() + index / 10, Token::EmptyField);
    }
    token::to_setup(&tokens)
}
