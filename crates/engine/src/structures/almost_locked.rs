//! An almost locked set: n cells of one house with n + 1 digits. If it loses one, it holds all the
//! rest.

use ninefold_grid::{CellSet, Digit, DigitSet, House, HouseSet, Position};
use ninefold_step::Node;

use super::link::{Link, LinkKind};
use crate::combinations::cells_at;

pub(crate) struct AlmostLocked {
    pub cells: CellSet,
    pub digits: DigitSet,
    /// The cells with a candidate that would take a digit from the set.
    pub reach: CellSet,
    pub houses: HouseSet,
    seers: [CellSet; 9],
}

impl AlmostLocked {
    pub fn all(position: &Position) -> Vec<Self> {
        let mut by_size: [Vec<(CellSet, DigitSet)>; 9] = Default::default();
        let mut choices = Vec::with_capacity(512);
        for house in House::all() {
            choices.clear();
            choices.push((0_u16, DigitSet::EMPTY));
            for (bit, cell) in house.cells().iter().enumerate() {
                let digits = position.candidates(cell);
                for index in (0..choices.len()).filter(|_| !digits.is_empty()) {
                    choices.push((choices[index].0 | 1 << bit, choices[index].1 | digits));
                }
            }
            for &(mask, digits) in &choices {
                let size = mask.count_ones() as usize;
                if size > 0 && digits.len() == size + 1 {
                    let cells = cells_at(house, mask);
                    if cells.common_houses().first() == Some(house) {
                        by_size[size].push((cells, digits));
                    }
                }
            }
        }
        by_size
            .concat()
            .into_iter()
            .map(|(cells, digits)| Self::new(position, cells, digits))
            .filter(Self::can_link)
            .collect()
    }

    fn new(position: &Position, cells: CellSet, digits: DigitSet) -> Self {
        let mut set = Self {
            cells,
            digits,
            reach: CellSet::EMPTY,
            houses: cells.common_houses(),
            seers: Default::default(),
        };
        for digit in digits {
            let seers = (cells & position.places(digit)).common_peers();
            set.seers[digit.index()] = seers;
            set.reach |= seers & position.places(digit);
        }
        set
    }

    /// A set is useful only if a candidate outside it can take a digit from it.
    fn can_link(&self) -> bool {
        !self.reach.is_empty()
    }

    /// The cells that see every place for the digit in the set. None, if it has no place.
    pub fn seers(&self, digit: Digit) -> CellSet {
        self.seers[digit.index()]
    }

    pub fn link(&self, position: &Position, from: Digit, to: Digit) -> Link {
        let node = |digit| Node { cells: self.cells & position.places(digit), digit };
        Link::new(node(from), node(to), LinkKind::Cells(self.cells))
    }
}
