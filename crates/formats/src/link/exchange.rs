//! The short form of Sudoku Exchange's links, which SudokuPad has too.

use ninefold_grid::Setup;

use crate::{
    error::Cause,
    token::{self, Token},
};

/// The alphabet's character at index `n` stands for the digit `n % 10` and then `n / 10` blanks.
pub fn read(code: &str) -> Result<Setup, Cause> {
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
