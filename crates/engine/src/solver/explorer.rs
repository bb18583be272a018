//! Finding a path: always the easiest step available.

use ninefold_grid::Position;
use ninefold_step::{
    Level, Verdict,
    catalogue::{BACKTRACKING, Family, Key, Technique},
};

use super::{
    merge::merge,
    preference::Preference,
    shorten::{Move, shorten},
    singles::fill_singles,
};
use crate::{
    Assessment, Path, Techniques,
    cache::PositionCache,
    changes::Changes,
    finders::{find, find_after},
    finding::{Finding, Flow, Unsound},
    past::Past,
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
    techniques: &'a Techniques,
    /// Whether singles are filled in bulk. If so, `moves` omits them, and `add_steps` finds them
    /// again.
    has_singles: bool,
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
        let has = |key| techniques.iter().any(|technique| technique.key == key);
        let is_finished = assessment.verdict == Verdict::None;
        let has_singles = has(Key::HiddenSingle) && has(Key::NakedSingle) && !is_finished;
        let mut position = assessment.position.clone();
        let reported = (0, position.clone());
        if has_singles {
            fill_singles(&mut position);
        }
        let moves = Vec::new();
        let unsound = Vec::new();
        Self {
            assessment,
            techniques,
            has_singles,
            position,
            moves,
            is_finished,
            unsound,
            reported,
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
            let after = self.after(&next.finding);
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
        let path = self.add_steps(Path::default(), &mut position, &self.moves[count..]);
        self.reported = (self.moves.len(), position);
        path
    }

    /// Runs to the end, and gives the level of the hardest technique needed.
    pub fn level(&mut self) -> Level {
        while self.advance() {}
        self.moves.iter().map(|taken| taken.finding.technique.level).max().unwrap_or(Level::Easy)
    }

    /// Runs to the end, and gives every step taken.
    pub fn unabridged(mut self) -> Path {
        while self.advance() {}
        self.finish(&self.moves)
    }

    /// Runs to the end, and gives the steps that are needed.
    pub fn shortened(mut self) -> Path {
        while self.advance() {}
        let end = self.position.all_candidates();
        self.finish(&self.needed_for(&|position| position.all_candidates() == end))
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
            let mut round = self.singles(&position, usize::MAX);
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
                match next.check(&position) {
                    Ok(checked) => {
                        next.effects(&position).apply(&mut position);
                        moves.push(Move { finding: next, needs_gone: checked.needs_gone });
                    }
                    Err(bug) => return Path { unsound: vec![bug], ..Path::default() },
                }
            }
        }
        self.moves = moves;
        self.has_singles = false;
        self.finish(&self.needed_for(goal))
    }

    fn needed_for(&self, goal: &dyn Fn(&Position) -> bool) -> Vec<Move> {
        let settle = if self.has_singles { fill_singles } else { |_: &mut Position| {} };
        let start = &self.assessment.position;
        merge(start, shorten(start, goal, &self.moves, settle), settle)
    }

    fn after(&self, finding: &Finding) -> Position {
        let mut position = self.position.clone();
        finding.effects(&position).apply(&mut position);
        if self.has_singles {
            fill_singles(&mut position);
        }
        position
    }

    fn choose(&mut self) -> Option<Move> {
        let cache = PositionCache::new(&self.position, self.assessment.verdict.solution());
        let longest_net = longest_net(&self.moves);
        let needs_finder =
            |technique: &&Technique| !(self.has_singles && technique.family == Family::Singles);
        let mut techniques =
            self.techniques.iter().filter(needs_finder).chain([&BACKTRACKING]).peekable();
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
                _ => self.preference.rank(it, &self.position, &self.after(it)),
            };
            for index in ascending(found.iter().map(rank).collect()) {
                let finding = found[index].clone();
                match finding.check(&self.position) {
                    Ok(checked) => return Some(Move { finding, needs_gone: checked.needs_gone }),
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
        self.add_steps(self.bugs(), &mut self.assessment.position.clone(), moves)
    }

    /// Turns moves into explained steps, with the singles between them, and adds them to the path.
    fn add_steps(&self, mut path: Path, position: &mut Position, moves: &[Move]) -> Path {
        let mut moves = moves.iter().map(|taken| taken.finding.clone());
        while let Some(next) = self.singles(position, 1).pop().or_else(|| moves.next())
            && path.push(next.to_step(position))
        {
            next.effects(position).apply(position);
        }
        path
    }

    /// Up to `most` singles, easiest first. There are none unless `has_singles` is set.
    fn singles(&self, position: &Position, most: usize) -> Vec<Finding> {
        let cache = PositionCache::new(position, None);
        let mut found = Vec::new();
        let is_single =
            |technique: &&Technique| self.has_singles && technique.family == Family::Singles;
        let _ = self.techniques.iter().take_while(is_single).try_for_each(|technique| {
            find(technique, &cache, &mut |finding| {
                found.push(finding);
                if found.len() < most { Flow::Continue(()) } else { Flow::Break(()) }
            })
        });
        found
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
