//! If a digit's places in one house all lie in a second house, the rest of that house cannot have it.

use super::prelude::*;
use crate::house_mask::may_be_confined;

pub(crate) struct Intersection {
    pub digit: Digit,
    pub confined_in: House,
    pub cleared: House,
}

pub(crate) fn pointing(cache: &PositionCache, sink: &mut Sink) -> Flow {
    find(cache, HouseSet::BOXES, sink)
}

pub(crate) fn claiming(cache: &PositionCache, sink: &mut Sink) -> Flow {
    find(cache, HouseSet::LINES, sink)
}

fn find(cache: &PositionCache, houses: HouseSet, sink: &mut Sink) -> Flow {
    let board = cache.board();
    for digit in sink.past.changes.digits {
        for confined_in in houses & sink.past.changes.houses {
            if !may_be_confined(board.places(digit, confined_in)) {
                continue;
            }
            let places = cache.places_in(digit, confined_in);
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
}
