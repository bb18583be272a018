//! The proof and the words that every argument from an almost locked set needs.

use crate::techniques::prelude::*;

/// The set holds at least one of two digits: without both, n cells would have n − 1 digits.
pub(crate) fn either_digit(prover: &mut Prover, cells: CellSet, one: Digit, other: Digit) -> Truth {
    if let Some(cell) = cells.single() {
        return prover.region(Region::Cell(cell));
    }
    let position = prover.position;
    let both = DigitSet::from([one, other]);
    let others = position.candidates_in(cells) - both;
    let house = cells.common_houses().first();
    let links = others.iter().filter_map(|digit| Some(Region::Digit(digit, house?))).collect();
    let truths = cells.iter().map(Region::Cell).collect();
    prover.one_of(live(position, cells, both), Clash::Count { truths, links })
}

pub(crate) fn set_name(index: usize) -> Words {
    say!("set {letter}", letter = letter(index))
}

pub(crate) fn introduce(position: &Position, index: usize, cells: CellSet) -> Passage {
    let words = say!(
        "{name} is {cells}: {size} cells of {house} with {count} digits, {digits}.",
        name = set_name(index),
        cells,
        size = cells.len(),
        house = cells.common_houses().first().map_or_else(Words::default, Words::from),
        count = cells.len() + 1,
        digits = position.candidates_in(cells),
    );
    let marks = Shape::marks(live(position, cells, DigitSet::ALL), Role::of_set(index));
    Passage::lighting(words.capitalised(), vec![marks])
}
