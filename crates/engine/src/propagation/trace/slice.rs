//! Cuts the events of a trace down to the net that one conclusion needs.

use ninefold_grid::{Candidate, CandidateSet, Region};
use ninefold_proof::Literal;

use super::{Dead, Event, GUARDIANS, Trace};
use crate::propagation::{End, Line, Net, Source, board::*};

impl Trace<'_> {
    /// How the candidate leads to a contradiction, if it does.
    pub fn refute(&mut self, board: &Board, candidate: Candidate) -> Option<Net> {
        let start = self.now();
        let dead = self.assume(&mut board.clone(), Literal::Is(candidate));
        let net = dead.map(|dead| self.contradiction(start, dead));
        self.rewind(start);
        net
    }

    /// The same for many. One that follows from a harmless assumption is harmless itself.
    pub fn refute_each(
        &mut self,
        board: &Board,
        suspects: impl Iterator<Item = Candidate>,
    ) -> Vec<Net> {
        let (start, mut is_harmless, mut nets) = (self.now(), [false; 729], Vec::new());
        for suspect in suspects {
            if is_harmless[suspect.index()] {
                continue;
            }
            if let Some(dead) = self.assume(&mut board.clone(), Literal::Is(suspect)) {
                nets.push(self.contradiction(start, dead));
            } else {
                for event in &self.events[start..] {
                    if let Event::Placed(spot, _) = *event {
                        is_harmless[usize::from(spot)] = true;
                    }
                }
            }
            self.rewind(start);
        }
        nets
    }

    /// How an assumption on the first board rules out the targets, which it must do.
    pub fn rule_out(&mut self, literal: Literal, targets: CandidateSet) -> Net {
        self.assume(&mut self.first.clone(), literal);
        let spots = targets.iter().map(|target| target.index() as Spot).collect();
        let net = self.slice(0, spots, End::RulesOut(targets.into()));
        self.rewind(0);
        net
    }

    /// The part of the events from `start` on that the contradiction needs.
    pub fn contradiction(&self, start: usize, Dead(region): Dead) -> Net {
        self.slice(start, self.first_options(region).collect(), End::Empty(source(region)))
    }

    fn first_options(&self, region: RegionIndex) -> impl Iterator<Item = Spot> {
        let (mask, guardians) = match self.first.masks.get(usize::from(region)) {
            Some(&mask) => (mask, &[][..]),
            None => (0, &self.guardians[..]),
        };
        members(region % GUARDIANS, mask).chain(guardians.iter().copied())
    }

    /// Walks back from candidates that must be gone, and keeps the events that saw to it.
    fn slice(&self, start: usize, mut wanted: Vec<Spot>, end: End) -> Net {
        let mut lines = Vec::new();
        let mut assume = None;
        for index in (start..self.now()).rev() {
            let is_due = |spot: &Spot| usize::from(self.causes[usize::from(*spot)]) == index;
            if let Event::Assumed(literal) = self.events[index] {
                assume = Some(literal);
                wanted.retain(|spot| !is_due(spot));
            }
            if !wanted.iter().any(is_due) {
                continue;
            }
            let due: Vec<Spot> = wanted.extract_if(.., |spot| is_due(spot)).collect();
            let mut want = |spot| {
                if !wanted.contains(&spot) {
                    wanted.push(spot);
                }
            };
            lines.push(match self.events[index] {
                Event::Placed(spot, region) => {
                    self.first_options(region).filter(|&other| other != spot).for_each(want);
                    Line::Placed(candidate_at(spot), source(region))
                }
                Event::Locked { confined_in, cleared } => {
                    let is_outside = |&spot: &Spot| !MEMBERS[usize::from(cleared)].contains(&spot);
                    self.first_options(confined_in).filter(is_outside).for_each(want);
                    locked(confined_in, cleared, due)
                }
                Event::Refuted(ref inner) => {
                    inner.given_false.iter().for_each(|given| want(given.index() as Spot));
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

fn locked(confined_in: RegionIndex, cleared: RegionIndex, victims: Vec<Spot>) -> Line {
    let (Region::Digit(digit, confined_in), Region::Digit(_, cleared)) =
        (region_at(confined_in), region_at(cleared))
    else {
        unreachable!("only houses intersect")
    };
    let victims = victims.into_iter().map(candidate_at).collect();
    Line::Locked { digit, confined_in, cleared, victims }
}
