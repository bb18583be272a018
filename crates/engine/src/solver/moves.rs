//! What a path is made of while it is sought.

use ninefold_grid::{CandidateSet, Position};
use ninefold_proof::Proof;

use crate::finding::{Finding, Unsound};

/// A checked step that has no words yet.
#[derive(Clone)]
pub(super) struct Move {
    pub finding: Finding,
    pub needs_gone: CandidateSet,
    /// As [`Proof::placements`].
    pub placements: usize,
}

impl Move {
    pub fn checked(finding: Finding, position: &Position) -> Result<Self, Unsound> {
        let checked = finding.check(position)?;
        let placements = checked.proof.as_ref().map_or(0, Proof::placements);
        Ok(Self { finding, needs_gone: checked.needs_gone, placements })
    }

    /// Whether it holds and does something in a position other than the one that it was found in.
    pub fn applies_to(&self, position: &Position) -> bool {
        !self.needs_gone.intersects(position.all_candidates())
            && !self.finding.effects(position).is_empty()
    }
}
