//! Cuts the events of a trace down to the net that one conclusion needs.

use ninefold_grid::Region;
use ninefold_proof::Literal;

use super::{EmptyRegion, Event, GUARDIANS, Rules, Trace};
use crate::propagation::{End, Line, Net, Source, board::*};

impl Trace<'_> {
    /// The part of the events from `start` on that the contradiction needs.
    pub fn contradiction(&self, start: usize, EmptyRegion(region): EmptyRegion) -> Net {
        let mut wanted = Vec::with_capacity(32);
        self.first_options(region).for_each(|option| wanted.push(option));
        self.slice(start, wanted, End::Empty(source(region)))
    }

    fn first_options(&self, region: RegionIndex) -> impl Iterator<Item = CandidateIndex> {
        let (mask, guardians) = match self.first.masks.get(usize::from(region)) {
            Some(&mask) => (mask, &[][..]),
            None => (0, &self.guardians[..]),
        };
        members(region % GUARDIANS, mask).chain(guardians.iter().copied())
    }

    /// Walks back from the `wanted` eliminations, and keeps the events that they depend on.
    pub(super) fn slice(&self, start: usize, mut wanted: Vec<CandidateIndex>, end: End) -> Net {
        let mut lines = Vec::with_capacity(16);
        self.walk_back(start, &mut wanted, |event, served| {
            lines.push(match *event {
                Event::Placed(candidate, region) => {
                    Line::Placed(candidate_at(candidate), source(region))
                }
                Event::Locked { confined_in, cleared } => locked(confined_in, cleared, served),
                Event::Refuted(ref inner) => Line::Refuted(inner.clone()),
                Event::Assumed(_) => return,
            });
        });
        lines.reverse();
        let Event::Assumed(assume) = self.events[start] else {
            unreachable!("a slice starts at an assumption")
        };
        Net { assume, given_false: wanted.into_iter().map(candidate_at).collect(), lines, end }
    }

    /// Roughly the [length](Net::length) of a [contradiction](Self::contradiction), and far sooner.
    pub fn length(&self, start: usize, EmptyRegion(region): EmptyRegion) -> usize {
        // A bit for each event after the assumption. Any beyond the last bit go uncounted.
        let cause = |candidate: CandidateIndex| {
            let after = usize::from(self.causes[usize::from(candidate)]).wrapping_sub(start + 1);
            if after < 64 { 1_u64 << after } else { 0 }
        };
        let causes = |region, skipped: &dyn Fn(CandidateIndex) -> bool| {
            let options = self.first_options(region).filter(|&option| !skipped(option));
            options.fold(0, |all, option| all | cause(option))
        };
        let mut needed = causes(region, &|_| false);
        let mut length = 1;
        while let Some(last) = needed.checked_ilog2() {
            needed |= match self.events[start + 1 + last as usize] {
                Event::Assumed(_) => 0,
                Event::Placed(placed, region) => causes(region, &|option| option == placed),
                Event::Locked { confined_in, cleared } => {
                    causes(confined_in, &|option| is_in(option, cleared))
                }
                Event::Refuted(ref inner) => {
                    length += inner.length();
                    inner
                        .given_false
                        .iter()
                        .fold(0, |all, it| all | cause(it.index() as CandidateIndex))
                }
            };
            needed &= (1 << last) - 1;
            length += 1;
        }
        length
    }

    /// Visits the events that are needed, last first, each with the eliminations that it serves
    /// for. What is still wanted at the end was gone before `start`.
    fn walk_back(
        &self,
        start: usize,
        wanted: &mut Vec<CandidateIndex>,
        mut visit: impl FnMut(&Event, &[CandidateIndex]),
    ) {
        let cause = |candidate: CandidateIndex| usize::from(self.causes[usize::from(candidate)]);
        // A net may have an event that it needs anyway stand in for a candidate's first cause.
        let shares = self.rules == Rules::SinglesAndIntersections;
        loop {
            let index = wanted.iter().map(|&it| cause(it)).fold(start, usize::max);
            let event = &self.events[index];
            let mut kept = 0;
            for at in 0..wanted.len() {
                let candidate = wanted[at];
                let is_served = cause(candidate) == index || shares && event.rules_out(candidate);
                if !is_served {
                    wanted.swap(kept, at);
                    kept += 1;
                }
            }
            visit(event, &wanted[kept..]);
            wanted.truncate(kept);
            let mut want = |candidate| {
                if wanted.iter().all(|&known| known != candidate) {
                    wanted.push(candidate);
                }
            };
            match *event {
                Event::Assumed(_) => {}
                Event::Placed(candidate, region) => {
                    self.first_options(region).filter(|&other| other != candidate).for_each(want);
                }
                Event::Locked { confined_in, cleared } => {
                    let options = self.first_options(confined_in);
                    options.filter(|&option| !is_in(option, cleared)).for_each(want);
                }
                Event::Refuted(ref inner) => {
                    inner.given_false.iter().for_each(|it| want(it.index() as CandidateIndex));
                }
            }
            if index == start {
                return;
            }
        }
    }
}

impl Event {
    fn rules_out(&self, candidate: CandidateIndex) -> bool {
        let placed = match *self {
            Self::Placed(placed, _) => placed,
            Self::Assumed(Literal::Is(placed)) => placed.index() as CandidateIndex,
            Self::Locked { confined_in, cleared } => {
                return is_in(candidate, cleared) && !is_in(candidate, confined_in);
            }
            _ => return false,
        };
        let regions = AROUND[usize::from(placed)].iter().zip(&AROUND[usize::from(candidate)]);
        placed != candidate && regions.fold(false, |any, (own, other)| any | (own.0 == other.0))
    }
}

fn is_in(candidate: CandidateIndex, region: RegionIndex) -> bool {
    AROUND[usize::from(candidate)].iter().any(|&(own, _)| own == region)
}

fn source(region: RegionIndex) -> Source {
    if region == GUARDIANS { Source::Guardians } else { Source::Region(region_at(region)) }
}

fn locked(confined_in: RegionIndex, cleared: RegionIndex, eliminated: &[CandidateIndex]) -> Line {
    let (Region::Digit(digit, confined_in), Region::Digit(_, cleared)) =
        (region_at(confined_in), region_at(cleared))
    else {
        unreachable!("only houses intersect")
    };
    let eliminated = eliminated.iter().copied().map(candidate_at).collect();
    Line::Locked { digit, confined_in, cleared, eliminated }
}
