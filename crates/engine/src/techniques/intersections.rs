//! If a digit's places in one house all lie in a second house, the digit is used up there.

use super::prelude::*;

struct Intersection {
    digit: Digit,
    confined_in: House,
    cleared: House,
}

pub(crate) fn pointing(cache: &PositionCache, sink: &mut Sink) -> Flow {
    find(cache, HouseSet::BOXES, sink)
}

pub(crate) fn claiming(cache: &PositionCache, sink: &mut Sink) -> Flow {
    find(cache, HouseSet::LINES, sink)
}

fn find(position: &Position, houses: HouseSet, sink: &mut Sink) -> Flow {
    for digit in Digit::all() {
        for confined_in in houses {
            let places = position.places_in(digit, confined_in);
            if !matches!(places.len(), 2 | 3) {
                continue;
            }
            for cleared in places.common_houses().without(confined_in) {
                let targets = CandidateSet::of(cleared.cells() - confined_in.cells(), digit);
                sink.eliminate(targets, Intersection { digit, confined_in, cleared })?;
            }
        }
    }
    DONE
}

impl Pattern for Intersection {
    fn prove(&self, prover: &mut Prover, effects: &Effects) {
        prover.each_by(effects, &Clash::Empty(Region::Digit(self.digit, self.confined_in)));
    }

    fn explain(&self, position: &Position, effects: &Effects) -> Explanation {
        let Self { digit, confined_in, cleared } = *self;
        let places = position.places_in(digit, confined_in);
        let mut why = Explanation::new(format!("{digit} in {confined_in}\\{cleared}"));
        why.say(say!(
            "In {confined_in}, {digit} can only go in {options}. {all} are in {cleared}.",
            confined_in,
            digit,
            options = or(places),
            all = if places.len() == 2 { "Both" } else { "All three" },
            cleared,
        ));
        why.say(say!(
            "Whichever it is, {cleared} gets its {digit} there, so {outcome}.",
            cleared,
            digit,
            outcome = outcome(effects),
        ));
        why.draw([
            Shape::house(confined_in, Role::Primary),
            Shape::house(cleared, Role::Secondary),
            Shape::marks(CandidateSet::of(places, digit), Role::Primary),
        ]);
        why
    }
}
