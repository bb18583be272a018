//! A try or a technique inside a supposition, folded to its conclusion.

use super::Narrator;
use crate::{
    propagation::{End, InnerStep, Net, Source},
    wording::prelude::*,
};

impl Narrator<'_> {
    pub(super) fn refutation(&self, inner: &Net) -> Passage {
        let tried @ Candidate { cell, digit } = inner.assume.candidate();
        let result = match inner.end {
            End::Empty(Source::Region(Region::Cell(cell))) => say!("{cell} with no digit", cell),
            End::Empty(Source::Region(Region::Digit(digit, house))) => {
                say!("{house} with no place for {digit}", house, digit)
            }
            _ => say!("no guardian"),
        };
        let words = self.choice_of(tried).then(say!(
            "Trying {a_digit} in {cell} ends up leaving {result}, so {cell} is not {digit}.",
            a_digit = a(digit),
            cell,
            result,
            digit,
        ));
        let mut details = self.clone().tell(inner);
        let ending = say!(
            "So take that try back, with all that it forced, and keep just this: {cell} is not {digit}.",
            cell,
            digit
        );
        let undone =
            Passage::from(ending).supposing(self.claims()).supposing([Claim::RuledOut(tried)]);
        details.push(undone.lighting([Shape::marks(tried, Role::Off)]));
        Passage::from(words).lighting([Shape::marks(tried, Role::Off)]).folding(details)
    }

    pub(super) fn inner_step(&self, InnerStep { struck, step, .. }: &InnerStep) -> Passage {
        let words = say!(
            "By {name}, {result}.",
            name = step.name.to_string(),
            result = none_is(struck.cell.into(), struck.digit),
        );
        // A line that starts a supposition of its own starts it inside this one.
        let details = step.explanation.passages.iter().cloned().map(|mut line| {
            if !line.is_sequel {
                line.claims.splice(..0, self.claims());
            }
            line
        });
        let lit = step.explanation.shapes.iter().cloned().chain([Shape::marks(*struck, Role::Off)]);
        Passage::from(words).lighting(lit).folding(details.collect())
    }

    /// Why a candidate is worth a try, if it is one of the last two somewhere.
    fn choice_of(&self, tried: Candidate) -> Words {
        let left = |region| self.position.options(region) - self.gone;
        match self.last_two(tried) {
            Some(region @ Region::Cell(cell)) => {
                say!(
                    "{cell} is down to {digits}, so test one.",
                    cell,
                    digits = or(left(region).digits())
                )
            }
            Some(region @ Region::Digit(digit, house)) => {
                say!(
                    "In {house}, {digit} is down to {cells}, so test one.",
                    house,
                    digit,
                    cells = or(left(region).cells())
                )
            }
            None => Words::default(),
        }
    }

    /// A cell or a house in which the candidate is one of the last two.
    pub(super) fn last_two(&self, tried: Candidate) -> Option<Region> {
        Region::around(tried)
            .into_iter()
            .find(|&region| (self.position.options(region) - self.gone).len() == 2)
    }

    /// The whole supposition as it stands.
    fn claims(&self) -> impl Iterator<Item = Claim> {
        let placed = self.placed.iter().map(|&placed| match self.assumed.contains(placed) {
            true => Claim::Assumed(placed),
            false => Claim::Forced(placed),
        });
        let implied = self.placed.iter().copied().collect::<CandidateSet>().rivals();
        placed.chain(Claim::ruled_out(self.gone - implied))
    }
}
