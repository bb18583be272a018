//! The bivalue universal grave: two digits in every empty cell, and two places for every digit.

use super::deduction;
use crate::{
    structures::deadly_pattern::{DeadlyPattern, Kind},
    techniques::prelude::*,
};

pub(crate) fn plus_one(cache: &PositionCache, sink: &mut Sink) -> Flow {
    let grave = grave(cache).filter(|grave| grave.guardians.len() == 1);
    deduction::each(grave.as_slice(), &[deduction::one_cell], cache, sink)
}

pub(crate) fn plus_more(cache: &PositionCache, sink: &mut Sink) -> Flow {
    let grave = grave(cache).filter(|grave| grave.guardians.len() > 1);
    let rules = [deduction::one_cell, deduction::one_digit, deduction::locked, deduction::subset];
    deduction::each(grave.as_slice(), &rules, cache, sink)
}

fn grave(position: &Position) -> Option<DeadlyPattern> {
    let crowded = position.open() - position.cells_with(2);
    if crowded.len() > position.open().len() / 2 {
        return None;
    }
    let mut core = *position.all_candidates();
    for (digit, house) in
        Digit::all().flat_map(|digit| House::all().map(move |house| (digit, house)))
    {
        let places = position.places_in(digit, house);
        if (places - crowded).len() == 2 {
            core[digit] -= places & crowded;
        }
    }
    let is_pair = |region| match region {
        Region::Cell(cell) => !position.open().contains(cell) || core.digits_in(cell).len() == 2,
        Region::Digit(digit, house) => matches!((core[digit] & house.cells()).len(), 0 | 2),
    };
    Region::all().all(is_pair).then(|| DeadlyPattern::new(Kind::Bug, position, core))?
}
