//! Cuts the events of a trace down to the net that one conclusion needs.

use ninefold_grid::{Candidate, CandidateSet, Region};
use ninefold_proof::Literal;

use super::{EmptyRegion, Event, GUARDIANS, Trace};
use crate::propagation::{End, Line, Net, Source, board::*};

impl Trace<'_> {
    /// How the candidate leads to a contradiction, if it does.
    pub fn refute(&mut self, board: &Board, candidate: Candidate) -> Option<Net> {
        let start = self.event_count();
        let emptied = self.assume(&mut board.clone(), Literal::Is(candidate));
        let net = emptied.map(|emptied| self.contradiction(start, emptied));
        self.rewind(start);
        net
    }

    /// Refutes each suspect that leads to a contradiction. A suspect is skipped if an earlier one
    /// placed it and met no contradiction, since it cannot meet one either.
    pub fn refute_each(
        &mut self,
        board: &Board,
        suspects: impl Iterator<Item = Candidate>,
    ) -> Vec<Net> {
        let start = self.event_count();
        let mut is_consistent = [false; 729];
        let mut nets = Vec::new();
        for suspect in suspects {
            if is_consistent[suspect.index()] {
                continue;
            }
            if let Some(emptied) = self.assume(&mut board.clone(), Literal::Is(suspect)) {
                nets.push(self.contradiction(start, emptied));
            } else {
                for event in &self.events[start..] {
                    if let Event::Placed(candidate, _) = *event {
                        is_consistent[usize::from(candidate)] = true;
                    }
                }
            }
            self.rewind(start);
        }
        nets
    }

    /// How an assumption on the first board rules out the targets. The caller must know that it
    /// does.
    pub fn rule_out(&mut self, literal: Literal, targets: CandidateSet) -> Net {
        self.assume(&mut self.first.clone(), literal);
        let candidates = targets.iter().map(|target| target.index() as CandidateIndex).collect();
        let net = self.slice(0, candidates, End::RulesOut(targets.into()));
        self.rewind(0);
        net
    }

    /// The part of the events from `start` on that the contradiction needs.
    pub fn contradiction(&self, start: usize, EmptyRegion(region): EmptyRegion) -> Net {
        self.slice(start, self.first_options(region).collect(), End::Empty(source(region)))
    }

    fn first_options(&self, region: RegionIndex) -> impl Iterator<Item = CandidateIndex> {
        let (mask, guardians) = match self.first.masks.get(usize::from(region)) {
            Some(&mask) => (mask, &[][..]),
            None => (0, &self.guardians[..]),
        };
        members(region % GUARDIANS, mask).chain(guardians.iter().copied())
    }

    /// Walks back from the `wanted` eliminations, and keeps the events that they depend on.
    fn slice(&self, start: usize, mut wanted: Vec<CandidateIndex>, end: End) -> Net {
        let mut lines = Vec::new();
        let mut assume = None;
        for index in (start..self.event_count()).rev() {
            let is_caused_here = |candidate: &CandidateIndex| {
                usize::from(self.causes[usize::from(*candidate)]) == index
            };
            if let Event::Assumed(literal) = self.events[index] {
                assume = Some(literal);
                wanted.retain(|candidate| !is_caused_here(candidate));
            }
            if !wanted.iter().any(is_caused_here) {
                continue;
            }
            let caused: Vec<CandidateIndex> =
                wanted.extract_if(.., |candidate| is_caused_here(candidate)).collect();
            let mut want = |candidate| {
                if !wanted.contains(&candidate) {
                    wanted.push(candidate);
                }
            };
            lines.push(match self.events[index] {
                Event::Placed(candidate, region) => {
                    self.first_options(region).filter(|&other| other != candidate).for_each(want);
                    Line::Placed(candidate_at(candidate), source(region))
                }
                Event::Locked { confined_in, cleared } => {
                    let is_outside = |&candidate: &CandidateIndex| {
                        !MEMBERS[usize::from(cleared)].contains(&candidate)
                    };
                    self.first_options(confined_in).filter(is_outside).for_each(want);
                    locked(confined_in, cleared, caused)
                }
                Event::Refuted(ref inner) => {
                    for given in &inner.given_false {
                        want(given.index() as CandidateIndex);
                    }
                    Line::Refuted(inner.clone())
                }
                Event::Assumed(_) => continue,
            });
        }
        lines.reverse();
        let given_false = wanted.into_iter().map(candidate_at).collect();
        Net { assume: assume.expect("a slice starts at an assumption"), given_false, lines, end }
    }
}

fn source(region: RegionIndex) -> Source {
    if region == GUARDIANS { Source::Guardians } else { Source::Region(region_at(region)) }
}

fn locked(confined_in: RegionIndex, cleared: RegionIndex, eliminated: Vec<CandidateIndex>) -> Line {
    let (Region::Digit(digit, confined_in), Region::Digit(_, cleared)) =
        (region_at(confined_in), region_at(cleared))
    else {
        unreachable!("only houses intersect")
    };
    let eliminated = eliminated.into_iter().map(candidate_at).collect();
    Line::Locked { digit, confined_in, cleared, eliminated }
}
