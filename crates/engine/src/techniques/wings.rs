//! A few cells with as many digits, arranged so that one of them must be z.

use super::prelude::*;
use crate::structures::almost_locked::AlmostLocked;

/// Whichever digit the pivot takes, it or a pincer is z.
pub(crate) struct Wing {
    pub pivot: Cell,
    pub pincers: [Cell; 2],
    pub z: Digit,
}

/// Four cells in two houses, where only z could appear twice.
pub(crate) struct BentSet {
    pub cells: CellSet,
    pub z: Digit,
}

pub(crate) fn xy(cache: &PositionCache, sink: &mut Sink) -> Flow {
    find(cache, sink, 2)
}

pub(crate) fn xyz(cache: &PositionCache, sink: &mut Sink) -> Flow {
    find(cache, sink, 3)
}

fn find(position: &Position, sink: &mut Sink, pivot_digits: usize) -> Flow {
    let pairs = position.cells_with(2);
    for pivot in position.cells_with(pivot_digits) {
        let mut seen = (pairs & pivot.peers()).iter();
        while let Some(first) = seen.next() {
            for second in seen.clone() {
                let [own, a, b] = [pivot, first, second].map(|cell| position.candidates(cell));
                let cells = CellSet::from([pivot, first, second]);
                if let Some(z) = (a & b).single()
                    && a | b == own.with(z)
                    && cells.common_houses().is_empty()
                {
                    let targets = CandidateSet::of((cells & position.places(z)).common_peers(), z);
                    sink.eliminate(targets, Wing { pivot, pincers: [first, second], z })?;
                }
            }
        }
    }
    DONE
}

pub(crate) fn wxyz(cache: &PositionCache, sink: &mut Sink) -> Flow {
    let pairs = cache.cells_with(2);
    for &outline in &cache.set_outlines()[3] {
        let strangers: CellSet =
            (!outline.digits).iter().map(|digit| cache.places(digit)).collect();
        if pairs.is_subset(strangers | outline.cells()) {
            continue;
        }
        let set = AlmostLocked::new(cache, cache.board(), outline);
        for wing in (pairs & set.reach) - strangers - set.cells.common_peers() {
            let own = cache.candidates(wing);
            let restricted = own.filter(|digit| set.seers(digit).contains(wing));
            if let Some(z) = (own - restricted).single() {
                let targets = CandidateSet::of(set.seers(z) & wing.peers(), z);
                sink.eliminate(targets, BentSet { cells: set.cells.with(wing), z })?;
            }
        }
    }
    DONE
}

impl Pattern for Wing {
    fn prove(&self, prover: &mut Prover, effects: &Effects) {
        let [first, second] = self.pincers;
        prover.each_from_regions(effects, &[first, second, self.pivot].map(Region::Cell));
    }
}

impl Pattern for BentSet {
    fn prove(&self, prover: &mut Prover, effects: &Effects) {
        let position = prover.position;
        let links = position.candidates_in(self.cells).without(self.z).iter().filter_map(|digit| {
            let house = (self.cells & position.places(digit)).common_houses().first()?;
            Some(Region::Digit(digit, house))
        });
        prover.each_by_count(effects, self.cells.iter().map(Region::Cell), links);
    }
}
