//! Cases that cover every possibility: whatever all of them show is true.

use std::rc::Rc;

use ninefold_grid::{CandidateSet, Position, Region};
use ninefold_proof::Literal;
use ninefold_step::{Effects, Node, catalogue::Key};

use super::{
    chain, claim,
    flaw::{Flaw, Inconclusive, Outcome},
    notation::{Branch, Move, Supposition},
    supposition::Follower,
    trail::Trail,
};
use crate::{
    finding::{Finding, Pattern},
    propagation::{End, Net},
    prover::Prover,
    structures::link::{Link, rivals},
    techniques::forcing::cases::{Cases, Split},
};

/// Cases that are all chains, which may have groups and sets in them.
pub(crate) struct Branches {
    pub split: Split,
    /// One that starts with a strong link supposes that its first node is false.
    pub trails: Vec<Trail>,
}

pub(super) fn deduce(
    position: &Position,
    branches: &[Branch],
    claim: Option<Effects>,
) -> Result<Outcome, Box<Flaw>> {
    let mut trails = Vec::new();
    for branch in branches {
        if let Branch::Chain(written) = branch {
            let readings = chain::read(position, written)?.into_iter().rev();
            let claimed = claim.unwrap_or_default().eliminations;
            trails.extend(readings.max_by_key(|it| (shown_by(it).eliminations & claimed).len()));
        }
    }
    let case = match trails.len() == branches.len() {
        true => of_chains(position, &trails)?,
        false => of_moves(position, branches, &trails)?,
    };
    let proves = case.scope.among(*position.all_candidates());
    let claim = claim::news(position, claim)?;
    if let Some(claim) = claim {
        claim::require(claim, proves, || Inconclusive::Cases(trails.clone()))?;
    }
    let news = Effects { eliminations: proves.eliminations - proves.placements.rivals(), ..proves };
    Ok(match claim.unwrap_or(news) {
        scope if scope.is_empty() => Outcome::Inconclusive(Inconclusive::Cases(trails)),
        scope => Outcome::Finding(Finding { scope, ..case }),
    })
}

fn of_chains(position: &Position, trails: &[Trail]) -> Result<Finding, Box<Flaw>> {
    let starts = trails.iter().map(|trail| (trail.nodes[0], trail.lead().is_some()));
    let split = split(position, &Vec::from_iter(starts))?;
    let scope = trails.iter().map(shown_by).reduce(Effects::shared_with).unwrap_or_default();
    let links = || trails.iter().map(Trail::links);
    let key = match split {
        Split::Candidate(_) => Key::DigitForcingChain,
        Split::Region(Region::Cell(_))
            if links().all(|it| it.len() == 1 && it[0].from.digit != it[0].to.digit)
                && links().flatten().any(|link| link.has_set()) =>
        {
            Key::DeathBlossom
        }
        Split::Region(_) if trails.len() == 4 => Key::QuadForcingChain,
        Split::Region(Region::Cell(_)) => Key::CellForcingChain,
        Split::Region(_) => Key::UnitForcingChain,
    };
    let pattern = Rc::new(Branches { split, trails: trails.to_vec() });
    Ok(Finding { technique: key.technique(), scope, pattern })
}

/// `trails` are the readings of those branches that are chains.
fn of_moves(
    position: &Position,
    branches: &[Branch],
    trails: &[Trail],
) -> Result<Finding, Box<Flaw>> {
    let mut trails = trails.iter();
    let mut nets = Vec::new();
    let mut ruled_out = CandidateSet::ALL;
    for branch in branches {
        let supposition = match branch {
            Branch::Supposition(supposition) => supposition.clone(),
            Branch::Chain(_) => trails.next().and_then(as_moves).ok_or(Flaw::MixedCases)?,
        };
        let mut follower = Follower::new(position);
        let lines = follower.follow(&supposition)?;
        ruled_out &= follower.state.gone;
        let end = End::RulesOut(Box::default());
        nets.push(Net { assume: supposition.assume, given_false: Vec::new(), lines, end });
    }
    let start = |net: &Net| (net.assume.candidate().into(), matches!(net.assume, Literal::Is(_)));
    let split = split(position, &Vec::from_iter(nets.iter().map(start)))?;
    let pattern = Rc::new(Cases { split, branches: nets });
    Ok(Finding {
        technique: Key::VerityNet.technique(),
        scope: Effects::eliminating(ruled_out),
        pattern,
    })
}

fn as_moves(trail: &Trail) -> Option<Supposition> {
    let links = trail.links();
    let first = trail.nodes[0].single()?;
    let assume = if trail.lead().is_some() { Literal::Is(first) } else { Literal::IsNot(first) };
    let placed =
        |link: &Link| Some(Move::Infer(Literal::Is(link.to.single().filter(|_| !link.has_set())?)));
    Some(Supposition { assume, moves: links.iter().map(placed).collect::<Option<_>>()?, end: None })
}

/// What is true and false in the case that a trail follows.
fn shown_by(trail: &Trail) -> Effects {
    let links = trail.links();
    let on = || trail.lead().into_iter().chain(links.iter().map(|link| link.to));
    let off = links.iter().map(|link| link.from.candidates());
    Effects {
        placements: on().filter_map(Node::single).collect(),
        eliminations: on().map(rivals).chain(off).collect(),
    }
}

/// Why one of the starts must hold. Each comes with whether it is supposed to be true.
fn split(position: &Position, starts: &[(Node, bool)]) -> Result<Split, Box<Flaw>> {
    if let [(one, is_true), (other, is_also_true)] = *starts
        && let Some(candidate) = one.single().filter(|_| one == other && is_true != is_also_true)
    {
        return Ok(Split::Candidate(candidate));
    }
    let all: CandidateSet = starts.iter().map(|(node, _)| node.candidates()).collect();
    let holds_all = |region: &Region| {
        starts.iter().all(|&(_, is_true)| is_true) && all.is_subset(&region.candidates())
    };
    let missing = |region| position.options(region) - all;
    match Region::all().filter(holds_all).min_by_key(|&region| missing(region).len()) {
        Some(region) if missing(region).is_empty() => Ok(Split::Region(region)),
        region => {
            let missing = region.map(missing).unwrap_or_default();
            Err(Flaw::Uncovered { starts: all, region, missing }.into())
        }
    }
}

impl Pattern for Branches {
    fn prove(&self, prover: &mut Prover, effects: &Effects) {
        let links = self.trails.iter().flat_map(Trail::links);
        let mut truths: Vec<_> = links.map(|link| link.truth(prover)).collect();
        if let Split::Region(region) = self.split {
            truths.push(prover.region(region));
        }
        prover.each_from(effects, &truths);
    }
}
