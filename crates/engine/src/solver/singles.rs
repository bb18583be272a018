//! Filling singles quickly, with no proofs or words.

use ninefold_grid::{Candidate, CellSet, Digit, Position};

/// Places singles until none is left.
pub(crate) fn fill_singles(position: &mut Position) {
    loop {
        let open = position.open();
        let mut once = CellSet::EMPTY;
        let mut twice = CellSet::EMPTY;
        for digit in Digit::all() {
            twice |= once & position.places(digit);
            once |= position.places(digit);
        }
        for digit in Digit::all() {
            let places = position.places(digit);
            for cell in (places - twice) | places.alone_in_a_house() {
                if position.has(Candidate::new(cell, digit)) {
                    position.place(Candidate::new(cell, digit));
                }
            }
        }
        if position.open() == open {
            return;
        }
    }
}
