//! Where a position differs from an earlier one.

use ninefold_grid::{CellSet, DigitSet, HouseSet, Position};

/// Candidates only ever go. So if a technique found nothing in the earlier position, it can find
/// nothing in the parts of this one that are as they were.
#[derive(Clone, Copy)]
pub(crate) struct Changes {
    pub cells: CellSet,
    pub digits: DigitSet,
    pub houses: HouseSet,
}

impl Changes {
    pub const NONE: Self =
        Self { cells: CellSet::EMPTY, digits: DigitSet::EMPTY, houses: HouseSet::EMPTY };
    pub const ALL: Self =
        Self { cells: CellSet::ALL, digits: DigitSet::ALL, houses: HouseSet::ALL };

    pub fn between(earlier: &Position, later: &Position) -> Self {
        let gone = *earlier.all_candidates() - *later.all_candidates();
        let cells = gone.cells();
        Self { cells, digits: gone.digits(), houses: cells.houses() }
    }

    pub fn add(&mut self, more: Self) {
        self.cells |= more.cells;
        self.digits |= more.digits;
        self.houses |= more.houses;
    }
}
