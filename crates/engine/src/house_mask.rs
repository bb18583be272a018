//! Cells of one house as a mask of nine bits, with bit 0 for its first cell.

use ninefold_grid::{Cell, CellSet, House};

/// For each third of each house and each mask of three bits: the cells, and their common peers.
static THIRDS: [[[(CellSet, CellSet); 8]; 3]; 27] = {
    let mut thirds = [[[(CellSet::EMPTY, CellSet::ALL); 8]; 3]; 27];
    let mut entry = 0;
    while entry < 27 * 9 * 8 {
        let (house, bit, mask) = (entry / 72, entry / 8 % 9, entry % 8);
        if mask >> (bit % 3) & 1 == 1 {
            let cell = nth(House::from_index(house), bit);
            let (cells, peers) = &mut thirds[house][bit / 3][mask];
            *cells = cells.with(cell);
            *peers = CellSet::from_bits(peers.bits() & cell.peers().bits());
        }
        entry += 1;
    }
    thirds
};

/// The cell of a house at a bit.
const fn nth(house: House, bit: usize) -> Cell {
    let offset = house.offset();
    match house.index() / 9 {
        0 => Cell::at(offset, bit),
        1 => Cell::at(bit, offset),
        _ => Cell::at(offset / 3 * 3 + bit / 3, offset % 3 * 3 + bit % 3),
    }
}

#[inline]
fn thirds(house: House, mask: u16) -> [&'static (CellSet, CellSet); 3] {
    let [first, second, third] = &THIRDS[house.index()];
    let mask = usize::from(mask);
    [&first[mask & 7], &second[mask >> 3 & 7], &third[mask >> 6 & 7]]
}

#[inline]
pub(crate) fn cells_at(house: House, mask: u16) -> CellSet {
    let [first, second, third] = thirds(house, mask);
    first.0 | second.0 | third.0
}

/// As [`CellSet::common_peers`], with no loop.
#[inline]
pub(crate) fn common_peers_at(house: House, mask: u16) -> CellSet {
    let [first, second, third] = thirds(house, mask);
    first.1 & second.1 & third.1
}

/// Whether there are several cells, and they might all lie in one other house: they are a third of
/// a line or a box's row, or a box's column.
#[inline]
pub(crate) fn may_be_confined(mask: u16) -> bool {
    static CONFINED: [bool; 512] = {
        let mut confined = [false; 512];
        let mut mask: usize = 1;
        while mask < 512 {
            let lowest = mask.trailing_zeros();
            let is_aligned = mask >> (lowest / 3 * 3) <= 0o7 || (mask >> lowest) & !0o111 == 0;
            confined[mask] = is_aligned && !mask.is_power_of_two();
            mask += 1;
        }
        confined
    };
    CONFINED[usize::from(mask) % 512]
}

/// How many of a mask's nine bits are set. Not every processor has an instruction for it.
#[inline]
pub(crate) fn count(mask: u16) -> usize {
    static COUNTS: [u8; 512] = {
        let mut counts = [0; 512];
        let mut mask = 0;
        while mask < 512 {
            counts[mask] = mask.count_ones() as u8;
            mask += 1;
        }
        counts
    };
    COUNTS[usize::from(mask) % 512].into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn masks_agree_with_sets_of_cells() {
        for (house, mask) in House::all().flat_map(|house| (0..512).map(move |mask| (house, mask)))
        {
            let picked = house.cells().iter().zip(0..).filter(|(_, bit)| mask >> bit & 1 == 1);
            let cells: CellSet = picked.map(|(cell, _)| cell).collect();
            assert_eq!(cells_at(house, mask), cells);
            assert_eq!(common_peers_at(house, mask), cells.common_peers());
            assert_eq!(count(mask), cells.len());
        }
    }
}
