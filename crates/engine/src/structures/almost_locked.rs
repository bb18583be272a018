//! An almost locked set: n cells of one house with n + 1 digits. If it loses one, it holds all the
//! rest.

use ninefold_grid::{CellSet, Digit, DigitSet, House, HouseKind, HouseSet, Position};
use ninefold_step::Node;

use super::link::{Link, LinkKind};
use crate::{
    house_mask::{cells_at, common_peers_at, count},
    propagation::Board,
};

pub(crate) struct AlmostLocked {
    pub cells: CellSet,
    pub digits: DigitSet,
    /// The cells with a candidate that would take a digit from the set.
    pub reach: CellSet,
    pub houses: HouseSet,
    seers: [CellSet; 9],
}

/// A set as a mask of the first house that holds it, before its surroundings are looked at.
#[derive(Clone, Copy)]
pub(crate) struct Outline {
    house: House,
    mask: u16,
    pub digits: DigitSet,
}

impl Outline {
    /// By number of cells.
    pub fn all(board: &Board) -> [Vec<Self>; 9] {
        let mut by_size: [Vec<Self>; 9] = std::array::from_fn(|_| Vec::with_capacity(64));
        let mut choices = [[0_u16; 2]; 512];
        for house in House::all() {
            let mut made = 1;
            for (bit, &digits) in board.digits_by_cell(house).iter().enumerate() {
                if digits != 0 {
                    let (without, with) = choices.split_at_mut(made);
                    for (with, without) in with.iter_mut().zip(without) {
                        *with = [without[0] | 1 << bit, without[1] | digits];
                    }
                    made *= 2;
                }
            }
            for &[mask, digits] in &choices[1..made] {
                if count(digits) == count(mask) + 1 && is_first_holder(house, mask) {
                    let digits = DigitSet::from_bits(digits);
                    by_size[count(mask)].push(Self { house, mask, digits });
                }
            }
        }
        by_size
    }

    pub fn cells(self) -> CellSet {
        cells_at(self.house, self.mask)
    }
}

/// Rows come before columns, and columns before boxes.
fn is_first_holder(house: House, mask: u16) -> bool {
    const LINES_OF_A_BOX: [u16; 6] = [0o7, 0o70, 0o700, 0o111, 0o222, 0o444];
    match house.kind() {
        HouseKind::Row => true,
        HouseKind::Column => !mask.is_power_of_two(),
        HouseKind::Box => LINES_OF_A_BOX.iter().all(|line| mask & !line != 0),
    }
}

impl AlmostLocked {
    /// Those that a candidate outside can take a digit from. No others are of use.
    pub fn all(position: &Position, board: &Board, outlines: &[Vec<Outline>]) -> Vec<Self> {
        let mut sets = Vec::with_capacity(outlines.iter().map(Vec::len).sum());
        let all = outlines.iter().flatten().map(|&outline| Self::new(position, board, outline));
        sets.extend(all.filter(|set| !set.reach.is_empty()));
        sets
    }

    #[inline]
    pub fn new(position: &Position, board: &Board, outline: Outline) -> Self {
        let Outline { house, mask, digits } = outline;
        let cells = outline.cells();
        let houses = cells.common_houses();
        let mut set =
            Self { cells, digits, reach: CellSet::EMPTY, houses, seers: Default::default() };
        for digit in digits {
            let seers = common_peers_at(house, mask & board.places(digit, house));
            set.seers[digit.index()] = seers;
            set.reach |= seers & position.places(digit);
        }
        set
    }

    /// The cells that see every place for the digit in the set. None, if it has no place.
    #[inline]
    pub fn seers(&self, digit: Digit) -> CellSet {
        self.seers[digit.index()]
    }

    pub fn link(&self, position: &Position, from: Digit, to: Digit) -> Link {
        let node = |digit| Node { cells: self.cells & position.places(digit), digit };
        Link::new(node(from), node(to), LinkKind::Cells(self.cells))
    }
}
