//! The search for a path with few key steps.
//!
//! A node is a position with no basic step left, and its children are where each key step leads.
//! The search takes the most promising node of each depth in turn, and then starts again from the
//! top. So its first pass is a greedy descent, and each pass after it widens the beam by one. It
//! ends when no node is left that could lead to a shorter path, or when its budget is spent.

mod basics;
mod repertoire;
mod route;
mod stretches;
mod work;

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, HashMap, HashSet},
};

use ninefold_grid::{CandidateSet, Position};
use ninefold_step::{Level, catalogue::Family};

use self::{basics::Basics, repertoire::Repertoire, route::Router, stretches::widened, work::Work};
use super::{bulk::Bulk, moves::Move};
use crate::{
    Assessment, Path,
    cache::PositionCache,
    changes::Changes,
    finding::{Finding, Unsound},
    sink::Flow,
    sort::ascending,
};

/// How many children of a node are kept.
const MOST_CHILDREN: usize = 32;

/// A search for a shorter path than the usual one, to be run a little at a time.
pub struct ShortestSearch<'a> {
    assessment: &'a Assessment,
    router: Router<'a>,
    nodes: Vec<Node>,
    /// For each depth, the nodes that are yet to be expanded, with how many candidates they have.
    open: Vec<BinaryHeap<Reverse<(usize, usize)>>>,
    /// The least depth at which each position has been reached.
    depths: HashMap<CandidateSet, usize>,
    next_depth: usize,
    usual: Vec<Move>,
    shorter: Option<Vec<Move>>,
    unsound: Vec<Unsound>,
    work: Work,
}

struct Node {
    position: Position,
    /// Its parent, and the key step from there.
    origin: Option<(usize, Finding)>,
}

impl<'a> ShortestSearch<'a> {
    /// `taken` are all the moves of the usual path, and `usual` those that it needs.
    pub(super) fn new(
        assessment: &'a Assessment,
        bulk: Bulk<'a>,
        (taken, usual): (&[Move], Vec<Move>),
        max_level: Option<Level>,
        unsound: Vec<Unsound>,
    ) -> Self {
        let levels = usual.iter().map(|it| it.finding.technique.level).chain(max_level);
        let repertoire = Repertoire::new(bulk, levels.fold(Level::Easy, Level::max), &usual);
        let (basics, solution) = (Basics::new(bulk), assessment.verdict.solution());
        let start = bulk.filled(&assessment.position);
        let mut nodes = Vec::new();
        let mut open = vec![BinaryHeap::new(); key_steps(&usual)];
        // Where logic fails, the fewest steps would be the luckiest guesses.
        let is_proved = |it: &Move| it.finding.technique.family != Family::Search;
        if solution.is_some() && open.len() > 1 && usual.iter().all(is_proved) {
            let position = basics.settle(start.clone(), Changes::ALL, &mut |_, _| {});
            nodes.push(Node { position, origin: None });
            open[0].push(Reverse((0, 0)));
        }
        Self {
            assessment,
            router: Router { start, solution, basics, repertoire },
            nodes,
            open,
            depths: HashMap::new(),
            next_depth: 0,
            usual,
            shorter: None,
            unsound,
            work: Work::in_proportion_to(taken),
        }
    }

    /// Looks at one more position. False once the search is over.
    pub fn advance(&mut self) -> bool {
        // A step from any deeper node would only equal the best path.
        let depths = self.key_steps().saturating_sub(1);
        let mut in_turn = (self.next_depth..depths).chain(0..depths);
        let next = in_turn.find_map(|depth| Some((depth, self.open[depth].pop()?)));
        let Some((depth, Reverse((_, node)))) = next.filter(|_| !self.work.is_spent()) else {
            self.open.iter_mut().for_each(BinaryHeap::clear);
            return false;
        };
        self.next_depth = depth + 1;
        self.expand(node, depth);
        true
    }

    /// How much of its budget it has spent, from 0 to 100. It may end before that is all.
    pub fn percent(&self) -> u8 {
        self.work.percent()
    }

    /// Those of the shortest path so far.
    pub fn key_steps(&self) -> usize {
        key_steps(self.shorter.as_ref().unwrap_or(&self.usual))
    }

    pub fn has_found_shorter(&self) -> bool {
        self.shorter.is_some()
    }

    /// Runs to the end, and gives the shortest path found: the usual one, unless another has fewer
    /// key steps.
    pub fn path(&mut self) -> Path {
        while self.advance() {}
        let eased = self.shorter.as_ref().map(|moves| self.router.eased(moves));
        let path = Path { steps: Vec::new(), unsound: self.unsound.clone() };
        let moves = eased.as_ref().unwrap_or(&self.usual);
        self.router.basics.bulk.explain(path, &mut self.assessment.position.clone(), moves)
    }

    fn expand(&mut self, node: usize, depth: usize) {
        let position = self.nodes[node].position.clone();
        let cache = PositionCache::new(&position, self.router.solution);
        let mut tried = HashSet::new();
        let mut children = Vec::new();
        for index in 0..self.router.repertoire.techniques.len() {
            let Router { basics, repertoire, .. } = &self.router;
            let technique = repertoire.techniques[index];
            if technique.is_last_resort && !children.is_empty() {
                break;
            }
            self.work.add_search(technique);
            let mut ending = None;
            repertoire.find(technique, &cache, CandidateSet::ALL, &mut |finding| {
                self.work.add_finding();
                let key = widened(finding, &position);
                let effects = key.effects(&position);
                if tried.contains(&effects) || !repertoire.allows(&key, &position) {
                    return Flow::Continue(());
                }
                tried.insert(effects);
                self.work.add_outcome();
                let after = basics.after(&position, &key);
                if after.is_solved() {
                    ending = Some(key);
                    return Flow::Break(());
                }
                let least = self.depths.entry(*after.all_candidates()).or_insert(usize::MAX);
                if depth < *least {
                    *least = depth;
                    children.push(Some(Node { position: after, origin: Some((node, key)) }));
                }
                Flow::Continue(())
            });
            if ending.is_some_and(|last| self.accept(node, &last)) {
                return;
            }
        }
        let left = |child: &Node| child.position.all_candidates().len();
        let order = ascending(children.iter().flatten().map(left).collect());
        for child in order.into_iter().take(MOST_CHILDREN).filter_map(|at| children[at].take()) {
            self.open[depth + 1].push(Reverse((left(&child), self.nodes.len())));
            self.nodes.push(child);
        }
    }

    /// Takes the way to a node and one last step as the best path, unless it breaks a limit.
    fn accept(&mut self, node: usize, last: &Finding) -> bool {
        let origin = |node: usize| self.nodes[node].origin.as_ref();
        let origins = std::iter::successors(origin(node), |&&(parent, _)| origin(parent));
        let mut keys: Vec<&Finding> =
            [last].into_iter().chain(origins.map(|(_, key)| key)).collect();
        keys.reverse();
        match self.router.through(&keys) {
            Ok(Some(moves)) => self.shorter = Some(moves),
            Ok(None) => return false,
            Err(bug) => self.unsound.push(bug),
        }
        true
    }
}

fn key_steps(moves: &[Move]) -> usize {
    moves.iter().filter(|taken| taken.finding.technique.level.is_key()).count()
}
