//! Pointing, and box/line reduction.

use super::prelude::*;
use crate::techniques::intersections::Intersection;

impl Explain for Intersection {
    fn explain(&self, position: &Position, effects: &Effects) -> Explanation {
        let Self { digit, confined_in, cleared } = *self;
        let places = position.places_in(digit, confined_in);
        let mut why = Explanation::new(format!("{digit}{confined_in}\\{cleared}"));
        why.say(say!(
            "{confined_in} has to put its {digit} in {cleared}.",
            confined_in,
            digit,
            cleared
        ));
        why.say(say!(
            "{only_places}, and {all} are in {cleared}.",
            only_places = only_places(position, digit, confined_in),
            all = all(places.len()),
            cleared,
        ));
        why.say(say!(
            "Whichever it is will be the only {digit} in {cleared}, so {outcome}.",
            digit,
            cleared,
            outcome = effects.outcome(),
        ));
        why.draw([
            Shape::house(confined_in, Role::Primary),
            Shape::house(cleared, Role::Secondary),
            Shape::marks(CandidateSet::of(places, digit), Role::Primary),
        ]);
        why
    }
}
