//! Solutions are counted before any step is sought, because uniqueness techniques need exactly one.

use ninefold_grid::Position;
use ninefold_step::{Diagnosis, Verdict};

use crate::{
    diagnosis::{ambiguous, wrong_clue},
    search::{Solutions, count_grid, verdict},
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
    let givens = || position.digits().only(position.givens());
    let of_givens = if is_played { count_grid(&givens(), 2) } else { Solutions::default() };
    let intended = of_givens.only();
    let diagnosis = match (&verdict, intended) {
        (Verdict::Unique(_), _) => None,
        (Verdict::None, Some(solution)) => {
            let (placed, removed) = position.to_setup().mistakes(&solution);
            Some(Diagnosis::Mistakes { placed, removed })
        }
        // What a player deduced from a wrong clue would hide its correction.
        (Verdict::None, None) if of_givens.count == 0 => Some(wrong_clue(&givens().into())),
        (Verdict::None, None) => Some(wrong_clue(&position.to_setup())),
        (&Verdict::Multiple { count, examples }, _) => Some(ambiguous(position, count, examples)),
    };
    let position = position.clone();
    let position = if is_played && intended.is_none() { position.pinned() } else { position };
    Assessment { position, verdict, diagnosis }
}
