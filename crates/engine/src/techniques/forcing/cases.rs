//! Cases that cover every possibility, and all rule out the same candidate.

use std::ops::RangeInclusive;

use ninefold_proof::{Inference, Reason};

use super::{LONGEST, proof::trail};
use crate::{
    propagation::{Net, Rules, Trace},
    techniques::prelude::*,
};

#[derive(Clone, Copy)]
pub(crate) enum Split {
    /// True or false.
    Candidate(Candidate),
    Region(Region),
}

pub(crate) struct Cases {
    pub split: Split,
    pub branches: Vec<Net>,
}

pub(crate) fn digit(cache: &PositionCache, sink: &mut Sink) -> Flow {
    let candidates = cache.board().open().filter(|&one| cache.board().is_one_of_two(one));
    find(cache, sink, Rules::Links, candidates.map(Split::Candidate).collect())
}

pub(crate) fn cell(cache: &PositionCache, sink: &mut Sink) -> Flow {
    find(cache, sink, Rules::Links, regions(cache, Region::all().take(81), 2..=3))
}

pub(crate) fn unit(cache: &PositionCache, sink: &mut Sink) -> Flow {
    find(cache, sink, Rules::Links, regions(cache, Region::all().skip(81), 2..=3))
}

pub(crate) fn quad(cache: &PositionCache, sink: &mut Sink) -> Flow {
    find(cache, sink, Rules::Links, regions(cache, Region::all(), 4..=4))
}

/// Sudoku Explainer rates cells and units alike, however many cases they have.
pub(crate) fn any_region(cache: &PositionCache, sink: &mut Sink) -> Flow {
    find(cache, sink, Rules::Links, regions(cache, Region::all(), 2..=9))
}

/// The form of net that Sudoku Explainer calls dynamic.
pub(crate) fn net_of_singles(cache: &PositionCache, sink: &mut Sink) -> Flow {
    find(cache, sink, Rules::Singles, regions(cache, Region::all(), 2..=9))
}

pub(crate) fn net(cache: &PositionCache, sink: &mut Sink) -> Flow {
    find(cache, sink, Rules::SinglesAndIntersections, regions(cache, Region::all(), 2..=4))
}

fn regions(
    position: &Position,
    regions: impl Iterator<Item = Region>,
    sizes: RangeInclusive<usize>,
) -> Vec<Split> {
    let size = |region| match region {
        Region::Cell(cell) => position.candidates(cell).len(),
        Region::Digit(digit, house) => position.places_in(digit, house).len(),
    };
    regions.filter(|&region| sizes.contains(&size(region))).map(Split::Region).collect()
}

fn find(cache: &PositionCache, sink: &mut Sink, rules: Rules, splits: Vec<Split>) -> Flow {
    let mut trace = Trace::new(cache.board(), rules);
    let outcomes = cache.outcomes(rules);
    let mut found = Vec::new();
    for split in splits {
        let cases = split.cases(cache);
        let mut targets = *sink.wanted();
        for &case in &cases {
            targets &= match case {
                Literal::Is(candidate) => *outcomes.ruled_out_by(candidate),
                Literal::IsNot(_) => trace.ruled_out_by(case).0,
            };
            targets.remove(case.candidate());
            if targets.is_empty() {
                break;
            }
        }
        for target in targets.iter() {
            let mut rule_out = |targets| -> Vec<Net> {
                cases.iter().map(|&case| trace.rule_out(case, targets)).collect()
            };
            let mut branches = rule_out(target.into());
            let ends: CandidateSet =
                branches.iter().filter_map(|net| net.cause_of(target)).collect();
            let is_placed = branches.iter().all(|branch| branch.cause_of(target).is_some());
            let mut scope = if is_placed { ends.common_rivals() } else { target.into() };
            // A branch that ends in an intersection may clear the target's neighbours as well.
            let neighbours = targets & CandidateSet::of(target.cell.peers(), target.digit);
            for neighbour in neighbours.iter().filter(|_| !is_placed) {
                let wider = rule_out(scope | neighbour.into());
                if wider.iter().zip(&branches).all(|(a, b)| a.lines.len() == b.lines.len()) {
                    scope.insert(neighbour);
                    branches = wider;
                }
            }
            let length: usize = branches.iter().map(Net::length).sum();
            if length > branches.len() && length <= LONGEST {
                found.push((scope, Cases { split, branches }));
            }
        }
    }
    sink.smallest_first(found)
}

impl Split {
    fn cases(self, position: &Position) -> Vec<Literal> {
        match self {
            Self::Candidate(candidate) => vec![Literal::Is(candidate), Literal::IsNot(candidate)],
            Self::Region(Region::Cell(cell)) => {
                let digits = position.candidates(cell).iter();
                digits.map(|digit| Literal::Is(Candidate::new(cell, digit))).collect()
            }
            Self::Region(Region::Digit(digit, house)) => {
                let cells = position.places_in(digit, house).iter();
                cells.map(|cell| Literal::Is(Candidate::new(cell, digit))).collect()
            }
        }
    }
}

impl Pattern for Cases {
    fn prove(&self, prover: &mut Prover, effects: &Effects) {
        let clash = match self.split {
            Split::Candidate(candidate) => Clash::Both(candidate),
            Split::Region(region) => Clash::Empty(region),
        };
        for target in effects.eliminations.iter() {
            let mut refutations = Vec::new();
            for branch in &self.branches {
                let assume = vec![branch.assume, Literal::Is(target)];
                let trail = trail(prover, branch, None);
                let by = Reason::Lemma(prover.lemma(assume, trail, Clash::Both(target)));
                refutations.push(Inference { then: !branch.assume, by });
            }
            prover.lemma(vec![Literal::Is(target)], refutations, clash.clone());
        }
    }

    fn size(&self) -> usize {
        self.branches.iter().map(Net::size).sum()
    }
}
