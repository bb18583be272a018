//! The search behind naked subsets, hidden subsets and basic fish: choose some of nine items
//! (cells, digits or lines) that have few options between them.

use std::ops::ControlFlow;

use ninefold_grid::{CellSet, House, Position};

/// Visits every choice of `size` items with at most `room` options between them, as two bit masks:
/// the items and their options. Items with no option are left out.
pub(crate) fn each_choice(
    options: &[u16; 9],
    size: usize,
    room: usize,
    visit: &mut impl FnMut(u16, u16) -> ControlFlow<()>,
) -> ControlFlow<()> {
    extend(options, 0, (size, room), (0, 0), visit)
}

fn extend(
    options: &[u16; 9],
    from: usize,
    (wanted, room): (usize, usize),
    (chosen, union): (u16, u16),
    visit: &mut impl FnMut(u16, u16) -> ControlFlow<()>,
) -> ControlFlow<()> {
    if wanted == 0 {
        return visit(chosen, union);
    }
    for next in from..=9 - wanted {
        let wider = union | options[next];
        if options[next] != 0 && wider.count_ones() as usize <= room {
            extend(options, next + 1, (wanted - 1, room), (chosen | 1 << next, wider), visit)?;
        }
    }
    ControlFlow::Continue(())
}

/// The cells of a house that a mask picks, bit 0 for its first cell.
pub(crate) fn cells_at(house: House, mask: u16) -> CellSet {
    house.cells().iter().zip(0..).filter(|(_, bit)| mask >> bit & 1 == 1).map(|(c, _)| c).collect()
}

/// For each digit, the mask of its places in a house.
pub(crate) fn places_by_digit(position: &Position, house: House) -> [u16; 9] {
    let mut masks = [0; 9];
    for (bit, cell) in house.cells().iter().enumerate() {
        position.candidates(cell).iter().for_each(|digit| masks[digit.index()] |= 1 << bit);
    }
    masks
}

/// Clears the items with one option. A subset that included one would be a single plus a smaller
/// subset.
pub(crate) fn without_singles(options: [u16; 9]) -> [u16; 9] {
    options.map(|mask| if mask.is_power_of_two() { 0 } else { mask })
}

/// Every mask with `size` of the bits of `pool`.
pub(crate) fn subsets_of(pool: u32, size: usize) -> impl Iterator<Item = u32> {
    let next =
        move |&subset: &u32| Some(subset.wrapping_sub(pool) & pool).filter(|&next| next != 0);
    let first = (pool.count_ones() as usize >= size).then_some(0);
    std::iter::successors(first, next).filter(move |subset| subset.count_ones() as usize == size)
}
