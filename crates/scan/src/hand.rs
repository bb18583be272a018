//! Tells clues from a player's digits on paper, by print against handwriting.

use ninefold_grid::{Cell, CellSet, FEWEST_CLUES};

use crate::{clues::Roles, network::Guess, patch::Patch, picture::Colour, statistics::median};

/// With these log odds, the network is sure.
const SURE: f32 = 4.0;
/// The most that the colour of the ink can add to them, or take away.
const MOST_SAY: f32 = 6.0;

/// There are none if no digit is handwritten, or if the clues were copied by hand as well.
pub(crate) fn roles(guesses: &[Guess], patches: &[Patch], filled: CellSet) -> Option<Roles> {
    let by_hand = |cell: Cell| guesses[cell.index()].handwritten;
    let written = filled.filter(|cell| by_hand(cell) > SURE);
    let printed = filled.filter(|cell| by_hand(cell) < 0.0);
    // A few clues may have been misread.
    if written.is_empty() || printed.len() + 3 < FEWEST_CLUES {
        return None;
    }
    // A neat digit can pass for print, but it is still in the player's pen or pencil.
    let ink = |cell: Cell| patches[cell.index()].pigment();
    let distance_from = |cells: CellSet| {
        let middle = Colour::median(cells.iter().map(ink));
        let distance = move |cell: Cell| (ink(cell) - middle).length();
        let spread = median(cells.iter().map(distance)) + 0.05;
        move |cell: Cell| distance(cell) / spread
    };
    let (from_print, from_writing) = (distance_from(printed), distance_from(written));
    let likeness = |cell: Cell| (from_writing(cell) - from_print(cell)).clamp(-MOST_SAY, MOST_SAY);
    Some(Roles::new(filled, |cell| likeness(cell) - by_hand(cell)))
}
