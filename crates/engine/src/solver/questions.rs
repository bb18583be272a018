//! Short paths that answer one question about a position.

use std::collections::HashSet;

use ninefold_grid::{Candidate, CandidateSet, Cell, Position};
use ninefold_step::{Effects, Gain, Level, Passage, Verdict, catalogue::Technique};

use super::{preference::Preference, singles::fill_singles};
use crate::{
    Assessment, Path, Techniques, cache::PositionCache, finders::find, finding::Finding, sink::Flow,
};

impl Assessment {
    /// The next placement, after only the eliminations that it needs. Of equally easy steps, it
    /// takes those near a cell.
    pub fn next_placement(&self, near: Option<Cell>, techniques: &Techniques) -> Path {
        let open = self.position.open();
        let preference = near.map_or(Preference::Progress, Preference::Near);
        self.explore(techniques).preferring(preference).toward(&|position| position.open() != open)
    }

    /// Only the steps that a cell's digit depends on.
    pub fn explain_cell(&self, cell: Cell, techniques: &Techniques) -> Path {
        let explorer = self.explore(techniques).preferring(Preference::Settling(cell));
        explorer.toward(&|position| !position.open().contains(cell))
    }

    /// The shortest reason found against a candidate: one step of any technique, or a few easy
    /// ones. It is empty if logic cannot rule the candidate out.
    pub fn why_not(&self, candidate: Candidate, techniques: &Techniques) -> Path {
        let is_true = |grid: &ninefold_grid::Grid| grid[candidate.cell] == Some(candidate.digit);
        if self.verdict == Verdict::None || self.verdict.solution().is_some_and(is_true) {
            return Path::default();
        }
        let is_gone = |position: &Position| {
            !position.has(candidate) && position.digits()[candidate.cell] != Some(candidate.digit)
        };
        let cache = PositionCache::new(&self.position, self.verdict.solution());
        let mut reasons = Vec::new();
        for technique in techniques.iter().filter(|technique| !technique.is_last_resort) {
            let _ = find(technique, &cache, &mut |finding| {
                let mut after = self.position.clone();
                finding.effects(&after).apply(&mut after);
                if !is_gone(&after) {
                    return Flow::Continue(());
                }
                let mut reason = Path::default();
                reason.push(finding.to_step(&self.position));
                reasons.push(reason);
                Flow::Break(())
            });
        }
        reasons.push(self.explore(techniques).toward(&is_gone));
        let unsound = reasons.iter().flat_map(|reason| reason.unsound.clone()).collect();
        let sound = reasons.into_iter().filter(|reason| !reason.steps.is_empty());
        let shortest = sound.min_by_key(|reason| (reason.guessed(), length(reason)));
        Path { unsound, ..shortest.unwrap_or_default() }
    }

    /// The steps available, without repeats. Chains and nets restate easier steps in endless ways,
    /// so from Expert up a step is listed only if it removes something that no easier one does.
    pub fn distinct_steps(&self, techniques: &Techniques) -> Path {
        let mut all = Path::default();
        if self.verdict == Verdict::None {
            return all;
        }
        let cache = PositionCache::new(&self.position, self.verdict.solution());
        let mut seen = HashSet::new();
        let mut removed = CandidateSet::EMPTY;
        for technique in techniques.iter() {
            if technique.is_last_resort && !all.steps.is_empty() {
                break;
            }
            let _ = find(technique, &cache, &mut |finding| {
                let effects = finding.effects(&self.position);
                let rivals = effects.placements.rivals();
                let gone = (effects.eliminations | rivals) & *self.position.all_candidates();
                let is_new = technique.level < Level::Expert || !gone.is_subset(&removed);
                if is_new && seen.insert(effects) && all.push(finding.to_step(&self.position)) {
                    removed |= gone;
                }
                Flow::Continue(())
            });
        }
        all
    }

    /// What each of some alternative steps achieves.
    pub fn gains(&self, alternatives: &Path) -> Vec<Gain> {
        let settled = |effects: &Effects| {
            let mut position = self.position.clone();
            effects.apply(&mut position);
            fill_singles(&mut position);
            position.open().len()
        };
        let anyway = settled(&Effects::default());
        let gain = |effects: &Effects| match settled(effects) {
            0 => Gain::Solves,
            open => match anyway.saturating_sub(open).max(effects.placements.len()) {
                0 => Gain::Removes(effects.eliminations.len()),
                digits => Gain::Opens(digits),
            },
        };
        alternatives.steps.iter().map(|proved| gain(&proved.step.effects)).collect()
    }

    /// As few steps of one technique as will make some changes, and no others.
    pub fn steps_making(&self, technique: &'static Technique, changes: Effects) -> Path {
        let cache = PositionCache::new(&self.position, self.verdict.solution());
        let mut found = Vec::new();
        let _ = find(technique, &cache, &mut |finding| {
            found.push(finding);
            Flow::Continue(())
        });
        let mut left = changes;
        let mut path = Path::default();
        loop {
            let share = |finding: &Finding| finding.scope.shared_with(left);
            let size = |it: &&Finding| (share(it).placements | share(it).eliminations).len();
            let best = found.iter().rev().max_by_key(size).filter(|best| size(best) > 0);
            let Some(best) = best else { return path };
            let scope = share(best);
            path.push(Finding { scope, ..best.clone() }.to_step(&self.position));
            left = left.among(CandidateSet::ALL - scope.placements - scope.eliminations);
        }
    }
}

/// The number of passages in a path's explanations, at every depth.
fn length(path: &Path) -> usize {
    fn count(passages: &[Passage]) -> usize {
        passages.iter().map(|passage| 1 + count(&passage.details)).sum()
    }
    path.steps.iter().map(|proved| count(&proved.step.explanation.passages)).sum()
}
