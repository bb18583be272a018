//! Choosing among equally easy steps.

use ninefold_grid::{Cell, DigitSet, Position};

use crate::finding::Finding;

/// It outweighs any size, distance or count of candidates.
const DECISIVE: usize = 1_000_000;

#[derive(Clone, Copy)]
pub(super) enum Preference {
    /// The step that leads to the most placements; failing that, a small one that removes much.
    Progress,
    /// Any that leads to a placement, and then a small one that is near where the player works.
    Near(Cell),
    /// One that makes this cell a single, and then as for `Progress`.
    Settling(Cell),
}

impl Preference {
    /// Lowest for the step to take. `after` includes the singles that follow from it.
    pub fn rank(self, finding: &Finding, before: &Position, after: &Position) -> usize {
        let places_nothing = after.open() == before.open();
        let size = finding.pattern.size();
        let progress = after.all_candidates().len() + if places_nothing { 1000 + size } else { 0 };
        match self {
            Self::Progress => progress,
            Self::Near(_) => {
                usize::from(places_nothing) * DECISIVE + size * 100 + self.distance(finding, before)
            }
            Self::Settling(cell) if settles(finding, cell, before) => size,
            Self::Settling(_) => DECISIVE + progress,
        }
    }

    /// In rows and columns, from where the player works to the nearest cell that changes.
    pub fn distance(self, finding: &Finding, position: &Position) -> usize {
        let Self::Near(near) = self else { return 0 };
        let effects = finding.effects(position);
        let apart = |cell: Cell| {
            let rows = cell.row().offset().abs_diff(near.row().offset());
            rows + cell.column().offset().abs_diff(near.column().offset())
        };
        (effects.placements | effects.eliminations).cells().iter().map(apart).min().unwrap_or(0)
    }
}

fn settles(finding: &Finding, cell: Cell, before: &Position) -> bool {
    let effects = finding.effects(before);
    let left = *before.all_candidates() - effects.eliminations;
    effects.placements.cells().contains(cell)
        || before.live(cell, DigitSet::ALL).iter().any(|candidate| left.has_single(candidate))
}
