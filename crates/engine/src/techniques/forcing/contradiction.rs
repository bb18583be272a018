//! A candidate is false if assuming it breaks a rule.

use super::proof::lemma;
use crate::{
    propagation::{Net, Rules, Trace},
    structures::deadly_pattern::DeadlyPattern,
    techniques::prelude::*,
};

#[derive(Clone)]
pub(crate) struct Contradiction {
    pub net: Net,
    pub tridagon: Option<Box<DeadlyPattern>>,
}

/// A finder reports one at a time. Several that share an argument are joined afterwards, and each
/// may rest on those before it.
pub(crate) struct Contradictions(pub Vec<Contradiction>);

pub(crate) fn chains(cache: &PositionCache, sink: &mut Sink) -> Flow {
    find(cache, sink, Rules::Links, None, cache.outcomes(Rules::Links).refuted)
}

pub(crate) fn bingo(cache: &PositionCache, sink: &mut Sink) -> Flow {
    find(cache, sink, Rules::NakedSingles, None, CandidateSet::ALL)
}

pub(crate) fn net(cache: &PositionCache, sink: &mut Sink) -> Flow {
    find(cache, sink, Rules::SinglesAndIntersections, cache.tridagons().first(), CandidateSet::ALL)
}

fn find(
    cache: &PositionCache,
    sink: &mut Sink,
    rules: Rules,
    tridagon: Option<&DeadlyPattern>,
    suspects: CandidateSet,
) -> Flow {
    let board = cache.board();
    let mut trace = Trace::new(board, rules);
    trace.set_guardians(tridagon.map(|tridagon| tridagon.guardians).unwrap_or_default());
    // A true candidate leads to no contradiction.
    let truths = cache.solution.map(Grid::entry_set).unwrap_or_default();
    let nets = trace.refute_each(board, ((suspects & *sink.wanted()) - truths).iter()).into_iter();
    sink.smallest_first(nets.map(|net| Contradictions::found(net, tridagon)).collect())
}

impl Contradictions {
    pub fn found(net: Net, tridagon: Option<&DeadlyPattern>) -> (CandidateSet, Self) {
        let tridagon = tridagon.filter(|_| net.uses_guardians()).copied().map(Box::new);
        (net.assume.candidate().into(), Self(vec![Contradiction { net, tridagon }]))
    }

    /// At every depth, assumed ones included.
    pub fn placements(&self) -> CandidateSet {
        self.0.iter().map(|case| case.net.all_placements()).collect()
    }
}

impl Pattern for Contradictions {
    fn prove(&self, prover: &mut Prover, _: &Effects) {
        for Contradiction { net, tridagon } in &self.0 {
            let guardians = tridagon.as_ref().map(|tridagon| tridagon.truth(prover));
            let lemma = lemma(prover, net, guardians);
            prover.take_as_false(net.assume.candidate(), lemma);
        }
    }

    fn size(&self) -> usize {
        self.0.iter().map(|case| case.net.size()).sum()
    }
}
