//! Why the pattern behind a wrong answer does not hold.

use ninefold_grid::{Candidate, CandidateSet, CellSet, DigitSet, Grid, Position, Region};
use ninefold_step::{
    Claimed, Level,
    catalogue::{Family, Key, Technique},
};

use super::{
    fault::{Miss, PatternFault},
    instances::{self, Instance},
};
use crate::Techniques;

pub(super) struct Search<'a> {
    pub claimed: Claimed,
    pub technique: &'static Technique,
    pub is_named: bool,
    /// Those that would have been right.
    pub wanted: &'a Techniques,
    pub position: &'a Position,
    pub solution: &'a Grid,
}

impl Search<'_> {
    /// For marked cells, among the instances that there are.
    pub fn fault_among(&self, all: &[Instance]) -> PatternFault {
        let marked = self.claimed.pattern;
        if let Some(instance) = all.iter().find(|it| it.is_marked(&self.claimed)) {
            return PatternFault::WrongTarget(instance.finding.technique, self.miss(instance));
        }
        let whole =
            all.iter().filter(|it| marked.is_subset(it.cells)).min_by_key(|it| it.cells.len());
        let incomplete = whole.map(|it| PatternFault::Incomplete((it.cells - marked).len()));
        let strays = || {
            let nearest = all.iter().max_by_key(|it| (it.cells & marked).len())?;
            let shared = (nearest.cells & marked).len();
            (2 * shared > marked.len().max(nearest.cells.len()))
                .then(|| PatternFault::Strays(marked - nearest.cells))
        };
        (incomplete.or_else(|| self.spoilt()).or_else(|| self.misshapen()).or_else(strays))
            .unwrap_or(PatternFault::NotFound)
    }

    /// With no cells marked: the pattern that would have given the answer, but for one candidate.
    pub fn near_miss(&self) -> Option<PatternFault> {
        let is_plain = self.is_named && self.technique.level <= Level::Hard;
        let all = if is_plain { *self.position.all_candidates() } else { CandidateSet::EMPTY };
        let found = self.without_each(all).filter_map(|(spoiler, relaxed)| {
            let instance = instances::making(&self.claimed, self.wanted, &relaxed, self.solution)?;
            Some((instance.cells.len(), spoiler))
        });
        let (_, spoiler) = found.min_by_key(|&(size, _)| size)?;
        Some(PatternFault::Spoilt(self.technique, spoiler))
    }

    /// Each try runs the finders again. Those of the Master level are too slow for that.
    fn spoilt(&self) -> Option<PatternFault> {
        let marked = self.claimed.pattern;
        let cells = match self.technique.level {
            Level::Master => CellSet::EMPTY,
            Level::Expert => marked,
            _ => marked.houses().cells(),
        };
        self.without_each(self.position.live(cells, DigitSet::ALL)).find_map(
            |(spoiler, relaxed)| {
                let all = instances::every(self.wanted, &relaxed, self.solution);
                let instance = all.iter().find(|it| it.is_marked(&self.claimed))?;
                Some(PatternFault::Spoilt(instance.finding.technique, spoiler))
            },
        )
    }

    /// The position without each candidate in turn, unless that leaves a cell or a house with none.
    fn without_each(&self, spoilers: CandidateSet) -> impl Iterator<Item = (Candidate, Position)> {
        let can_go = |&spoiler: &Candidate| {
            let has_others = |region| self.position.options(region).len() > 1;
            spoiler != self.claimed.candidate && Region::around(spoiler).into_iter().all(has_others)
        };
        spoilers.iter().filter(can_go).map(|spoiler| {
            let mut relaxed = self.position.clone();
            relaxed.eliminate(spoiler);
            (spoiler, relaxed)
        })
    }

    /// What is plain from the marked cells alone.
    fn misshapen(&self) -> Option<PatternFault> {
        use {Family::*, Key::*};
        let marked = self.claimed.pattern;
        let named = Some(self.technique).filter(|_| self.is_named);
        let is_of = |families: &[Family]| named.is_some_and(|it| families.contains(&it.family));
        let is_any = |keys: &[Key]| named.is_some_and(|it| keys.contains(&it.key));
        let lacking = marked - self.position.places(self.claimed.candidate.digit);
        let isolated = marked.filter(|cell| !cell.peers().intersects(marked));
        let digits = self.position.candidates_in(marked);
        let filled = marked - self.position.open();
        // An avoidable rectangle has digits that were filled in.
        if !filled.is_empty() && !is_of(&[Uniqueness]) {
            Some(PatternFault::Filled(filled))
        } else if is_of(&[Intersections, SingleDigit, Fish]) && !lacking.is_empty() {
            Some(PatternFault::LackDigit(lacking))
        } else if is_of(&[Intersections, Subsets]) && marked.common_houses().is_empty() {
            Some(PatternFault::NoCommonHouse)
        } else if is_any(&[NakedPair, NakedTriple, NakedQuad, LockedPair, LockedTriple])
            && digits.len() > marked.len()
        {
            Some(PatternFault::TooManyDigits(digits))
        } else if is_any(&[HiddenPair, HiddenTriple, HiddenQuad]) {
            let house = marked.common_houses().first()?;
            let free =
                digits.filter(|digit| !self.position.places_in(digit, house).is_subset(marked));
            let is_short = !free.is_empty() && (digits - free).len() < marked.len();
            is_short.then_some(PatternFault::NotConfined(house, free))
        } else {
            (marked.len() > 1 && !isolated.is_empty()).then_some(PatternFault::Isolated(isolated))
        }
    }

    fn miss(&self, Instance { finding, step, cells }: &Instance) -> Miss {
        let Claimed { candidate: Candidate { cell, digit }, is_placed, .. } = self.claimed;
        let scope = finding.scope.eliminations | finding.scope.placements;
        let holders = *cells & self.position.places(digit) & scope[digit].common_peers();
        let unseen = holders - cell.peers();
        match () {
            () if is_placed && step.effects.placements.is_empty() => Miss::OnlyRemoves,
            () if cells.contains(cell) => Miss::InsidePattern,
            () if !scope.digits().contains(digit) => Miss::OtherDigits(scope.digits()),
            () if !unseen.is_empty() => Miss::DoesNotSee(unseen),
            () => Miss::OutOfReach,
        }
    }
}
