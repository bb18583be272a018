//! Finding a path: always the easiest step available.

use ninefold_grid::Position;
use ninefold_step::{
    Level, Verdict,
    catalogue::{BACKTRACKING, Family, Key, Technique},
};

use super::{
    bulk::Bulk, merge::merge, moves::Move, preference::Preference, shorten::shorten,
    shortest::ShortestSearch,
};
use crate::{
    Assessment, Path, Techniques,
    cache::PositionCache,
    changes::Changes,
    finders::find_after,
    finding::{Finding, Unsound},
    past::Past,
    sink::Flow,
    sort::ascending,
};

/// How many equally easy instances of a technique are compared, to find one that leads to a
/// placement.
const MOST_COMPARED: usize = 24;

/// An instance counts as equally easy if it is at most this much larger than the smallest.
const SIZE_TOLERANCE: usize = 8;

/// A search for a path, which can report its steps as it goes.
pub struct Explorer<'a> {
    assessment: &'a Assessment,
    bulk: Bulk<'a>,
    position: Position,
    moves: Vec<Move>,
    is_finished: bool,
    unsound: Vec<Unsound>,
    /// How many moves have been reported, and where they lead.
    reported: (usize, Position),
    preference: Preference,
    /// For each technique by its key, what has changed since it last found nothing.
    unsearched: Vec<Changes>,
}

impl<'a> Explorer<'a> {
    pub(super) fn new(assessment: &'a Assessment, techniques: &'a Techniques) -> Self {
        let is_finished = assessment.verdict == Verdict::None;
        let bulk = if is_finished { Bulk::new(techniques).off() } else { Bulk::new(techniques) };
        Self {
            assessment,
            bulk,
            position: bulk.filled(&assessment.position),
            moves: Vec::new(),
            is_finished,
            unsound: Vec::new(),
            reported: (0, assessment.position.clone()),
            preference: Preference::Progress,
            unsearched: vec![Changes::ALL; Key::Backtracking as usize + 1],
        }
    }

    pub(super) fn preferring(self, preference: Preference) -> Self {
        Self { preference, ..self }
    }

    /// Takes a step, and the singles that follow from it. False once there is none to take.
    pub fn advance(&mut self) -> bool {
        let next = if self.is_finished || self.position.is_solved() { None } else { self.choose() };
        self.is_finished = next.is_none();
        if let Some(next) = next {
            let after = self.bulk.after(&self.position, &next.finding);
            let changes = Changes::between(&self.position, &after);
            self.unsearched.iter_mut().for_each(|unsearched| unsearched.add(changes));
            self.position = after;
            self.moves.push(next);
        }
        !self.is_finished
    }

    /// Where the steps so far lead.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The steps of the unabridged path that were found since the last call.
    pub fn fresh_steps(&mut self) -> Path {
        let (count, mut position) = self.reported.clone();
        let path = self.bulk.explain(Path::default(), &mut position, &self.moves[count..]);
        self.reported = (self.moves.len(), position);
        path
    }

    /// Runs to the end, and gives the level of the hardest technique needed.
    pub fn level(&mut self) -> Level {
        while self.advance() {}
        self.moves.iter().map(|taken| taken.finding.technique.level).max().unwrap_or(Level::Easy)
    }

    /// Runs to the end, and gives every step taken.
    pub fn unabridged(&mut self) -> Path {
        while self.advance() {}
        self.finish(&self.moves)
    }

    /// Runs to the end, and gives the steps that are needed.
    pub fn shortened(&mut self) -> Path {
        let needed = self.needed();
        self.finish(&needed)
    }

    /// Runs to the end, and begins the search for a path with fewer key steps. Its steps are of no
    /// higher a level than this path's, or than `max_level` if that is higher.
    pub fn shortest_search(&mut self, max_level: Option<Level>) -> ShortestSearch<'a> {
        let needed = self.needed();
        let unsound = self.unsound.clone();
        ShortestSearch::new(self.assessment, self.bulk, (&self.moves, needed), max_level, unsound)
    }

    /// Runs until the goal is met, and gives only the steps that it needs, even among the singles.
    pub(super) fn toward(mut self, goal: &dyn Fn(&Position) -> bool) -> Path {
        while !goal(&self.position) && self.advance() {}
        if !goal(&self.position) {
            return self.bugs();
        }
        let mut key_moves = self.needed_for(goal).into_iter();
        let mut position = self.assessment.position.clone();
        let mut moves = Vec::new();
        while !goal(&position) {
            // All available singles are taken before any that they uncover, so that each depends on
            // as few others as possible.
            let mut round = self.bulk.singles(&position, usize::MAX);
            round.sort_by_key(|single| {
                (single.technique.cost, self.preference.distance(single, &position))
            });
            if round.is_empty() {
                let Some(next) = key_moves.next() else { break };
                round.push(next.finding);
            }
            for next in round {
                if goal(&position) || next.effects(&position).is_empty() {
                    continue;
                }
                match Move::checked(next, &position) {
                    Ok(next) => {
                        next.finding.effects(&position).apply(&mut position);
                        moves.push(next);
                    }
                    Err(bug) => return Path { unsound: vec![bug], ..Path::default() },
                }
            }
        }
        self.moves = moves;
        self.bulk = self.bulk.off();
        self.finish(&self.needed_for(goal))
    }

    fn needed(&mut self) -> Vec<Move> {
        while self.advance() {}
        let end = self.position.all_candidates();
        self.needed_for(&|position| position.all_candidates() == end)
    }

    fn needed_for(&self, goal: &dyn Fn(&Position) -> bool) -> Vec<Move> {
        let start = &self.assessment.position;
        merge(start, shorten(start, goal, &self.moves, self.bulk), self.bulk, &|_| true)
    }

    fn choose(&mut self) -> Option<Move> {
        let cache = PositionCache::new(&self.position, self.assessment.verdict.solution());
        let longest_net = longest_net(&self.moves);
        let mut techniques = self.bulk.others().chain([&BACKTRACKING]).peekable();
        while let Some(cost) = techniques.peek().map(|technique| technique.cost) {
            let mut found = Vec::new();
            while let Some(technique) = techniques.next_if(|technique| technique.cost == cost) {
                let changes = &mut self.unsearched[technique.key as usize];
                let simplest = simplest(technique, &cache, Past { changes: *changes, longest_net });
                if simplest.is_empty() {
                    *changes = Changes::NONE;
                }
                found.extend(simplest);
            }
            let rank = |it| match found.len() {
                1 => 0,
                _ => self.preference.rank(it, &self.position, &self.bulk.after(&self.position, it)),
            };
            for index in ascending(found.iter().map(rank).collect()) {
                match Move::checked(found[index].clone(), &self.position) {
                    Ok(next) => return Some(next),
                    Err(bug) => self.unsound.push(bug),
                }
            }
        }
        None
    }

    fn bugs(&self) -> Path {
        Path { steps: Vec::new(), unsound: self.unsound.clone() }
    }

    fn finish(&self, moves: &[Move]) -> Path {
        self.bulk.explain(self.bugs(), &mut self.assessment.position.clone(), moves)
    }
}

/// In lines.
fn longest_net(moves: &[Move]) -> usize {
    let nets = moves.iter().filter(|taken| taken.finding.technique.family == Family::Forcing);
    nets.map(|taken| taken.finding.pattern.size()).max().unwrap_or(0)
}

/// The instances of a technique that count as equally easy.
fn simplest(technique: &'static Technique, cache: &PositionCache, past: Past) -> Vec<Finding> {
    let limit = |least: usize| match technique.key {
        Key::ForcingNet | Key::VerityNet | Key::NestedForcingNet => least.max(past.short_enough()),
        _ => least + SIZE_TOLERANCE,
    };
    let mut found: Vec<Finding> = Vec::new();
    let _ = find_after(past, technique, cache, &mut |finding| {
        if found.first().is_some_and(|least| finding.pattern.size() > limit(least.pattern.size())) {
            return Flow::Break(());
        }
        found.push(finding);
        if found.len() < MOST_COMPARED { Flow::Continue(()) } else { Flow::Break(()) }
    });
    found
}
