use std::fmt;

use ninefold_grid::{Candidate, CandidateSet, DigitSet, Position};
use serde::{Deserialize, Serialize};

use crate::{Words, clauses, or, say};

/// What a step changes. A placement also removes its digit from its peers; those are not listed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Effects {
    pub placements: CandidateSet,
    pub eliminations: CandidateSet,
}

impl Effects {
    pub fn placing(placements: impl Into<CandidateSet>) -> Self {
        Self { placements: placements.into(), ..Self::default() }
    }

    pub fn eliminating(eliminations: impl Into<CandidateSet>) -> Self {
        Self { eliminations: eliminations.into(), ..Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.placements.is_empty() && self.eliminations.is_empty()
    }

    /// The changes to these candidates alone.
    #[must_use]
    pub fn among(self, candidates: CandidateSet) -> Self {
        Self {
            placements: self.placements & candidates,
            eliminations: self.eliminations & candidates,
        }
    }

    /// The changes that each of the two makes.
    #[must_use]
    pub fn shared_with(self, other: Self) -> Self {
        Self {
            placements: self.placements & other.placements,
            eliminations: self.eliminations & other.eliminations,
        }
    }

    /// The changes of both.
    #[must_use]
    pub fn with(self, other: Self) -> Self {
        Self {
            placements: self.placements | other.placements,
            eliminations: self.eliminations | other.eliminations,
        }
    }

    /// Without the other digits of a cell that is filled, which go without saying.
    #[must_use]
    pub fn essential(self) -> Self {
        let filled = CandidateSet::of(self.placements.cells(), DigitSet::ALL);
        Self { eliminations: self.eliminations - filled, ..self }
    }

    /// Such as "r1c1 and r1c2 cannot be 3, and r5c5 cannot be 4 or 6".
    pub fn outcome(&self) -> Words {
        let Self { placements, eliminations } = self.essential();
        let placed = (placements.iter())
            .map(|Candidate { cell, digit }| say!("{cell} *must be {digit}*", cell, digit));
        let struck = (eliminations.blocks()).map(|(cells, digits)| {
            say!("{cells} *cannot be {digits}*", cells, digits = or(digits))
        });
        clauses(placed.chain(struck))
    }

    /// As the forums write a conclusion: `r1c2=3, r4c56<>7`.
    pub fn notation(&self) -> String {
        self.essential().listed("<>")
    }

    fn listed(&self, is_not: &str) -> String {
        let placed = self.placements.blocks().map(|block| ("=", block));
        let struck = self.eliminations.blocks().map(|block| (is_not, block));
        let changes = placed
            .chain(struck)
            .map(|(sign, (cells, digits))| format!("{}{sign}{digits}", cells.shorthand()));
        changes.collect::<Vec<_>>().join(", ")
    }

    /// Skips any placement that the position no longer allows.
    pub fn apply(&self, position: &mut Position) {
        self.eliminations.iter().for_each(|candidate| position.eliminate(candidate));
        for placement in self.placements.iter() {
            if position.has(placement) {
                position.place(placement);
            }
        }
    }
}

/// Such as `r1c2=3, r4c56≠7`.
impl fmt::Display for Effects {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.listed("≠"))
    }
}
