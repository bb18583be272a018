//! The instances of some techniques, as a person would point them out.

use ninefold_grid::{CellSet, Grid, Position};
use ninefold_step::{Claimed, Step, catalogue::Family};

use crate::{
    Techniques,
    cache::PositionCache,
    finders::{find, find_with_repeats},
    finding::Finding,
    sink::Flow,
};

/// Of chains there is no end.
const MOST_OF_A_TECHNIQUE: usize = 200;

pub(super) struct Instance {
    pub finding: Finding,
    /// The checker has accepted it.
    pub step: Step,
    pub cells: CellSet,
}

impl Instance {
    fn new(finding: Finding, position: &Position) -> Option<Self> {
        let step = finding.to_step(position).ok()?.step;
        Some(Self { cells: step.explanation.cells(), finding, step })
    }

    /// People differ on whether the target is part of a pattern.
    pub fn is_marked(&self, claimed: &Claimed) -> bool {
        let target = claimed.candidate.cell;
        self.cells.without(target) == claimed.pattern.without(target)
    }
}

/// The easiest and simplest that does what is claimed.
pub(super) fn making(
    claimed: &Claimed,
    techniques: &Techniques,
    position: &Position,
    solution: &Grid,
) -> Option<Instance> {
    let cache = PositionCache::new(position, Some(solution));
    let mut found = None;
    let _ = techniques.iter().try_for_each(|technique| {
        find(technique, &cache, &mut |finding| {
            if makes(&finding, claimed, position) {
                found = Instance::new(finding, position);
            }
            if found.is_some() { Flow::Break(()) } else { Flow::Continue(()) }
        })
    });
    found
}

/// Even those that do nothing that a simpler one does not.
pub(super) fn every(
    techniques: &Techniques,
    position: &Position,
    solution: &Grid,
) -> Vec<Instance> {
    let cache = PositionCache::new(position, Some(solution));
    let mut found = Vec::new();
    for technique in techniques.iter() {
        let mut left = MOST_OF_A_TECHNIQUE;
        let _ = find_with_repeats(technique, &cache, &mut |finding| {
            found.extend(Instance::new(finding, position));
            left -= 1;
            if left == 0 { Flow::Break(()) } else { Flow::Continue(()) }
        });
    }
    found
}

/// To leave a cell one candidate is to place it, as BUG+1 does. And a pattern that places a digit
/// removes the cell's others.
pub(super) fn makes(finding: &Finding, claimed: &Claimed, position: &Position) -> bool {
    let Claimed { candidate, is_placed, .. } = *claimed;
    let effects = finding.effects(position);
    let placed = effects.placements.digits_in(candidate.cell);
    let removed = effects.eliminations.digits_in(candidate.cell);
    if is_placed {
        let left = position.candidates(candidate.cell) - removed;
        return placed.contains(candidate.digit)
            || (!removed.is_empty() && left == candidate.digit.into());
    }
    let is_displaced = !placed.is_empty() && !placed.contains(candidate.digit);
    removed.contains(candidate.digit)
        || (is_displaced && finding.technique.family != Family::Singles)
}
