//! A candidate is false if assuming it breaks a rule.

use super::{
    proof::lemma,
    refuter::{Refuter, may_tighten_to},
};
use crate::{
    propagation::{Net, Rules, Trace},
    structures::deadly_pattern::DeadlyPattern,
    techniques::prelude::*,
};

/// Where there is a net of so many lines, none is tightened.
const TIGHT_ENOUGH: usize = 12;

#[derive(Clone)]
pub(crate) struct Contradiction {
    pub net: Net,
    pub tridagon: Option<Box<DeadlyPattern>>,
}

/// A finder reports one at a time. Several that share an argument are joined afterwards, and each
/// may rest on those before it.
pub(crate) struct Contradictions(pub Vec<Contradiction>);

pub(crate) fn chains(cache: &PositionCache, sink: &mut Sink) -> Flow {
    find(cache, sink, Rules::Links, cache.outcomes(Rules::Links).refuted)
}

pub(crate) fn bingo(cache: &PositionCache, sink: &mut Sink) -> Flow {
    find(cache, sink, Rules::NakedSingles, CandidateSet::ALL)
}

fn find(cache: &PositionCache, sink: &mut Sink, rules: Rules, among: CandidateSet) -> Flow {
    let suspects = suspects(cache, sink) & among;
    let nets = Trace::new(cache.board(), rules).refute_each(cache.board(), suspects.iter());
    sink.smallest_first(nets.into_iter().map(|net| Contradictions::found(net, None)).collect())
}

pub(crate) fn net(cache: &PositionCache, sink: &mut Sink) -> Flow {
    let tridagon = cache.tridagons().first();
    let mut refuter = Refuter::new(cache.board(), tridagon);
    let nets = refuter.trace.refute_each(cache.board(), suspects(cache, sink).iter());
    let least = nets.iter().map(Net::length).min().unwrap_or(0);
    let found = |net: Net| {
        let may_be_shortest = least > TIGHT_ENOUGH && may_tighten_to(&net, least);
        Contradictions::found(if may_be_shortest { refuter.tighten(net) } else { net }, tridagon)
    };
    sink.smallest_first(nets.into_iter().map(found).collect())
}

/// A true candidate leads to no contradiction, so it need not be tried.
fn suspects(cache: &PositionCache, sink: &Sink) -> CandidateSet {
    *sink.wanted() - cache.solution.map(Grid::entry_set).unwrap_or_default()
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
        self.0.iter().map(|case| case.net.length()).sum()
    }
}
