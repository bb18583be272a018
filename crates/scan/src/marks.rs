//! The pencil marks in a picture.

use ninefold_grid::{CandidateSet, Cell, CellSet, Digit, DigitSet};

use crate::{
    network::{Guess, NOTES},
    patch::Patch,
    statistics::median,
};

/// A candidate stays unless its mark is less likely than this. One too many does no harm.
const ABSENT: f32 = 0.2;

/// Why a picture's pencil marks were not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LeftOut {
    #[error("handwritten notes were left out")]
    Handwritten,
    #[error("the pencil marks look incomplete, and were left out")]
    Partial,
}

#[derive(Debug, Default, PartialEq)]
pub(crate) struct Marks {
    pub cells: CellSet,
    /// The candidates that those cells do not show.
    pub absent: CandidateSet,
    /// Where the solution's digit is absent, which is the player's slip or the reader's.
    pub doubtful: CellSet,
}

/// A lone figure in the middle of a cell may be a mark or a small digit. The network sees one cell
/// at a time, so the size of the grid's other digits decides.
pub(crate) fn tell_from_digits(guesses: &mut [Guess], patches: &[Patch]) {
    const FIVE: Digit = Digit::from_index(4);
    let is_printed_digit = |guess: &Guess| guess.likeliest().is_some() && guess.handwritten < 0.0;
    let digits = guesses.iter().zip(patches).filter(|(guess, _)| is_printed_digit(guess));
    let usual = median(digits.map(|(_, patch)| patch.height()));
    for (guess, patch) in guesses.iter_mut().zip(patches).filter(|(it, _)| it.handwritten < 0.0) {
        let size = patch.height() / usual;
        let either = guess.chance(Some(FIVE)) + guess.classes[NOTES];
        let is_five = guess.likeliest() == Some(FIVE) || shown(guess) == FIVE.into();
        if is_five && either > 0.5 && (0.9..1.15).contains(&size) {
            (guess.classes[usize::from(FIVE.value())], guess.classes[NOTES]) = (either, 0.0);
        } else if let Some(digit) = guess.likeliest().filter(|_| size < 0.6) {
            guess.classes[NOTES] += std::mem::take(&mut guess.classes[usize::from(digit.value())]);
            guess.marks = std::array::from_fn(|index| f32::from(index == digit.index()));
        }
    }
}

fn shown(guess: &Guess) -> DigitSet {
    DigitSet::ALL.filter(|digit| guess.marks[digit.index()] > 0.5)
}

/// `inked` are the cells with no digit that are not quite empty. `answers` are the solution's
/// digits, less those that a player's mistake has ruled out.
pub(crate) fn read(
    guesses: &[Guess],
    inked: CellSet,
    answers: CandidateSet,
) -> Result<Marks, LeftOut> {
    let guess = |cell: Cell| &guesses[cell.index()];
    let noted = inked.filter(|cell| guess(cell).classes[NOTES] > 0.5);
    let by_hand = noted.filter(|cell| guess(cell).handwritten > 0.0);
    if 2 * by_hand.len() > noted.len() {
        return Err(LeftOut::Handwritten);
    }
    let cells = noted.filter(|cell| !shown(guess(cell)).is_empty());
    let absent_in = |cell: Cell| {
        CandidateSet::of(
            cell,
            DigitSet::ALL.filter(|digit| guess(cell).marks[digit.index()] < ABSENT),
        )
    };
    let absent: CandidateSet = cells.iter().map(absent_in).collect();
    let doubtful = (absent & answers).cells();
    // Many players mark only a digit's last two places in a box. Those are not eliminations.
    if doubtful.len() >= 2 && 5 * doubtful.len() > cells.len() {
        return Err(LeftOut::Partial);
    }
    Ok(Marks { cells, absent, doubtful })
}

#[cfg(test)]
mod tests {
    use ninefold_grid::Grid;

    use super::*;

    const SOLUTION: &str =
        "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

    /// Reads these marks in the first cells.
    fn marks(cells: &[&str], handwritten: f32) -> Result<Marks, LeftOut> {
        let mut guesses = Guess::certain(&".".repeat(81));
        for (guess, digits) in guesses.iter_mut().zip(cells) {
            let marks =
                std::array::from_fn(|at| digits.contains(Digit::from_index(at).to_char()).into());
            *guess = Guess { marks, handwritten, ..Guess::of(&[(NOTES, 1.0)]) };
        }
        read(&guesses, CellSet::ALL, SOLUTION.parse::<Grid>().unwrap().entries().collect())
    }

    #[test]
    fn a_cell_that_lacks_its_answer_is_read_as_shown_and_is_doubtful() {
        let marks = marks(&["1234567", "12456789"], -9.0).unwrap();
        assert_eq!(marks.absent, "r1c1=8 r1c1=9 r1c2=3".parse().unwrap());
        assert_eq!(marks.doubtful, "r1c2".parse().unwrap());
    }

    #[test]
    fn notes_by_hand_and_notes_of_one_digit_eliminate_nothing() {
        assert_eq!(marks(&["15", "23"], 9.0), Err(LeftOut::Handwritten));
        assert_eq!(marks(&["5", "5", "6", "6"], -9.0), Err(LeftOut::Partial));
    }
}
