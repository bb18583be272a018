//! ALS-XZ: a chain of two almost locked sets.

use super::chain::Chain;
use crate::{structures::almost_locked::AlmostLocked, techniques::prelude::*};

/// Sets are compared 128 at a time, with a bit for each.
type Batch = u128;
const BATCH: usize = Batch::BITS as usize;

/// Two sets that cannot both hold x, so that one holds z. If a second digit links them as x does,
/// they form a loop.
pub(crate) fn find(cache: &PositionCache, sink: &mut Sink) -> Flow {
    let sets = cache.almost_locked_sets();
    let mut takings = vec![[0; 729]; sets.len().div_ceil(BATCH)];
    let mut found = Vec::new();
    for (index, second) in sets.iter().enumerate() {
        for (batch, takings) in sets.chunks(BATCH).zip(&takings[..=index / BATCH]) {
            let mut partners = partners(cache, second, takings);
            while let Some(first) = batch.get(partners.trailing_zeros() as usize) {
                partners &= partners - 1;
                join(cache, sink, [first, second], &mut found);
            }
        }
        for digit in second.digits {
            for cell in second.seers(digit) & cache.places(digit) {
                takings[index / BATCH][Candidate::new(cell, digit).index()] |= 1 << (index % BATCH);
            }
        }
    }
    sink.smallest_first(found)
}

/// The sets that one digit links to this one, and that share a second link or a target with it.
/// `takings` has, for each candidate, the sets that it would take its digit from.
fn partners(position: &Position, set: &AlmostLocked, takings: &[Batch; 729]) -> Batch {
    let (mut linked, mut once, mut twice) = (0, 0, 0);
    for digit in set.digits {
        let taken_by = |cell| takings[Candidate::new(cell, digit).index()];
        let places = position.places(digit);
        let tied = (set.cells & places).iter().map(taken_by).fold(Batch::MAX, |all, it| all & it);
        let met = (set.seers(digit) & places).iter().map(taken_by).fold(tied, |any, it| any | it);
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
    if first.houses.intersects(second.houses) {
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
