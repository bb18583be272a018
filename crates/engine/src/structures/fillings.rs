//! The ways to fill a few cells.

use ninefold_grid::{Candidate, CandidateSet, CellSet, Position};

use crate::sort::ascending;

/// Every way to take one of the options for each cell, those closest to the position first.
pub(crate) fn fillings(
    cells: CellSet,
    options: CandidateSet,
    position: &Position,
) -> Vec<CandidateSet> {
    let present = present(position);
    let found = all(cells, options);
    let order = ascending(found.iter().map(|&filling| (filling - present).len()).collect());
    order.into_iter().map(|index| found[index]).collect()
}

/// The candidates, and the digits that are placed.
pub(crate) fn present(position: &Position) -> CandidateSet {
    *position.all_candidates() | position.digits().entry_set()
}

fn all(cells: CellSet, options: CandidateSet) -> Vec<CandidateSet> {
    let Some(cell) = cells.first() else { return vec![CandidateSet::EMPTY] };
    let through = |digit| {
        let chosen = Candidate::new(cell, digit);
        let rests = all(cells.without(cell), options - chosen.rivals());
        rests.into_iter().map(move |rest| rest | chosen.into())
    };
    options.digits_in(cell).iter().flat_map(through).collect()
}
