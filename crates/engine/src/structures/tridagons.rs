//! Three digits in twelve cells: three on a diagonal in each of four boxes that form a rectangle.
//!
//! Two boxes side by side must hold the digits in the same cyclic order from top to bottom, and two
//! in a stack from left to right. A rising diagonal reverses the order between those readings, so
//! with an odd number of them the order would come back reversed.

use ninefold_grid::{CandidateSet, CellSet, Digit, DigitSet, House, HouseKind, HouseSet, Position};

use super::deadly_pattern::{DeadlyPattern, Kind};
use crate::{
    combinations::subsets_of,
    house_mask::{cells_at, count},
    sort::ascending,
};

const MOST_GUARDIANS: usize = 8;

/// A diagonal may wrap round the edge of its box.
fn diagonal(block: usize, is_rising: bool, shift: usize) -> CellSet {
    const MASKS: [[u16; 3]; 2] = [[0o421, 0o142, 0o214], [0o241, 0o412, 0o124]];
    cells_at(House::new(HouseKind::Box, block), MASKS[usize::from(is_rising)][shift])
}

pub(crate) fn all(position: &Position) -> Vec<DeadlyPattern> {
    let lacking: [HouseSet; 9] = std::array::from_fn(|digit| {
        let places = position.places(Digit::from_index(digit));
        HouseSet::BOXES.filter(|block| places.intersects(block.cells()))
    });
    let mut found = Vec::new();
    for digits in subsets_of(0o777, 3).map(|bits| DigitSet::from_bits(bits as u16)) {
        let holders = digits.iter().map(|digit| position.places(digit)).collect::<CellSet>();
        let boxes = digits.iter().fold(HouseSet::BOXES, |all, digit| all & lacking[digit.index()]);
        if boxes.len() < 4 {
            continue;
        }
        let guardians = |cells: CellSet| -> usize {
            cells.iter().map(|cell| count((position.candidates(cell) - digits).bits())).sum()
        };
        let usable = holders & boxes.cells();
        let best = |block, is_rising| {
            let diagonals = (0..3).map(|shift| diagonal(block, is_rising, shift));
            let usable = diagonals.filter(|cells| cells.is_subset(usable));
            usable.map(|cells| (guardians(cells), cells)).min()
        };
        let best: [_; 9] = std::array::from_fn(|block| [best(block, false), best(block, true)]);
        for (band, stack) in (0..9).map(|left_out| (left_out / 3, left_out % 3)) {
            let corners = (0..9).filter(|block| block / 3 != band && block % 3 != stack);
            if corners.clone().any(|block| best[block] == [None; 2]) {
                continue;
            }
            for rising in (0..16_u32).filter(|rising| rising.count_ones() % 2 == 1) {
                let mut parts =
                    corners.clone().zip(0..).map(|(b, i)| best[b][rising as usize >> i & 1]);
                let sum = parts.try_fold((0, CellSet::EMPTY), |(count, cells), part| {
                    part.map(|(more, others)| (count + more, cells | others))
                });
                if let Some((..=MOST_GUARDIANS, cells)) = sum {
                    let core = CandidateSet::of(cells, digits);
                    found.extend(DeadlyPattern::new(Kind::Tridagon, position, core));
                }
            }
        }
    }
    let order = ascending(found.iter().map(|tridagon| tridagon.guardians.len()).collect());
    order.into_iter().map(|index| found[index]).collect()
}
