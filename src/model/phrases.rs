//! Sentences that more than one feature says.

use ninefold_grid::{Candidate, Cell};
use ninefold_step::{Words, say};

pub fn no_such_candidate(Candidate { cell, digit }: Candidate) -> Words {
    say!("There is no candidate {digit} in {cell}.", digit, cell)
}

pub fn how_cells_are_named() -> Words {
    say!(
        "Cells are named by row and column, so {cell} is in the second row and the seventh column.",
        cell = Cell::at(1, 6)
    )
}
