//! A candidate that both colours rule out is false, and so is a colour that breaks a rule.

mod cluster;

use cluster::Cluster;

use super::prelude::*;

/// Colours are numbered through the clusters: 0 and 1 in the first, 2 and 3 in the second.
pub(crate) struct Colouring {
    pub clusters: Vec<Cluster>,
    pub argument: Argument,
}

#[derive(Clone, Copy)]
pub(crate) enum Argument {
    /// Both colours rule out the targets.
    Trap,
    /// The colour holds two candidates that exclude each other.
    Wrap(usize),
    /// The colour leaves a cell with no digit.
    Empties(usize, Cell),
    /// Two colours exclude each other, so one of their opposites is true.
    Wing(usize, usize),
    /// The colour excludes both colours of the second cluster.
    SeesBoth(usize),
}

fn colouring(clusters: &[&Cluster], argument: Argument) -> Colouring {
    Colouring { clusters: clusters.iter().copied().cloned().collect(), argument }
}

fn single_digit_clusters(
    cache: &PositionCache,
    digits: DigitSet,
) -> impl Iterator<Item = Vec<Cluster>> {
    let promising = digits.filter(|digit| !cache.unplaceable(digit).is_empty());
    promising.iter().map(|digit| Cluster::all(cache, digit.into()))
}

pub(crate) fn simple(cache: &PositionCache, sink: &mut Sink) -> Flow {
    let clusters = single_digit_clusters(cache, sink.past.changes.digits)
        .flatten()
        .filter(|cluster| cluster.links.len() > 1);
    sink.smallest_first(clusters.flat_map(|cluster| within(cache, &cluster)).collect())
}

pub(crate) fn medusa(cache: &PositionCache, sink: &mut Sink) -> Flow {
    let mut clusters = Cluster::all(cache, DigitSet::ALL);
    clusters.retain(|cluster| cluster.links.len() > 1 && cluster.members().digits().len() > 1);
    sink.smallest_first(clusters.iter().flat_map(|cluster| within(cache, cluster)).collect())
}

fn within(position: &Position, cluster: &Cluster) -> Vec<(CandidateSet, Colouring)> {
    let Cluster { colours, rivals, .. } = cluster;
    let mut found = Vec::new();
    for colour in 0..2 {
        let spared = (*position.all_candidates() - rivals[colour]).cells();
        let emptied = (position.open() - spared - cluster.members().cells()).first();
        if colours[colour].intersects(&rivals[colour]) {
            found.push((colours[colour], colouring(&[cluster], Argument::Wrap(colour))));
        } else if let Some(cell) = emptied {
            found.push((colours[colour], colouring(&[cluster], Argument::Empties(colour, cell))));
        }
    }
    let trapped = (rivals[0] & rivals[1]) - cluster.members();
    if trapped.intersects(position.all_candidates()) {
        found.push((trapped, colouring(&[cluster], Argument::Trap)));
    }
    found
}

pub(crate) fn multi(cache: &PositionCache, sink: &mut Sink) -> Flow {
    let mut found = Vec::new();
    for clusters in single_digit_clusters(cache, sink.past.changes.digits) {
        for (first, second) in clusters.iter().flat_map(|a| clusters.iter().map(move |b| (a, b))) {
            for own in (0..2).filter(|_| !std::ptr::eq(first, second)) {
                let seen = second.colours.map(|colour| colour.intersects(&first.rivals[own]));
                let (targets, argument) = match seen {
                    [false, false] => continue,
                    [true, true] => (first.colours[own], Argument::SeesBoth(own)),
                    [_, is_second] => {
                        let other = usize::from(is_second);
                        let targets = first.rivals[1 - own] & second.rivals[1 - other];
                        (
                            targets - first.members() - second.members(),
                            Argument::Wing(own, 2 + other),
                        )
                    }
                };
                if sink.wants(&targets) {
                    found.push((targets, colouring(&[first, second], argument)));
                }
            }
        }
    }
    sink.smallest_first(found)
}

impl Colouring {
    pub fn colour(&self, index: usize) -> CandidateSet {
        self.clusters[index / 2].colours[index % 2]
    }

    pub fn links(&self) -> impl Iterator<Item = &(Candidate, Candidate, Region)> {
        self.clusters.iter().flat_map(|cluster| &cluster.links)
    }
}

impl Pattern for Colouring {
    fn prove(&self, prover: &mut Prover, effects: &Effects) {
        let mut regions: Vec<Region> = self.links().map(|&(.., region)| region).collect();
        if let Argument::Empties(_, cell) = self.argument {
            regions.push(Region::Cell(cell));
        }
        prover.each_from_regions(effects, &regions);
    }

    fn size(&self) -> usize {
        self.links().count()
    }
}
