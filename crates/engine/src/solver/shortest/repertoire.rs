//! The key steps that a shortest path may use. None may be short by hiding its work.

use ninefold_grid::{CandidateSet, Position};
use ninefold_step::{
    Level,
    catalogue::{Family, Technique},
};

use crate::{
    cache::PositionCache,
    finders::find_against,
    finding::Finding,
    past::Past,
    sink::Flow,
    solver::{bulk::Bulk, moves::Move},
};

/// Any path may have a net of so many placements and lines, and any other pattern of this size.
/// Beyond that, none may be larger than the usual path's largest.
const PLACEMENTS: usize = 8;
const LINES: usize = 12;
const SIZE: usize = 24;

pub(super) struct Repertoire {
    /// Easiest first.
    pub techniques: Vec<&'static Technique>,
    most_placements: usize,
    most_lines: usize,
    largest_pattern: usize,
}

impl Repertoire {
    pub fn new(bulk: Bulk, level: Level, usual: &[Move]) -> Self {
        let most = |of_nets: bool, measure: fn(&Move) -> usize, floor: usize| {
            let moves = usual.iter().filter(|it| is_net(it.finding.technique) == of_nets);
            moves.map(measure).fold(floor, usize::max)
        };
        Self {
            techniques: bulk.others().filter(|it| it.level.is_key() && it.level <= level).collect(),
            most_placements: most(true, |it| it.placements, PLACEMENTS),
            most_lines: most(true, |it| it.finding.pattern.size(), LINES),
            largest_pattern: most(false, |it| it.finding.pattern.size(), SIZE),
        }
    }

    /// Every instance of a technique that is small enough and removes one of the targets, simplest
    /// first. Two may have the same effects.
    pub fn find(
        &self,
        technique: &'static Technique,
        cache: &PositionCache,
        targets: CandidateSet,
        receive: &mut dyn FnMut(Finding) -> Flow,
    ) {
        let past = Past { longest_net: self.most_lines, ..Past::NONE };
        let _ = find_against(targets, past, technique, cache, &mut |finding| {
            if finding.pattern.size() > self.largest(technique) {
                return Flow::Break(());
            }
            receive(finding)
        });
    }

    /// A net's placements depend on how many of its targets are left, so they are counted where it
    /// is taken.
    pub fn allows(&self, finding: &Finding, position: &Position) -> bool {
        !is_net(finding.technique)
            || Move::checked(finding.clone(), position).is_ok_and(|it| self.fits(&it))
    }

    pub fn fits(&self, Move { finding, placements, .. }: &Move) -> bool {
        finding.pattern.size() <= self.largest(finding.technique)
            && (!is_net(finding.technique) || *placements <= self.most_placements)
    }

    fn largest(&self, technique: &Technique) -> usize {
        if is_net(technique) { self.most_lines } else { self.largest_pattern }
    }
}

fn is_net(technique: &Technique) -> bool {
    technique.family == Family::Forcing
}
