//! Dropping the moves that the rest of a path does not need.

use ninefold_grid::{CandidateSet, Position};

use crate::{finding::Finding, sort::ascending};

/// A checked step that has no words yet.
#[derive(Clone)]
pub(super) struct Move {
    pub finding: Finding,
    pub needs_gone: CandidateSet,
}

/// Drops each move that the goal can be reached without, hardest first.
///
/// Skipping a move only leaves more candidates. So a later pattern still holds exactly when the
/// candidates in its `needs_gone` are gone.
pub(super) fn shorten(
    start: &Position,
    goal: &dyn Fn(&Position) -> bool,
    moves: &[Move],
    fill_singles: fn(&mut Position),
) -> Vec<Move> {
    let mut start = start.clone();
    fill_singles(&mut start);
    let replay = |position: &Position, indices: &mut dyn Iterator<Item = usize>| {
        let mut taken: Vec<(usize, Position)> = Vec::new();
        for index in indices {
            let Move { finding, needs_gone } = &moves[index];
            let position = taken.last().map_or(position, |(_, after)| after);
            let effects = finding.effects(position);
            if !effects.is_empty() && !needs_gone.intersects(position.all_candidates()) {
                let mut after = position.clone();
                effects.apply(&mut after);
                fill_singles(&mut after);
                taken.push((index, after));
            }
        }
        taken
    };

    let effort = |Move { finding, .. }: &Move| {
        usize::from(finding.technique.cost) * 10_000 + finding.pattern.size()
    };
    let mut kept = replay(&start, &mut (0..moves.len()));
    for dropped in ascending(moves.iter().map(effort).collect()).into_iter().rev() {
        let Some(at) = kept.iter().position(|&(index, _)| index == dropped) else { continue };
        let before = at.checked_sub(1).map_or(&start, |previous| &kept[previous].1);
        let rest = replay(before, &mut kept[at + 1..].iter().map(|&(index, _)| index));
        if goal(rest.last().map_or(before, |(_, after)| after)) {
            kept.splice(at.., rest);
        }
    }
    kept.into_iter().map(|(index, _)| moves[index].clone()).collect()
}
