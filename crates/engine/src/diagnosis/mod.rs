//! Finding the copying mistake behind a puzzle with no solution, or several.

mod corrections;
mod likelihood;
mod symmetry;

use ninefold_grid::{Candidate, Cell, CellSet, Grid, Position, Setup};
use ninefold_step::{Correction, Diagnosis, Verdict};

use crate::{search::count, sort::ascending};

/// Solutions without a suspect are counted this far. Removing the wrong clue leaves few.
const MOST_COUNTED: u32 = 64;

/// For a setup with no solution.
pub(crate) fn wrong_clue(setup: &Setup) -> Diagnosis {
    let without = |clue| Correction { clue, digit: None };
    let counted = |clue| (clue, corrections::solutions_after(setup, without(clue), MOST_COUNTED));
    let counts = setup.digits().entries().map(counted).map(|(clue, found)| (clue, found.count));
    let counts: Vec<(Candidate, u32)> = counts.filter(|&(_, count)| count > 0).collect();
    let cells: CellSet = counts.iter().map(|(clue, _)| clue.cell).collect();
    let unpaired = cells & symmetry::unpaired(setup.givens().filled());

    // A wrong digit is a likelier slip than a stray clue, unless that clue spoils the symmetry.
    let changes = corrections::changes(setup, cells);
    let spare =
        changes.iter().map(|change| change.clue).filter(|&clue| counts.contains(&(clue, 1)));
    let (stray, spare): (Vec<_>, Vec<_>) =
        spare.map(without).partition(|emptying| unpaired.contains(emptying.clue.cell));
    let corrections = [stray, changes, spare].concat();

    let rank = |&(clue, count): &(Candidate, u32)| {
        let corrected = corrections.iter().position(|correction| correction.clue == clue);
        let place = corrected.unwrap_or(corrections.len() + count as usize);
        if unpaired.contains(clue.cell) { place } else { usize::MAX / 2 + place }
    };
    let order = ascending(counts.iter().map(rank).collect());
    let suspects = order.into_iter().map(|index| counts[index].0).collect();
    Diagnosis::WrongClue { suspects, unpaired, corrections }
}

/// For a position with `count` solutions, two of which are given.
pub(crate) fn ambiguous(position: &Position, count: u32, [first, second]: [Grid; 2]) -> Diagnosis {
    let givens = position.givens();
    let unpaired = symmetry::unpaired(givens);
    let tried = if count < Verdict::MOST_COUNTED { CellSet::ALL } else { unpaired };
    let decisive = (tried & position.open()).filter(|cell| is_decisive(position, cell));
    Diagnosis::Ambiguous {
        differences: first.differences(&second),
        decisive,
        unpaired: decisive & unpaired,
        corrections: corrections::changes(&position.digits().only(givens).into(), givens),
    }
}

/// The changes that give one solution to clues that repeat a digit, likeliest first.
pub fn corrections_of_repeat(clues: &Grid) -> Vec<Correction> {
    let in_every_repeat = |cell| clues.repeats().all(|repeat| repeat.cells.contains(&cell));
    corrections::changes(&Setup::from(*clues), clues.clashing().filter(in_every_repeat))
}

/// Whether some digit leaves exactly one solution when placed in the cell.
fn is_decisive(position: &Position, cell: Cell) -> bool {
    position.candidates(cell).iter().any(|digit| {
        let mut decided = position.clone();
        decided.place(Candidate::new(cell, digit));
        count(&decided, 2).count == 1
    })
}
