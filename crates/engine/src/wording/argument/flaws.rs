//! An argument that fails, or that holds and removes nothing.

use ninefold_proof::Literal;

use super::{links, moves};
use crate::{
    argument::flaw::{Flaw, Inconclusive},
    wording::{forcing::claim, prelude::*},
};

impl Inconclusive {
    pub(crate) fn explain(&self) -> Explanation {
        self.picture(match self {
            Self::Chain(trail) => trail.progress(),
            Self::Supposition(_) => say!("Every move is forced, and no rule is broken yet."),
            Self::Cases(_) => say!(
                "The cases cover every possibility, but no candidate is ruled out by them all."
            ),
        })
    }

    fn picture(&self, words: Words) -> Explanation {
        let trails = match self {
            Self::Chain(trail) => std::slice::from_ref(trail),
            Self::Cases(trails) => trails,
            Self::Supposition(state) => return moves::standing(state, words),
        };
        let mut why = Explanation::default();
        why.draw(trails.iter().flat_map(|trail| trail.picture())).say(words);
        why
    }
}

impl Flaw {
    pub(crate) fn explain(&self, position: &Position) -> Explanation {
        let mut why = Explanation::default();
        match *self {
            Self::Link { ref trail, to, is_strong, ref fault } => {
                return links::explain(position, trail, (to, is_strong), fault);
            }
            Self::Move { ref state, ref fault } => return moves::explain(position, state, fault),
            Self::Unproved { claim, ref inconclusive, proves } => {
                return unproved(claim, inconclusive, proves);
            }
            Self::Missing { ref trail, node: Node { cells, digit } } => {
                let have = plural(cells.len(), "has", "have");
                why.draw(trail.picture()).draw([Shape::cells(cells, Role::Clash)]);
                why.say(say!("{cells} {have} *no candidate {digit}*.", cells, have, digit));
            }
            Self::Uncovered { starts, region, missing } => {
                why.draw([Shape::marks(starts, Role::Primary), Shape::marks(missing, Role::Extra)]);
                why.say(match region {
                    Some(_) => say!("*No case* is for {missing}.", missing = each_the(missing)),
                    None => say!(
                        "The cases *do not cover* every possibility. They must start from each candidate of a cell, from each place for a digit in a house, or from one candidate as true and as false."
                    ),
                });
            }
            Self::MixedCases => {
                why.say(say!(
                    "One case has a group or a set in it, so all must be written as chains."
                ));
            }
            Self::Impossible(literal) => {
                let Candidate { cell, digit } = literal.candidate();
                why.draw([Shape::cells(cell, Role::Clash)]).say(match position.digits()[cell] {
                    Some(held) => say!(
                        "The conclusion *goes against the board*, where {cell} is {held}.",
                        cell,
                        held
                    ),
                    None => say!(
                        "The conclusion *goes against the board*, where {cell} has no {digit}.",
                        cell,
                        digit
                    ),
                });
            }
            Self::NothingNew => {
                _ = why.say(say!("The conclusion *changes nothing*: the board already has it."));
            }
        }
        why
    }
}

fn unproved(unproved: Literal, inconclusive: &Inconclusive, proves: Effects) -> Explanation {
    let opening = match inconclusive {
        Inconclusive::Supposition(_) => "Every move is forced",
        _ => "Every link holds",
    };
    let words = say!(
        "{opening}, but it *does not follow* that {unproved}.",
        opening,
        unproved = claim(unproved)
    );
    let mut why = inconclusive.picture(words);
    why.draw([Shape::marks(unproved.candidate(), Role::Clash)]);
    if let Inconclusive::Chain(trail) = inconclusive {
        why.say(trail.standing());
    }
    if !proves.is_empty() {
        why.say(say!("What does follow is that {outcome}.", outcome = proves.outcome()));
    }
    why
}
