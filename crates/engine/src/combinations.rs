//! The search behind naked subsets, hidden subsets and basic fish: choose some of nine items
//! (cells, digits or lines) that have few options between them.

use std::ops::ControlFlow;

use crate::house_mask::count;

/// Visits every choice of `size` items with at most `room` options between them, as two bit masks:
/// the items and their options. Items with no option are left out.
pub(crate) fn each_choice(
    options: &[u16; 9],
    size: usize,
    room: usize,
    visit: &mut impl FnMut(u16, u16) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let fits =
        |(&options, item): (&u16, u16)| u16::from(options != 0 && count(options) <= room) << item;
    extend(options, options.iter().zip(0..).map(fits).sum(), (size, room), (0, 0), visit)
}

fn extend(
    options: &[u16; 9],
    mut pool: u16,
    (wanted, room): (usize, usize),
    (chosen, union): (u16, u16),
    visit: &mut impl FnMut(u16, u16) -> ControlFlow<()>,
) -> ControlFlow<()> {
    if wanted == 0 {
        return visit(chosen, union);
    }
    while count(pool) >= wanted {
        let next = pool.trailing_zeros() as usize;
        pool &= pool - 1;
        let wider = union | options[next];
        if count(wider) <= room {
            extend(options, pool, (wanted - 1, room), (chosen | 1 << next, wider), visit)?;
        }
    }
    ControlFlow::Continue(())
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
