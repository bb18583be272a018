//! A region with one candidate left must take it.

use super::prelude::*;

pub(crate) enum Single {
    FullHouse(House, Candidate),
    Hidden(House, Candidate),
    Naked(Candidate),
}

/// Boxes come first: that is where people see singles soonest.
fn houses() -> impl Iterator<Item = House> {
    HouseSet::BOXES.iter().chain(HouseSet::LINES)
}

pub(crate) fn full_house(cache: &PositionCache, sink: &mut Sink) -> Flow {
    for house in houses() {
        if let Some(cell) = (cache.open() & house.cells()).single()
            && let Some(digit) = cache.candidates(cell).single()
        {
            let last = Candidate::new(cell, digit);
            sink.report(Effects::placing(last), Single::FullHouse(house, last))?;
        }
    }
    DONE
}

pub(crate) fn hidden(cache: &PositionCache, sink: &mut Sink) -> Flow {
    let digits = DigitSet::ALL.filter(|digit| !cache.places(digit).alone_in_a_house().is_empty());
    for house in houses() {
        for digit in digits {
            if let Some(cell) = cache.places_in(digit, house).single() {
                let only = Candidate::new(cell, digit);
                sink.report(Effects::placing(only), Single::Hidden(house, only))?;
            }
        }
    }
    DONE
}

pub(crate) fn naked(cache: &PositionCache, sink: &mut Sink) -> Flow {
    for cell in cache.open() {
        if let Some(digit) = cache.candidates(cell).single() {
            let only = Candidate::new(cell, digit);
            sink.report(Effects::placing(only), Single::Naked(only))?;
        }
    }
    DONE
}

impl Pattern for Single {
    fn prove(&self, prover: &mut Prover, effects: &Effects) {
        let region = match *self {
            Self::FullHouse(_, last) | Self::Naked(last) => Region::Cell(last.cell),
            Self::Hidden(house, only) => Region::Digit(only.digit, house),
        };
        if let Self::FullHouse(house, _) = *self {
            prover.rely_on(CandidateSet::of(house.cells(), DigitSet::ALL));
        }
        prover.each_by(effects, &Clash::Empty(region));
    }
}
