use std::{
    fmt,
    ops::{Index, IndexMut},
    str::FromStr,
};

use crate::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, House, NotationError};

/// No puzzle with fewer clues has one solution.
pub const FEWEST_CLUES: usize = 17;

/// A digit or a blank for every cell, written as 81 characters with `.` for a blank.
///
/// A grid may break the rules; see [`Grid::repeats`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Grid([Option<Digit>; 81]);

/// A digit that stands twice in one house.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("duplicate {digit} in {}: it stands in both {} and {}", house.name(), cells[0], cells[1])]
pub struct Repeat {
    pub digit: Digit,
    pub house: House,
    pub cells: [Cell; 2],
}

impl Grid {
    pub const EMPTY: Self = Self([None; 81]);

    pub fn from_fn(mut digit_in: impl FnMut(Cell) -> Option<Digit>) -> Self {
        Self(std::array::from_fn(|index| digit_in(Cell::from_index(index))))
    }

    /// The filled cells with their digits.
    pub fn entries(&self) -> impl Iterator<Item = Candidate> + '_ {
        Cell::all().filter_map(|cell| Some(Candidate::new(cell, self[cell]?)))
    }

    pub fn filled(&self) -> CellSet {
        self.entries().map(|entry| entry.cell).collect()
    }

    /// The [entries](Self::entries), as a set.
    pub fn entry_set(&self) -> CandidateSet {
        // The last collects the blanks, so that the loop has no branch.
        let mut cells = [CellSet::EMPTY; 10];
        Cell::all().for_each(|cell| cells[self[cell].map_or(9, Digit::index)].insert(cell));
        let mut set = CandidateSet::EMPTY;
        Digit::all().for_each(|digit| set[digit] = cells[digit.index()]);
        set
    }

    /// This grid with every cell outside `cells` made blank.
    #[must_use]
    pub fn only(&self, cells: CellSet) -> Self {
        Self::from_fn(|cell| self[cell].filter(|_| cells.contains(cell)))
    }

    /// The cells where the two grids differ.
    pub fn differences(&self, other: &Self) -> CellSet {
        CellSet::ALL.filter(|cell| self[cell] != other[cell])
    }

    /// Every broken rule: rows first, then columns, then boxes.
    pub fn repeats(&self) -> impl Iterator<Item = Repeat> + '_ {
        House::all().flat_map(move |house| {
            let mut first_seen = [None; 9];
            house.cells().iter().filter_map(move |cell| {
                let digit = self[cell]?;
                let first = *first_seen[digit.index()].get_or_insert(cell);
                (first != cell).then_some(Repeat { digit, house, cells: [first, cell] })
            })
        })
    }

    /// A cell that has the candidate's digit, and that its cell sees.
    pub fn seen_from(&self, Candidate { cell, digit }: Candidate) -> Option<Cell> {
        cell.peers().iter().find(|&peer| self[peer] == Some(digit))
    }

    /// The first broken rule. This is quick where there is none.
    pub fn first_repeat(&self) -> Option<Repeat> {
        let mut seen = [DigitSet::EMPTY; 27];
        for Candidate { cell, digit } in self.entries() {
            for house in cell.houses() {
                if seen[house.index()].contains(digit) {
                    return self.repeats().next();
                }
                seen[house.index()].insert(digit);
            }
        }
        None
    }

    /// The cells that take part in a repeat.
    pub fn clashing(&self) -> CellSet {
        self.repeats().flat_map(|repeat| repeat.cells).collect()
    }

    /// Whether every cell is filled and no rule is broken.
    pub fn is_solved(&self) -> bool {
        self.filled() == CellSet::ALL && self.first_repeat().is_none()
    }
}

impl Default for Grid {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl Index<Cell> for Grid {
    type Output = Option<Digit>;

    #[inline]
    fn index(&self, cell: Cell) -> &Option<Digit> {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for Grid {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut Option<Digit> {
        &mut self.0[cell.index()]
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.0.map(|digit| digit.map_or(b'.', |digit| digit.to_char() as u8));
        f.write_str(str::from_utf8(&line).map_err(|_| fmt::Error)?)
    }
}

/// Takes exactly 81 characters, with `.` or `0` for a blank. `ninefold-formats` reads the rest.
impl FromStr for Grid {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        // With no early exit, the check is made many bytes at a time.
        let bytes = text.as_bytes();
        let is_cell = |byte: u8| (byte == b'.') | byte.is_ascii_digit();
        if bytes.len() != 81 || !bytes.iter().fold(true, |all, &byte| all & is_cell(byte)) {
            return Err(NotationError::new("81 cells, each a digit or a full stop"));
        }
        Ok(Self::from_fn(|cell| Digit::new(bytes[cell.index()].wrapping_sub(b'0'))))
    }
}

written_as_text!(Grid);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_repeat_names_its_digit_house_and_cells() {
        let mut grid = Grid::EMPTY;
        grid[Cell::at(0, 0)] = Digit::new(7);
        assert_eq!(grid.first_repeat(), None);
        grid[Cell::at(2, 2)] = Digit::new(7);
        assert_eq!(
            grid.first_repeat().unwrap().to_string(),
            "duplicate 7 in box 1: it stands in both r1c1 and r3c3"
        );
        assert_eq!(grid.clashing().to_string(), "r1c1 r3c3");
    }
}
