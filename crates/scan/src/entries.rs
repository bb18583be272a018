//! The player's own digits. A mistake that is clearly written stays, for the hint to find.

use ninefold_grid::Digit;

use crate::network::{Guess, readings};

/// Ink that reads with this confidence is clear, and the rules have no say in it.
pub(crate) const CLEAR: f32 = 0.85;
/// With less, even a digit that is not wrong may be doubtful.
const SURE: f32 = 0.95;
/// A mistake that reads with less confidence may be the reader's, and is doubtful.
const CERTAIN: f32 = 0.999;
/// How much a wrong digit's chance counts for in unclear ink, beside the right one's.
const MISTAKE_ODDS: f32 = 0.1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Entry {
    pub digit: Option<Digit>,
    pub is_doubtful: bool,
}

/// `answer` is the solution's digit for the cell, if the clues have one solution.
pub(crate) fn read(guess: &Guess, answer: Option<Digit>) -> Entry {
    let (digit, confidence) = (guess.likeliest(), guess.confidence());
    let is_wrong = |digit: Option<Digit>| digit.is_some() && answer.is_some() && digit != answer;
    if digit.is_none() {
        // A stain seldom looks like the very digit that belongs there.
        let may_be_answer = answer.is_some() && guess.chance(answer) > 1.0 - SURE;
        let any_digit: f32 = Digit::all().map(|digit| guess.chance(Some(digit))).sum();
        let limit = if answer.is_some() { 0.3 } else { 0.1 };
        return Entry { digit, is_doubtful: may_be_answer || any_digit > limit };
    }
    if !is_wrong(digit) {
        // The solution bears out which digit it is, though not that there is one.
        let is_borne_out = digit == answer && guess.chance(None) < 1.0 - SURE;
        return Entry { digit, is_doubtful: confidence < if is_borne_out { 0.7 } else { SURE } };
    }
    if confidence >= CLEAR {
        return Entry { digit, is_doubtful: confidence < CERTAIN };
    }
    let weight = |digit| guess.chance(digit) * if is_wrong(digit) { MISTAKE_ODDS } else { 1.0 };
    let digit = readings().max_by(|&a, &b| weight(a).total_cmp(&weight(b))).flatten();
    Entry { digit, is_doubtful: true }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The digit and the doubt, in a cell where a 7 belongs.
    fn entry(chances: &[(usize, f32)]) -> (Option<u8>, bool) {
        let entry = read(&Guess::of(chances), Digit::new(7));
        (entry.digit.map(Digit::value), entry.is_doubtful)
    }

    #[test]
    fn a_clear_mistake_is_kept() {
        assert_eq!(entry(&[(1, 1.0)]), (Some(1), false));
        assert_eq!(entry(&[(1, 0.9), (7, 0.1)]), (Some(1), true));
        assert_eq!(entry(&[(1, 0.6), (2, 0.4)]), (Some(1), true));
    }

    #[test]
    fn the_rules_help_with_unclear_ink_and_say_so() {
        assert_eq!(entry(&[(1, 0.7), (7, 0.3)]), (Some(7), true));
        assert_eq!(entry(&[(1, 0.7), (0, 0.3)]), (None, true));
        assert_eq!(entry(&[(7, 0.9), (1, 0.1)]), (Some(7), false));
    }

    #[test]
    fn the_rules_never_fill_a_blank() {
        assert_eq!(entry(&[(0, 0.6), (7, 0.4)]), (None, true));
        assert_eq!(entry(&[(0, 0.9), (2, 0.1)]), (None, false));
    }
}
