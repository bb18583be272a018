//! How cells are named in explanations.

use ninefold_grid::{House, HouseKind};
use ninefold_step::{Span, Words};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Notation {
    R1c1,
    A1,
    Words,
}

impl Notation {
    pub const ALL: [Self; 3] = [Self::R1c1, Self::A1, Self::Words];

    pub fn name(self) -> &'static str {
        match self {
            Self::R1c1 => "r1c1",
            Self::A1 => "A1",
            Self::Words => "In words",
        }
    }

    pub fn row_label(self, row: House) -> char {
        let first = if self == Self::A1 { b'A' } else { b'1' };
        char::from(first + row.offset() as u8)
    }

    pub fn write(self, words: &Words) -> String {
        words.0.iter().map(|span| self.write_span(span)).collect()
    }

    pub fn write_span(self, span: &Span) -> String {
        match (self, span) {
            (Self::A1, Span::Cell(cell)) => {
                format!("{}{}", self.row_label(cell.row()), cell.column().number())
            }
            (Self::Words, Span::Cell(cell)) => {
                format!("{} {}", cell.row().name(), cell.column().name())
            }
            (Self::A1, &Span::House(row)) if row.kind() == HouseKind::Row => {
                format!("row {}", self.row_label(row))
            }
            (Self::A1, &Span::OpeningHouse(row)) if row.kind() == HouseKind::Row => {
                format!("Row {}", self.row_label(row))
            }
            (_, Span::Stressed(words)) => self.write(words),
            _ => span.to_string(),
        }
    }
}

#[cfg(test)]
mod tests {
    use ninefold_grid::Cell;
    use ninefold_step::say;

    use super::*;

    #[test]
    fn cells_are_named_as_the_user_likes() {
        let cell = Cell::at(1, 6);
        let words = say!("{row} has *{cell} in {row}*", cell, row = cell.row()).capitalised();
        assert_eq!(
            Notation::ALL.map(|notation| notation.write(&words)),
            [
                "Row 2 has r2c7 in row 2",
                "Row B has B7 in row B",
                "Row 2 has row 2 column 7 in row 2"
            ]
        );
    }
}
