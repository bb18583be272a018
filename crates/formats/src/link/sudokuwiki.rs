//! SudokuWiki's links: 81 cells, or one of two codes with two characters a cell.

use ninefold_grid::{CandidateSet, Cell, Digit, DigitSet, Setup};

use crate::{
    error::Cause,
    run,
    token::{self, Token},
};

const DAMAGED: Cause = Cause::Link("this SudokuWiki link is cut short or damaged");

pub fn read(code: &str) -> Result<Setup, Cause> {
    let is_packed = code.len() > 100 && code.chars().all(|c| c.is_digit(32));
    match code.strip_prefix("S9B") {
        Some(code) => s9b(&numbers(code, 36)?),
        None => run::read(code)
            .or_else(|cause| if is_packed { packed(&numbers(code, 32)?) } else { Err(cause) }),
    }
}

fn numbers(code: &str, base: u32) -> Result<Vec<u16>, Cause> {
    let number = |cell: usize| u16::from_str_radix(code.get(cell * 2..cell * 2 + 2)?, base).ok();
    (0..81).map(number).collect::<Option<_>>().filter(|_| code.len() == 162).ok_or(DAMAGED)
}

/// A cell is a given, 9 + a placed digit, or 18 + a mask of candidates.
fn s9b(numbers: &[u16]) -> Result<Setup, Cause> {
    let mut setup = Setup::default();
    let mut removed = CandidateSet::EMPTY;
    for (cell, &number) in Cell::all().zip(numbers) {
        match number {
            given @ 0..=9 => setup.set_given(cell, Digit::new(given as u8)),
            placed @ 10..=18 => setup.place(cell, Digit::from_index((placed - 10).into())),
            mask @ 19..=529 => removed |= CandidateSet::of(cell, !DigitSet::from_bits(mask - 18)),
            _ => return Err(DAMAGED),
        }
    }
    setup.remove(removed);
    Ok(setup)
}

/// Bit 0 marks a clue, and bits 1 to 9 the digits. A placed digit looks like a last candidate, and
/// is told from one as in any grid of pencil marks.
fn packed(numbers: &[u16]) -> Result<Setup, Cause> {
    let digits = |number: u16| DigitSet::from_bits(number >> 1);
    let token = |&number: &u16| match digits(number) {
        DigitSet::EMPTY => Token::Marks(DigitSet::ALL),
        digits => Token::Digits(digits),
    };
    let mut setup = token::to_setup(&numbers.iter().map(token).collect::<Vec<_>>())?;
    for (cell, &number) in Cell::all().zip(numbers) {
        match (number & 1, setup.digits()[cell]) {
            (1, _) => setup.set_given(cell, Some(digits(number).single().ok_or(DAMAGED)?)),
            (_, Some(digit)) => setup.place(cell, digit),
            _ => {}
        }
    }
    Ok(setup)
}
