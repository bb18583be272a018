//! What follows from chains whose links hold.

use std::rc::Rc;

use ninefold_grid::{CandidateSet, Position};
use ninefold_step::Effects;

use super::{
    claim,
    flaw::{Flaw, Inconclusive, Outcome},
    links, naming,
    trail::Trail,
};
use crate::{
    finding::{Finding, Pattern},
    prover::Prover,
    structures::link::Link,
    techniques::chains::chain::Chain,
};

/// Each with what it adds to those before it. Nearly always there is one.
pub(crate) struct Chains(pub Vec<(Chain, Effects)>);

/// `chains` has the readings of each chain. With a claim, the step makes just those changes.
pub(super) fn deduce(
    position: &Position,
    chains: &[Vec<Trail>],
    claim: Option<Effects>,
) -> Result<Outcome, Box<Flaw>> {
    let claim = claim::news(position, claim)?;
    let inconclusive = || Inconclusive::Chain(chains[0][0].clone());
    let found = Chains::proving(position, chains, claim);
    if let Some(claim) = claim {
        // The message says all that does follow, and not just what was claimed.
        let proves = found.effects().with(Chains::proving(position, chains, None).effects());
        claim::require(claim, proves, inconclusive)?;
    }
    let Some((first, _)) = found.0.first() else {
        return Ok(Outcome::Inconclusive(inconclusive()));
    };
    let technique = naming::of_chain(first).technique();
    Ok(Outcome::Finding(Finding { technique, scope: found.effects(), pattern: Rc::new(found) }))
}

impl Chains {
    fn proving(position: &Position, chains: &[Vec<Trail>], claim: Option<Effects>) -> Self {
        let live = *position.all_candidates();
        let mut wanted = claim.unwrap_or(Effects { placements: live, eliminations: live });
        let mut found = Self(Vec::new());
        for (chain, is_whole) in chains.iter().flat_map(|it| parts(it, claim.is_some())) {
            let scope = chain.scope(position).among(live);
            let ruled_out = scope.placements.rivals();
            // A placement's own rivals go without saying, unless the author has said them.
            let stated = if claim.is_some() { ruled_out } else { CandidateSet::EMPTY };
            let eliminations = (scope.eliminations | stated) & wanted.eliminations;
            let is_new =
                scope.placements.intersects(&wanted.placements) || !eliminations.is_empty();
            // Unless it is asked for, a stretch is not worth a telling of its own.
            let may_stand_alone = is_whole || claim.is_some() || found.0.is_empty();
            if is_new && found.add(chain, Effects { eliminations, ..scope }, may_stand_alone) {
                wanted.placements -= scope.placements;
                wanted.eliminations -= eliminations | ruled_out;
            }
        }
        found
    }

    /// A stretch of an earlier chain is told with that one. Returns whether it was added.
    fn add(&mut self, chain: Chain, effects: Effects, may_stand_alone: bool) -> bool {
        for (host, known) in self.0.iter_mut().filter(|_| effects.placements.is_empty()) {
            if let Some(both) = host.including(&chain) {
                *host = both;
                *known = known.with(effects);
                return true;
            }
        }
        self.0.extend(may_stand_alone.then_some((chain, effects)));
        may_stand_alone
    }

    fn effects(&self) -> Effects {
        self.0.iter().fold(Effects::default(), |all, &(_, effects)| all.with(effects))
    }
}

/// The whole of each reading, and then the stretches of the first, longest first. Each comes with
/// whether it is whole. A loop's stretches and a single link seldom add anything, so they are tried
/// only to meet a claim.
fn parts(readings: &[Trail], has_claim: bool) -> Vec<(Chain, bool)> {
    let whole = readings.iter().filter_map(|trail| closed(&trail.links()));
    let mut parts = Vec::from_iter(whole.map(|chain| (chain, true)));
    if let Some((first, _)) = parts.first().filter(|(first, _)| has_claim || !first.is_loop) {
        let count = first.links.len();
        let links = first.links.repeat(if first.is_loop { 2 } else { 1 });
        let lengths = (if has_claim { 1 } else { 2 }..count).rev();
        let stretches = lengths.flat_map(|length| links.windows(length).take(count));
        parts.extend(stretches.filter_map(closed).map(|chain| (chain, false)));
    }
    parts
}

/// A chain whose ends exclude each other is a loop, whether or not its author has noticed.
fn closed(links: &[Link]) -> Option<Chain> {
    let is_loop = links::weak(links.last()?.to, links[0].from).is_ok() && links.len() > 1;
    Some(Chain::new(links.to_vec(), is_loop))
}

impl Pattern for Chains {
    fn prove(&self, prover: &mut Prover, _: &Effects) {
        self.0.iter().for_each(|(chain, effects)| chain.prove(prover, effects));
    }
}
