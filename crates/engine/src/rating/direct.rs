//! Sudoku Explainer's direct techniques, which place a digit and record no eliminations.

use ninefold_grid::{Candidate, Cell, Digit, DigitSet, House, HouseKind, HouseSet};
use ninefold_step::Effects;

use crate::{
    cache::PositionCache,
    combinations::{each_choice, without_singles},
    house_mask::cells_at,
    sink::Flow,
};

/// A step, and its rating in tenths.
pub(super) type Rated = Option<(u8, Effects)>;

fn placing(tenths: u8, cell: Cell, digit: Digit) -> Rated {
    Some((tenths, Effects::placing(Candidate::new(cell, digit))))
}

/// Boxes first, as they rate lower.
fn regions() -> impl Iterator<Item = (House, Digit)> {
    let houses = HouseSet::BOXES.iter().chain(HouseSet::LINES);
    houses.flat_map(|house| Digit::all().map(move |digit| (house, digit)))
}

pub(super) fn hidden_single(cache: &PositionCache) -> Rated {
    regions().find_map(|(house, digit)| {
        let tenths = if house.kind() == HouseKind::Box { 12 } else { 15 };
        placing(tenths, cache.places_in(digit, house).single()?, digit)
    })
}

/// An intersection that leaves one place in another house of the kind that it starts from.
pub(super) fn intersection(cache: &PositionCache) -> Rated {
    regions().find_map(|(house, digit)| {
        let cleared = cache.places_in(digit, house).common_houses().without(house).cells();
        let mut others = (cleared.houses() & house.kind().houses()).without(house).iter();
        let cell = others.find_map(|other| (cache.places_in(digit, other) - cleared).single())?;
        placing(if house.kind() == HouseKind::Box { 17 } else { 19 }, cell, digit)
    })
}

/// A hidden subset that leaves another digit one place in the same house.
pub(super) fn hidden_subset(cache: &PositionCache, size: usize, tenths: u8) -> Rated {
    House::all().find_map(|house| {
        let mut found = None;
        let options = without_singles(cache.board().places_by_digit(house));
        let _ = each_choice(&options, size, size, &mut |digits, cells| {
            found = (!DigitSet::from_bits(digits)).iter().find_map(|digit| {
                let left = cache.places_in(digit, house) - cells_at(house, cells);
                placing(tenths, left.single()?, digit)
            });
            if found.is_some() { Flow::Break(()) } else { Flow::Continue(()) }
        });
        found
    })
}
