//! Joining neighbouring moves that make much the same argument.

use std::rc::Rc;

use ninefold_grid::Position;
use ninefold_step::{Effects, catalogue::Technique};

use super::{bulk::Bulk, moves::Move};
use crate::{
    finding::{Finding, Pattern},
    techniques::{
        chains::chain::Chain,
        forcing::{LONGEST, contradiction::Contradictions},
    },
};

type Joined = (&'static Technique, Rc<dyn Pattern>);

/// Makes one move of each run in which every move shares an argument with those before it,
/// as long as the joined move `fits`.
pub(super) fn merge(
    start: &Position,
    moves: Vec<Move>,
    bulk: Bulk,
    fits: &dyn Fn(&Move) -> bool,
) -> Vec<Move> {
    // Each move, with the position before it.
    let mut merged: Vec<(Position, Move)> = Vec::new();
    let mut position = bulk.filled(start);
    for next in moves {
        let after = bulk.after(&position, &next.finding);
        let mut last = (std::mem::replace(&mut position, after), next);
        while let Some((before, earlier)) = merged.last()
            && let Some(both) = joined(before, &earlier.finding, &last.1).filter(fits)
        {
            last = (before.clone(), both);
            merged.pop();
        }
        merged.push(last);
    }
    merged.into_iter().map(|(_, taken)| taken).collect()
}

fn joined(before: &Position, first: &Finding, second: &Move) -> Option<Move> {
    let findings = [first, &second.finding];
    let (technique, pattern) = nets(findings).or_else(|| chains(findings))?;
    let scope = Effects::eliminating(first.scope.eliminations | second.finding.scope.eliminations);
    let finding = Finding { technique, scope, pattern };
    // The second is taken sooner, so it cannot wait for the singles that the first uncovers. Only a
    // net can rest on the first's own eliminations.
    let mut left = *before.all_candidates();
    if first.pattern_as::<Contradictions>().is_some() {
        left -= first.scope.eliminations;
    }
    if second.needs_gone.intersects(&left) {
        return None;
    }
    Move::checked(finding, before).ok()
}

/// Two nets, of which the smaller has two thirds of its placements in common with the larger.
fn nets([first, second]: [&Finding; 2]) -> Option<Joined> {
    let nets = [first.pattern_as::<Contradictions>()?, second.pattern_as()?];
    let [one, other] = nets.map(Contradictions::placements);
    let is_too_long = first.pattern.size() + second.pattern.size() > LONGEST;
    if is_too_long || 3 * (one & other).len() < 2 * one.len().min(other.len()) {
        return None;
    }
    let technique = [first.technique, second.technique].into_iter().max_by_key(|it| it.cost)?;
    Some((
        technique,
        Rc::new(Contradictions(nets.iter().flat_map(|nets| nets.0.clone()).collect())),
    ))
}

/// Two chains, of which one is a stretch of the other.
fn chains([first, second]: [&Finding; 2]) -> Option<Joined> {
    [[first, second], [second, first]].into_iter().find_map(|[whole, part]| {
        let chain = whole.pattern_as::<Chain>()?.including(part.pattern_as()?)?;
        let only_eliminates = (whole.scope.placements | part.scope.placements).is_empty();
        only_eliminates.then(|| (whole.technique, Rc::new(chain) as Rc<dyn Pattern>))
    })
}
