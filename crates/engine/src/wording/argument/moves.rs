//! Why a move does not follow from a supposition.

use crate::{
    argument::flaw::{MoveFault, Scratch},
    wording::prelude::*,
};

pub(super) fn explain(position: &Position, state: &Scratch, fault: &MoveFault) -> Explanation {
    let left = *position.all_candidates() - state.gone;
    let doubted = |candidate: Candidate| Shape::cells(candidate.cell, Role::Clash);
    let (words, shapes) = match *fault {
        MoveFault::NotACandidate(candidate) => (
            say!("{named} is not a candidate there.", named = the(candidate)),
            vec![doubted(candidate)],
        ),
        MoveFault::SupposedFalse(candidate) => (
            say!("A supposition that leads to a contradiction must start by placing a digit."),
            vec![doubted(candidate)],
        ),
        MoveFault::NotForced(candidate @ Candidate { cell, digit }) => {
            let others = left & CandidateSet::of(cell, !DigitSet::from(digit));
            let words = say!(
                "{placed} *is not forced*. {cell} could still be {others}, and its row, column and box each have another place for {digit}.",
                placed = the(candidate),
                cell,
                others = or(others.digits()),
                digit,
            );
            (words, vec![doubted(candidate)])
        }
        MoveFault::NotRuledOut(candidate) => {
            let words = say!(
                "{struck} *is not ruled out* by any one technique up to the level Hard.",
                struck = the(candidate)
            );
            (words, vec![doubted(candidate)])
        }
        MoveFault::NotLocked { digit, confined_in, cleared } => {
            let words = say!(
                "The places that {confined_in} has left for {digit} *do not all lie* in {cleared}.",
                confined_in,
                digit,
                cleared,
            );
            let outside = left & CandidateSet::of(confined_in.cells() - cleared.cells(), digit);
            (
                words,
                vec![Shape::house(confined_in, Role::Extra), Shape::marks(outside, Role::Extra)],
            )
        }
        MoveFault::NotEmpty(region) => {
            let options = left & region.candidates();
            let words = match region {
                _ if options.is_empty() => {
                    say!("What is said to be left empty was filled from the start.")
                }
                Region::Cell(cell) => {
                    say!("{cell} can still be {digits}.", cell, digits = or(options.digits()))
                }
                Region::Digit(digit, house) => {
                    say!(
                        "{house} can still have its {digit} in {cells}.",
                        house,
                        digit,
                        cells = or(options.cells())
                    )
                }
            };
            (
                words.then(say!("So that is *no contradiction*.")),
                vec![Shape::marks(options, Role::Extra)],
            )
        }
        MoveFault::NoContradiction => {
            (say!("A supposition in it ends with *no contradiction*."), vec![])
        }
    };
    let mut why = standing(state, words);
    why.draw(shapes);
    why
}

/// Words about a supposition, with its digits on the board.
pub(super) fn standing(state: &Scratch, words: Words) -> Explanation {
    let claim =
        |(index, &placed)| if index == 0 { Claim::Assumed(placed) } else { Claim::Forced(placed) };
    let claims = state.placed.iter().enumerate().map(claim);
    let mut why = Explanation::default();
    why.say(Passage::from(words).supposing(claims));
    why
}
