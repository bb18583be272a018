//! Where a finder reports its patterns.

use std::{ops::ControlFlow, rc::Rc};

use ninefold_grid::{CandidateSet, Position};
use ninefold_step::{Effects, catalogue::Technique};

use crate::{
    finding::{Finding, Pattern},
    past::Past,
    sort::ascending,
};

/// `Break` ends a finder's search.
pub(crate) type Flow = ControlFlow<()>;

/// Receives a finder's patterns, simplest first. It drops a pattern whose effects are all gone from
/// the position, or were all reported by earlier patterns.
pub(crate) struct Sink<'a> {
    pub past: Past,
    technique: &'static Technique,
    unreported: Effects,
    keeps_repeats: bool,
    receive: &'a mut dyn FnMut(Finding) -> Flow,
}

impl<'a> Sink<'a> {
    pub fn new(
        technique: &'static Technique,
        position: &Position,
        receive: &'a mut dyn FnMut(Finding) -> Flow,
    ) -> Self {
        let live = *position.all_candidates();
        let unreported = Effects { placements: live, eliminations: live };
        Self { past: Past::NONE, technique, unreported, keeps_repeats: false, receive }
    }

    /// One that also takes patterns whose effects were all reported.
    pub fn keeping_repeats(self) -> Self {
        Self { keeps_repeats: true, ..self }
    }

    /// One that takes only patterns that remove one of these, or place a digit.
    pub fn against(mut self, targets: CandidateSet) -> Self {
        self.unreported.eliminations &= targets;
        self
    }

    pub fn after(self, past: Past) -> Self {
        Self { past, ..self }
    }

    /// The candidates whose removal has not been reported yet.
    #[inline]
    pub fn wanted(&self) -> &CandidateSet {
        &self.unreported.eliminations
    }

    /// Whether any target is still a candidate, and has not been reported yet.
    #[inline]
    pub fn wants(&self, targets: &CandidateSet) -> bool {
        self.unreported.eliminations.intersects(targets)
    }

    #[inline]
    pub fn report(&mut self, scope: Effects, pattern: impl Pattern + 'static) -> Flow {
        if self.wants(&scope.eliminations)
            || self.unreported.placements.intersects(&scope.placements)
        {
            self.send(&scope, Rc::new(pattern))?;
        }
        Flow::Continue(())
    }

    #[inline]
    pub fn eliminate(&mut self, targets: CandidateSet, pattern: impl Pattern + 'static) -> Flow {
        self.report(Effects::eliminating(targets), pattern)
    }

    /// Sorts patterns by size, and reports them.
    pub fn smallest_first<P: Pattern + 'static>(&mut self, found: Vec<(CandidateSet, P)>) -> Flow {
        let order = ascending(found.iter().map(|(_, pattern)| pattern.size()).collect());
        let mut found: Vec<_> = found.into_iter().map(Some).collect();
        let mut sorted = order.into_iter().filter_map(|index| found[index].take());
        sorted.try_for_each(|(targets, pattern)| self.eliminate(targets, pattern))
    }

    fn send(&mut self, scope: &Effects, pattern: Rc<dyn Pattern>) -> Flow {
        if !self.keeps_repeats {
            self.unreported.placements -= scope.placements;
            self.unreported.eliminations -= scope.eliminations;
        }
        (self.receive)(Finding { technique: self.technique, scope: *scope, pattern })
    }
}
