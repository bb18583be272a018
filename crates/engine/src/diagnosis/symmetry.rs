//! The symmetry of a pattern of clues, which most printed puzzles have.

use ninefold_grid::{Cell, CellSet};

/// Each takes a row and a column to their image. The first five are their own inverses.
const SYMMETRIES: [fn(usize, usize) -> Cell; 7] = [
    |row, column| Cell::at(8 - row, 8 - column),
    |row, column| Cell::at(row, 8 - column),
    |row, column| Cell::at(8 - row, column),
    |row, column| Cell::at(column, row),
    |row, column| Cell::at(8 - column, 8 - row),
    |row, column| Cell::at(column, 8 - row),
    |row, column| Cell::at(8 - column, row),
];

fn image(cells: CellSet, symmetry: fn(usize, usize) -> Cell) -> CellSet {
    cells.iter().map(|cell| symmetry(cell.row().offset(), cell.column().offset())).collect()
}

/// The board, split into the sets of cells that a setter must fill or empty together to keep the
/// pattern's symmetry. If it has none, each cell is alone.
pub fn orbits(clues: CellSet) -> Vec<CellSet> {
    let kept: Vec<_> =
        SYMMETRIES.into_iter().filter(|&symmetry| image(clues, symmetry) == clues).collect();
    let orbit = |cell: Cell| {
        let alone = CellSet::from(cell);
        let orbit = kept.iter().fold(alone, |orbit, &symmetry| orbit | image(alone, symmetry));
        (orbit.first() == Some(cell)).then_some(orbit)
    };
    Cell::all().filter_map(orbit).collect()
}

/// If the pattern is symmetric but for a clue or two: those clues, and their empty partners.
pub fn unpaired(clues: CellSet) -> CellSet {
    let odd = |&symmetry: &_| {
        let image = image(clues, symmetry);
        (clues | image) - (clues & image)
    };
    let odd = SYMMETRIES[..5].iter().map(odd);
    // A clue lost from one mirror's axis spoils only the other symmetries. Two unpaired clues that
    // keep a symmetry are more likely to be meant.
    let most = if odd.clone().any(CellSet::is_empty) { 2 } else { 4 };
    let slight = odd.filter(|odd| (1..=most).contains(&odd.len()) && clues.len() >= 16);
    slight.min_by_key(|odd| odd.len()).unwrap_or_default()
}
