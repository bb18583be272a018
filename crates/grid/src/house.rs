use std::{fmt, str::FromStr};

use crate::{NotationError, notation::index_of};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum HouseKind {
    Row,
    Column,
    Box,
}

impl HouseKind {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Box => "box",
        }
    }

    /// The nine houses of this kind.
    #[inline]
    pub const fn houses(self) -> HouseSet {
        HouseSet::from_bits(0o777 << (9 * self as usize))
    }
}

/// A row, column or box, written as `r1`, `c2` or `b3`. Boxes are numbered by rows.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House(u8);

impl House {
    /// The house at `offset`, from 0 to 8, among those of its kind.
    ///
    /// # Panics
    /// If `offset` is 9 or more.
    #[inline]
    pub const fn new(kind: HouseKind, offset: usize) -> Self {
        assert!(offset < 9);
        Self(kind as u8 * 9 + offset as u8)
    }

    /// # Panics
    /// If `index` is 27 or more.
    #[inline]
    pub const fn from_index(index: usize) -> Self {
        assert!(index < 27);
        Self(index as u8)
    }

    /// From 0 to 26: rows, then columns, then boxes.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// From 0 to 8, among the houses of its kind.
    #[inline]
    pub const fn offset(self) -> usize {
        self.index() % 9
    }

    /// From 1 to 9, as people count.
    pub const fn number(self) -> usize {
        self.offset() + 1
    }

    #[inline]
    pub const fn kind(self) -> HouseKind {
        match self.0 / 9 {
            0 => HouseKind::Row,
            1 => HouseKind::Column,
            _ => HouseKind::Box,
        }
    }

    #[inline]
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..27).map(Self)
    }

    /// Such as "row 4".
    pub fn name(self) -> String {
        format!("{} {}", self.kind().name(), self.number())
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", ['r', 'c', 'b'][self.kind() as usize], self.number())
    }
}

impl FromStr for House {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let error = NotationError::new("a house such as r1, c2 or b3");
        let (kind, number) = match *text.as_bytes() {
            [b'r', number] => (HouseKind::Row, number),
            [b'c', number] => (HouseKind::Column, number),
            [b'b', number] => (HouseKind::Box, number),
            _ => return Err(error),
        };
        index_of(number).map(|offset| Self::new(kind, offset)).ok_or(error)
    }
}

written_as_text!(House);

bit_set! {
    /// A set of houses, written as `r1 c2`.
    HouseSet(u32) of 27 House
}

impl HouseSet {
    pub const ROWS: Self = HouseKind::Row.houses();
    pub const COLUMNS: Self = HouseKind::Column.houses();
    pub const BOXES: Self = HouseKind::Box.houses();
    pub const LINES: Self = Self(Self::ROWS.0 | Self::COLUMNS.0);

    /// As forums write houses: `r15c2b34`.
    pub fn shorthand(self) -> String {
        let mut text = String::new();
        let mut kind = None;
        for house in self {
            let continues = kind.replace(house.kind()) == Some(house.kind());
            text += &house.to_string()[usize::from(continues)..];
        }
        text
    }
}

written_as_list!(HouseSet);
