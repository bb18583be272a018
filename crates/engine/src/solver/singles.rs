//! Filling singles quickly, with no proofs or words.

use ninefold_grid::{Candidate, CandidateSet, CellSet, Digit, Position};

/// Places singles until none is left.
pub(crate) fn fill_singles(position: &mut Position) {
    // Each digit's places when they were last searched for hidden singles.
    let mut searched = CandidateSet::EMPTY;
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
            let is_new = std::mem::replace(&mut searched[digit], places) != places;
            let hidden = if is_new { places.alone_in_a_house() } else { CellSet::EMPTY };
            for cell in (places - twice) | hidden {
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
