//! The changes to one clue that leave exactly one solution.

use ninefold_grid::{Candidate, CellSet, Digit, FEWEST_CLUES, Position, Setup};
use ninefold_step::Correction;

use super::likelihood::{self, Corrected};
use crate::search::{Solutions, count, count_grid};

/// Every other digit that leaves one solution in one of these filled cells, likeliest first.
pub fn changes(setup: &Setup, cells: CellSet) -> Vec<Correction> {
    if setup.digits().filled().len() < FEWEST_CLUES && setup.removed().is_empty() {
        return Vec::new();
    }
    let mut found = Vec::new();
    for clue in setup.digits().only(cells).entries() {
        let others = Digit::all().filter(|&digit| digit != clue.digit);
        found.extend(others.filter_map(|digit| corrected(setup, clue, digit)));
    }
    likelihood::ranking(&found).into_iter().map(|index| found[index].correction).collect()
}

fn corrected(setup: &Setup, clue: Candidate, digit: Digit) -> Option<Corrected> {
    let correction = Correction { clue, digit: Some(digit) };
    let found = solutions_after(setup, correction, 2);
    let solution = found.only()?;
    let clues = solution.only(setup.digits().filled());
    Some(Corrected { correction, clues, solution, guesses: found.counts.nodes })
}

pub fn solutions_after(setup: &Setup, correction: Correction, limit: u32) -> Solutions {
    let mut changed = *setup;
    changed.set_given(correction.clue.cell, correction.digit);
    if changed.is_unplayed() {
        return count_grid(changed.digits(), limit);
    }
    Position::new(&changed).map(|position| count(&position, limit)).unwrap_or_default()
}
