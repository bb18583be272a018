//! Dropping the moves that the rest of a path does not need.

use ninefold_grid::Position;

use super::{bulk::Bulk, moves::Move};
use crate::sort::ascending;

/// Drops each move that the goal can be reached without, hardest first.
///
/// Skipping a move only leaves more candidates. So a later pattern still holds exactly when the
/// candidates in its `needs_gone` are gone.
pub(super) fn shorten(
    start: &Position,
    goal: &dyn Fn(&Position) -> bool,
    moves: &[Move],
    bulk: Bulk,
) -> Vec<Move> {
    let start = bulk.filled(start);
    let replay = |position: &Position, indices: &mut dyn Iterator<Item = usize>| {
        let mut taken: Vec<(usize, Position)> = Vec::new();
        for index in indices {
            let position = taken.last().map_or(position, |(_, after)| after);
            if moves[index].applies_to(position) {
                taken.push((index, bulk.after(position, &moves[index].finding)));
            }
        }
        taken
    };

    let mut kept = replay(&start, &mut (0..moves.len()));
    let efforts = moves.iter().map(|taken| taken.finding.effort());
    for dropped in ascending(efforts.collect()).into_iter().rev() {
        let Some(at) = kept.iter().position(|&(index, _)| index == dropped) else { continue };
        let before = at.checked_sub(1).map_or(&start, |previous| &kept[previous].1);
        let rest = replay(before, &mut kept[at + 1..].iter().map(|&(index, _)| index));
        if goal(rest.last().map_or(before, |(_, after)| after)) {
            kept.splice(at.., rest);
        }
    }
    kept.into_iter().map(|(index, _)| moves[index].clone()).collect()
}
