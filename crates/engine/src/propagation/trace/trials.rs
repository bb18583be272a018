//! Trying assumptions, each of which is taken back afterwards.

use ninefold_grid::{Candidate, CandidateSet};
use ninefold_proof::Literal;

use super::{EmptyRegion, Event, Trace};
use crate::propagation::{End, Net, board::*};

impl Trace<'_> {
    /// How the candidate leads to a contradiction, if it does.
    pub fn refute(&mut self, board: &Board, candidate: Candidate) -> Option<Net> {
        let start = self.event_count();
        let emptied = self.assume(&mut board.clone(), Literal::Is(candidate));
        let net = emptied.map(|emptied| self.contradiction(start, emptied));
        self.rewind(start);
        net
    }

    /// Refutes each suspect that leads to a contradiction.
    pub fn refute_each(
        &mut self,
        board: &Board,
        mut suspects: impl Iterator<Item = Candidate>,
    ) -> Vec<Net> {
        let mut nets = Vec::new();
        self.try_each(board, &mut suspects, &mut |trace, _, start, emptied| {
            nets.push(trace.contradiction(start, emptied));
        });
        nets
    }

    /// The suspects that lead to a contradiction, within so many consequences if there is a
    /// `reach`. Each comes with the [length](Self::length) of its refutation.
    pub fn failing(
        &mut self,
        board: &Board,
        mut suspects: impl Iterator<Item = Candidate>,
        reach: Option<usize>,
    ) -> Vec<(Candidate, usize)> {
        self.reach = reach;
        let mut failing = Vec::new();
        self.try_each(board, &mut suspects, &mut |trace, suspect, start, emptied| {
            failing.push((suspect, trace.length(start, emptied)));
        });
        self.reach = None;
        failing
    }

    /// A suspect is skipped if an earlier one placed it and met no contradiction, since it cannot
    /// meet one either.
    fn try_each(
        &mut self,
        board: &Board,
        suspects: &mut dyn Iterator<Item = Candidate>,
        on_failure: &mut dyn FnMut(&Self, Candidate, usize, EmptyRegion),
    ) {
        let start = self.event_count();
        let mut is_consistent = [false; 729];
        for suspect in suspects {
            if is_consistent[suspect.index()] {
                continue;
            }
            if let Some(emptied) = self.assume(&mut board.clone(), Literal::Is(suspect)) {
                on_failure(self, suspect, start, emptied);
            } else {
                for event in &self.events[start..] {
                    if let Event::Placed(candidate, _) = *event {
                        is_consistent[usize::from(candidate)] = true;
                    }
                }
            }
            self.rewind(start);
        }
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
}
