//! In one house, n cells that hold only n digits use those digits up (a naked subset), and
//! n digits that fit only n cells use those cells up (a hidden subset).

use super::prelude::*;
use crate::{
    combinations::each_choice,
    house_mask::{cells_at, count},
};

pub(crate) struct Naked {
    pub houses: HouseSet,
    pub cells: CellSet,
    pub digits: DigitSet,
}

pub(crate) struct Hidden {
    pub house: House,
    pub cells: CellSet,
    pub digits: DigitSet,
}

/// Visits the choices of `size` items with as many options, if they leave out some other item.
fn each_subset(options: [u16; 9], size: usize, mut visit: impl FnMut(u16, u16) -> Flow) -> Flow {
    if count(options.iter().fold(0, |all, options| all | options)) <= size {
        return DONE;
    }
    each_choice(&without_singles(options), size, size, &mut visit)
}

fn each_naked(
    cache: &PositionCache,
    houses: HouseSet,
    size: usize,
    mut visit: impl FnMut(House, CellSet, DigitSet) -> Flow,
) -> Flow {
    houses.iter().try_for_each(|house| {
        each_subset(cache.board().digits_by_cell(house), size, |cells, digits| {
            visit(house, cells_at(house, cells), DigitSet::from_bits(digits))
        })
    })
}

pub(crate) fn naked<const SIZE: usize>(cache: &PositionCache, sink: &mut Sink) -> Flow {
    each_naked(cache, sink.past.changes.houses, SIZE, |house, cells, digits| {
        let targets = CandidateSet::of(house.cells() - cells, digits);
        sink.eliminate(targets, Naked { houses: house.into(), cells, digits })
    })
}

/// A naked subset that lies in a line and a box, and has something to remove from each.
pub(crate) fn locked<const SIZE: usize>(cache: &PositionCache, sink: &mut Sink) -> Flow {
    each_naked(cache, sink.past.changes.houses, SIZE, |_, cells, digits| {
        let houses = cells.common_houses();
        let clears = |house: House| !cache.live(house.cells() - cells, digits).is_empty();
        if houses.filter(clears).len() < 2 {
            return DONE;
        }
        sink.eliminate(
            CandidateSet::of(houses.cells() - cells, digits),
            Naked { houses, cells, digits },
        )
    })
}

pub(crate) fn hidden<const SIZE: usize>(cache: &PositionCache, sink: &mut Sink) -> Flow {
    for house in sink.past.changes.houses {
        each_subset(cache.board().places_by_digit(house), SIZE, |digits, cells| {
            let cells = cells_at(house, cells);
            let digits = DigitSet::from_bits(digits);
            sink.eliminate(CandidateSet::of(cells, !digits), Hidden { house, cells, digits })
        })?;
    }
    DONE
}

impl Pattern for Naked {
    fn prove(&self, prover: &mut Prover, effects: &Effects) {
        for house in self.houses {
            let here = effects.eliminations & CandidateSet::of(house.cells(), DigitSet::ALL);
            prover.each_by_count(
                &Effects::eliminating(here),
                self.cells.iter().map(Region::Cell),
                self.digits.iter().map(|digit| Region::Digit(digit, house)),
            );
        }
    }
}

impl Pattern for Hidden {
    fn prove(&self, prover: &mut Prover, effects: &Effects) {
        let truths = self.digits.iter().map(|digit| Region::Digit(digit, self.house));
        prover.each_by_count(effects, truths, self.cells.iter().map(Region::Cell));
    }
}
