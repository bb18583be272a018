//! The bivalue universal grave: two digits in every empty cell, and two places for every digit.

use super::escape;
use crate::{
    structures::deadly_pattern::{Forbidden, Kind},
    techniques::prelude::*,
};

pub(crate) fn plus_one(survey: &Survey, sink: &mut Sink) -> Flow {
    let grave = grave(survey).filter(|grave| grave.guardians.len() == 1);
    escape::each(grave.as_slice(), &[escape::one_cell], survey, sink)
}

pub(crate) fn plus_more(survey: &Survey, sink: &mut Sink) -> Flow {
    let grave = grave(survey).filter(|grave| grave.guardians.len() > 1);
    let ways = [escape::one_cell, escape::one_digit, escape::locked, escape::subset];
    escape::each(grave.as_slice(), &ways, survey, sink)
}

fn grave(position: &Position) -> Option<Forbidden> {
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
    Region::all().all(is_pair).then(|| Forbidden::new(Kind::Bug, position, core))?
}
