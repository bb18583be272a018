//! ALS-XZ: a chain of two almost locked sets.

use super::chain::Chain;
use crate::{batch::Batch, structures::almost_locked::AlmostLocked, techniques::prelude::*};

/// Two sets that cannot both hold x, so that one holds z. If a second digit links them as x does,
/// they form a loop.
pub(crate) fn find(cache: &PositionCache, sink: &mut Sink) -> Flow {
    let sets = cache.almost_locked_sets();
    let mut pairs = Vec::new();
    for start in (0..sets.len()).step_by(Batch::SIZE) {
        // For each candidate, the sets of this batch that it would take its digit from.
        let mut takings = vec![Batch::EMPTY; 729];
        for (index, second) in sets[start..].iter().enumerate() {
            let partners = meet(cache, second, Batch::only(index), &mut takings);
            pairs.extend(partners.iter().map(|first| (start + index) * sets.len() + start + first));
        }
    }
    let mut found = Vec::new();
    for pair in ascending(pairs.clone()).into_iter().map(|index| pairs[index]) {
        join(cache, sink, [&sets[pair % sets.len()], &sets[pair / sets.len()]], &mut found);
    }
    sink.smallest_first(found)
}

/// Adds a set to the takings, as `own`. Returns the earlier ones that a digit links to it, and that
/// share a second link or a target with it.
fn meet(position: &Position, set: &AlmostLocked, own: Batch, takings: &mut [Batch]) -> Batch {
    let [mut linked, mut once, mut twice] = [Batch::EMPTY; 3];
    for digit in set.digits {
        let at = |cell| Candidate::new(cell, digit).index();
        let places = position.places(digit);
        if !set.seers(digit).intersects(places) {
            continue;
        }
        let tied = (set.cells & places).iter().fold(Batch::ALL, |all, it| all & takings[at(it)]);
        let mut met = tied;
        for cell in set.seers(digit) & places {
            met |= takings[at(cell)];
            takings[at(cell)] |= own;
        }
        linked |= tied;
        twice |= once & met;
        once |= met;
    }
    linked & twice
}

fn join(
    position: &Position,
    sink: &Sink,
    [first, second]: [&AlmostLocked; 2],
    found: &mut Vec<(CandidateSet, Chain)>,
) {
    let has_changed = (first.cells | second.cells).intersects(sink.past.changes.cells);
    if !has_changed || first.houses.intersects(second.houses) {
        return;
    }
    let common = first.digits & second.digits;
    let tied = common.filter(|x| (second.cells & position.places(x)).is_subset(first.seers(x)));
    let Some(x) = tied.first() else { return };
    let other_tie = tied.without(x).first();
    let removes = |z: Digit| (first.seers(z) & second.seers(z)).intersects(position.places(z));
    for z in other_tie.map_or_else(|| common.without(x).filter(removes), DigitSet::from) {
        let links = vec![first.link(position, z, x), second.link(position, x, z)];
        let chain = Chain::new(links, other_tie.is_some());
        let targets = chain.scope(position).eliminations;
        if sink.wants(&targets) {
            found.push((targets, chain));
        }
    }
}
