//! A position as 324 regions, each a mask of the options that it has left.

use ninefold_grid::{Candidate, CandidateSet, Cell, CellSet, Digit, House, Position, Region};

/// As [`Candidate::index`] gives it.
pub(super) type CandidateIndex = u16;
/// The 81 cells, and then each digit's 27 houses.
pub(super) type RegionIndex = u16;

pub(super) const REGIONS: usize = 324;
pub(super) const OPTIONS: u16 = 0o777;
/// Set once a region has its true candidate. It has two bits, so that a settled mask fails the test
/// for a single.
pub(super) const SETTLED: u16 = 0xC000;

/// For each candidate, its four regions and its bit in each.
pub(super) static AROUND: [[(RegionIndex, u16); 4]; 729] = {
    let mut around = [[(0, 0); 4]; 729];
    let mut candidate = 0;
    while candidate < 729 {
        let cell = candidate / 9;
        let digit = candidate % 9;
        let row = cell / 9;
        let column = cell % 9;
        let houses = 81 + digit * 27;
        around[candidate as usize] = [
            (cell, 1 << digit),
            (houses + row, 1 << column),
            (houses + 9 + column, 1 << row),
            (houses + 18 + row / 3 * 3 + column / 3, 1 << (row % 3 * 3 + column % 3)),
        ];
        candidate += 1;
    }
    around
};

/// For each region, the candidate at each bit.
pub(super) static MEMBERS: [[CandidateIndex; 9]; REGIONS] = {
    let mut members = [[0; 9]; REGIONS];
    let mut entry = 0;
    while entry < 729 * 4 {
        let (region, bit) = AROUND[entry / 4][entry % 4];
        members[region as usize][bit.trailing_zeros() as usize] = (entry / 4) as CandidateIndex;
        entry += 1;
    }
    members
};

pub(super) fn members(region: RegionIndex, mut mask: u16) -> impl Iterator<Item = CandidateIndex> {
    let members = &MEMBERS[usize::from(region)];
    std::iter::from_fn(move || {
        let candidate = *members.get(mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(candidate)
    })
}

pub(super) fn region_at(index: RegionIndex) -> Region {
    match usize::from(index).checked_sub(81) {
        None => Region::Cell(Cell::from_index(index.into())),
        Some(index) => Region::Digit(Digit::from_index(index / 27), House::from_index(index % 27)),
    }
}

pub(super) fn candidate_at(candidate: CandidateIndex) -> Candidate {
    Candidate::from_index(candidate.into())
}

#[derive(Clone)]
pub(crate) struct Board {
    pub(super) masks: [u16; REGIONS],
}

impl Board {
    pub fn new(position: &Position) -> Self {
        let mut masks = [0; REGIONS];
        for Candidate { cell, digit } in position.digits().entries() {
            let around = AROUND[Candidate::new(cell, digit).index()];
            around.iter().for_each(|&(region, _)| masks[usize::from(region)] = SETTLED);
        }
        for digit in Digit::all() {
            for cell in position.places(digit) {
                let around = AROUND[Candidate::new(cell, digit).index()];
                around.iter().for_each(|&(region, bit)| masks[usize::from(region)] |= bit);
            }
        }
        Self { masks }
    }

    /// Whether the candidate is not ruled out. One that was placed on this board counts.
    pub fn allows(&self, candidate: Candidate) -> bool {
        self.masks[candidate.cell.index()] >> candidate.digit.index() & 1 == 1
    }

    pub fn is_open(&self, candidate: Candidate) -> bool {
        self.allows(candidate) && self.masks[candidate.cell.index()] & SETTLED == 0
    }

    /// The candidates of the empty cells.
    pub fn open(&self) -> impl Iterator<Item = Candidate> {
        let open = (0..81).zip(self.masks).filter(|(_, mask)| mask & SETTLED == 0);
        open.flat_map(|(cell, mask)| members(cell, mask)).map(candidate_at)
    }

    pub fn open_count(&self) -> usize {
        let open = self.masks[..81].iter().filter(|&mask| mask & SETTLED == 0);
        open.map(|mask| mask.count_ones() as usize).sum()
    }

    /// Whether ruling the candidate out would leave a single.
    pub fn is_one_of_two(&self, candidate: Candidate) -> bool {
        let around = AROUND[candidate.index()].iter();
        around
            .map(|&(region, _)| self.masks[usize::from(region)])
            .any(|mask| mask.count_ones() == 2)
    }

    /// The digit's places in the house, bit 0 for its first cell; none once the digit is placed.
    #[inline]
    pub fn places(&self, digit: Digit, house: House) -> u16 {
        self.options(81 + digit.index() * 27 + house.index())
    }

    /// For each digit, its [places](Self::places) in the house.
    pub fn places_by_digit(&self, house: House) -> [u16; 9] {
        std::array::from_fn(|digit| self.places(Digit::from_index(digit), house))
    }

    /// The candidates of each cell of the house; none once the cell is filled.
    pub fn digits_by_cell(&self, house: House) -> [u16; 9] {
        let cells = &MEMBERS[81 + house.index()];
        cells.map(|candidate| self.options(usize::from(candidate / 9)))
    }

    #[inline]
    fn options(&self, region: usize) -> u16 {
        let mask = self.masks[region];
        if mask & SETTLED == 0 { mask } else { 0 }
    }

    /// The candidates of this board that a later one has ruled out.
    pub fn lost_in(&self, later: &Self) -> CandidateSet {
        let mut lost = CandidateSet::EMPTY;
        for digit in Digit::all() {
            let rows = 81 + digit.index() * 27;
            let row = |row: usize| self.masks[rows + row] & !later.masks[rows + row] & OPTIONS;
            let bits = (0..9).map(|index| u128::from(row(index)) << (9 * index));
            lost[digit] = CellSet::from_bits(bits.fold(0, |all, row| all | row));
        }
        lost
    }
}
