use std::{fmt, str::FromStr};

use crate::{NotationError, notation::index_of};

/// One of the 81 squares, written as `r1c2`. Cells are ordered by rows.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// # Panics
    /// If `index` is 81 or more.
    #[inline]
    pub const fn from_index(index: usize) -> Self {
        assert!(index < 81);
        Self(index as u8)
    }

    /// The cell at a row and a column, both counted from 0.
    ///
    /// # Panics
    /// If either is 9 or more.
    #[inline]
    pub const fn at(row: usize, column: usize) -> Self {
        assert!(column < 9);
        Self::from_index(row * 9 + column)
    }

    /// From 0 to 80.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..81).map(Self)
    }

    /// The cell that takes this one's place when the grid is turned upside down.
    #[inline]
    #[must_use]
    pub const fn opposite(self) -> Self {
        Self(80 - self.0)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Writing the characters is several times as fast as formatting two numbers.
        let name = [b'r', b'1' + self.0 / 9, b'c', b'1' + self.0 % 9];
        f.write_str(str::from_utf8(&name).map_err(|_| fmt::Error)?)
    }
}

impl FromStr for Cell {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match *text.as_bytes() {
            [b'r' | b'R', row, b'c' | b'C', column] => index_of(row).zip(index_of(column)),
            _ => None,
        }
        .map(|(row, column)| Self::at(row, column))
        .ok_or(NotationError::new("a cell such as r1c2"))
    }
}

written_as_text!(Cell);

bit_set! {
    /// A set of cells, written as `r1c2 r3c4`.
    CellSet(u128) of 81 Cell
}

written_as_list!(CellSet);
