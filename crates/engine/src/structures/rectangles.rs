//! Unique rectangles: four cells in two rows, two columns and two boxes, with the same two digits.

use ninefold_grid::{CandidateSet, Cell, CellSet, DigitSet, House, Position};

use super::deadly_pattern::{DeadlyPattern, Kind};
use crate::sort::ascending;

/// The rectangles in two boxes that have this corner.
pub(crate) fn around(corner: Cell, among: CellSet) -> impl Iterator<Item = CellSet> {
    let [row, column, block] = corner.houses().map(House::cells);
    let among = if among.contains(corner) { among } else { CellSet::EMPTY };
    let beside = (among & row).without(corner);
    (among & column).without(corner).iter().flat_map(move |below| {
        // Exactly one of the two sides at the corner stays in its box.
        let beside = if block.contains(below) { beside - block } else { beside & block };
        beside.iter().filter_map(move |beside| {
            let opposite = Cell::at(below.row().offset(), beside.column().offset());
            among.contains(opposite).then(|| [corner, beside, below, opposite].into())
        })
    })
}

/// The empty cells whose row, column and box can all still take each of the digits.
pub(crate) fn free_for(position: &Position, digits: DigitSet) -> CellSet {
    let mut free = position.open();
    for places in digits.iter().map(|digit| position.places(digit)) {
        for cells in House::all().map(House::cells) {
            free -= if cells.intersects(places) { CellSet::EMPTY } else { cells };
        }
    }
    free
}

/// The rectangles that have a guardian, those with the fewest missing candidates first. A corner
/// may have lost one of the two digits, since the swapped solution need only fit the givens.
pub(crate) fn all(position: &Position) -> Vec<DeadlyPattern> {
    let mut rectangles = Vec::new();
    let pairs = position.cells_with(2);
    for corner in pairs {
        let digits = position.candidates(corner);
        let holders: CellSet = digits.iter().map(|digit| position.places(digit)).collect();
        let earlier = pairs.filter(|other| other < corner && position.candidates(other) == digits);
        for cells in around(corner, (free_for(position, digits) & holders) - earlier) {
            let core = CandidateSet::of(cells, digits);
            rectangles.extend(DeadlyPattern::new(Kind::Rectangle, position, core));
        }
    }
    let missing = |rectangle: &DeadlyPattern| (rectangle.core - *position.all_candidates()).len();
    let order = ascending(rectangles.iter().map(missing).collect());
    order.into_iter().map(|index| rectangles[index]).collect()
}
