//! Solutions are counted before any step is sought, because uniqueness techniques need exactly one.

use ninefold_grid::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, Position, Setup};
use ninefold_step::{Diagnosis, Suspect, Verdict};

use crate::{
    search::{count, verdict},
    sort::ascending,
};

/// A position with its verdict. The methods that find steps are on this type.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Assessment {
    /// [Pinned](Position::pinned), if the givens alone do not decide the solution.
    pub position: Position,
    pub verdict: Verdict,
    /// Present unless there is exactly one solution.
    pub diagnosis: Option<Diagnosis>,
}

pub fn assess(position: &Position) -> Assessment {
    let verdict = verdict(position);
    let is_played = position.is_played();
    let givens = || Position::try_from(position.digits().only(position.givens())).ok();
    let intended = is_played.then(|| only_solution(&givens()?)).flatten();
    let diagnosis = match (&verdict, intended) {
        (Verdict::Unique(_), _) => None,
        (Verdict::None, Some(solution)) => {
            let (placed, removed) = position.to_setup().mistakes(&solution);
            Some(Diagnosis::Mistakes { placed, removed })
        }
        (Verdict::None, None) => Some(Diagnosis::WrongClue(suspects(&position.to_setup()))),
        (&Verdict::Multiple { count, examples }, _) => {
            Some(missing_clue(position, count, examples))
        }
    };
    let position = position.clone();
    let position = if is_played && intended.is_none() { position.pinned() } else { position };
    Assessment { position, verdict, diagnosis }
}

fn only_solution(position: &Position) -> Option<Grid> {
    let found = count(position, 2);
    found.examples[0].filter(|_| found.count == 1)
}

fn suspects(setup: &Setup) -> Vec<Suspect> {
    let unpaired = without_partner(setup.givens().filled());
    let suspects: Vec<(Suspect, u32)> =
        setup.digits().entries().filter_map(|clue| suspect(setup, clue)).collect();
    // Likeliest first: a clue that breaks the symmetry, then one that has a correction, then one
    // whose removal leaves few solutions, as removing the wrong clue does.
    let rank = |&(suspect, solutions): &(Suspect, u32)| {
        let is_paired = !unpaired.contains(suspect.clue.cell);
        let has_no_fix = suspect.corrections.is_empty();
        let doubts = 2 * u32::from(is_paired) + u32::from(has_no_fix);
        (doubts * Verdict::MOST_COUNTED + solutions) as usize
    };
    ascending(suspects.iter().map(rank).collect())
        .into_iter()
        .map(|index| suspects[index].0)
        .collect()
}

/// The clue as a suspect, and how many solutions there are without it.
fn suspect(setup: &Setup, clue: Candidate) -> Option<(Suspect, u32)> {
    let mut without = *setup;
    without.set_given(clue.cell, None);
    let without = Position::new(&without).ok()?;
    let solutions = count(&without, Verdict::MOST_COUNTED).count;
    (solutions > 0).then(|| {
        let corrections = deciding_digits(&without, clue.cell);
        (Suspect { clue, corrections, is_spare: solutions == 1 }, solutions)
    })
}

/// The digits that leave exactly one solution when placed in the cell.
fn deciding_digits(position: &Position, cell: Cell) -> DigitSet {
    position.candidates(cell).filter(|digit: Digit| {
        let mut decided = position.clone();
        decided.place(Candidate::new(cell, digit));
        only_solution(&decided).is_some()
    })
}

fn missing_clue(position: &Position, count: u32, [first, second]: [Grid; 2]) -> Diagnosis {
    let is_countable = count < Verdict::MOST_COUNTED;
    let decisive =
        position.open().filter(|cell| is_countable && !deciding_digits(position, cell).is_empty());
    let unpaired = without_partner(position.givens()).iter().map(Cell::opposite).collect();
    Diagnosis::MissingClue {
        differences: first.differences(&second),
        decisive,
        unpaired: decisive & unpaired,
    }
}

/// The clues whose opposite cell is empty, if the rest are symmetric, as most printed puzzles are.
fn without_partner(clues: CellSet) -> CellSet {
    let odd = clues.filter(|cell| !clues.contains(cell.opposite()));
    if odd.len() <= 2 && clues.len() >= 16 { odd } else { CellSet::EMPTY }
}
