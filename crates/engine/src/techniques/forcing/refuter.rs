//! The search for a short net against one candidate.

use crate::{
    propagation::{Board, Net, Rules, Trace},
    structures::deadly_pattern::DeadlyPattern,
    techniques::prelude::*,
};

/// How many inner refutations are used before all are ranked afresh.
const BATCH: usize = 3;
/// How many are ranked, and how many of those that end the net have its whole length measured.
const MOST_RANKED: usize = 16;
const MOST_ENDINGS: usize = 6;
/// How many consequences of a try are followed at first.
const NEAR: usize = 10;
/// A length that no net has.
const LONGER_THAN_ANY: usize = 10_000;

pub(super) struct Refuter<'a> {
    board: &'a Board,
    pub trace: Trace<'a>,
}

/// How far the search for one net may go.
#[derive(Clone, Copy)]
pub(super) struct Limits {
    /// Assumptions held at once.
    pub depth: usize,
    /// The length of the inner refutations, whether or not they turn out to be needed.
    pub length: usize,
    /// As [`Trace::work`].
    pub work: u64,
}

impl<'a> Refuter<'a> {
    pub fn new(board: &'a Board, tridagon: Option<&DeadlyPattern>) -> Self {
        let mut trace = Trace::new(board, Rules::SinglesAndIntersections);
        trace.set_guardians(tridagon.map(|tridagon| tridagon.guardians).unwrap_or_default());
        Self { board, trace }
    }

    pub fn refute(&mut self, target: Candidate, limits: Limits) -> Option<Net> {
        self.refute_on(self.board, target, limits)
    }

    /// Propagation takes the first way to a contradiction, which is seldom the shortest. So this
    /// leaves out each placement in turn, and sees whether the others will do.
    pub fn tighten(&mut self, mut net: Net) -> Net {
        let mut placements = net.all_placements();
        let mut untried = placements - net.assume.candidate().into();
        while let Some(spared) = untried.iter().next() {
            untried.remove(spared);
            self.trace.restrict_to(Some(placements - spared.into()));
            if let Some(other) = self.replay(&net, spared).filter(|it| it.length() < net.length()) {
                net = other;
                placements = net.all_placements();
                untried &= placements;
            }
        }
        self.trace.restrict_to(None);
        net
    }

    /// Makes a net's assumption and its tries again, but for one.
    fn replay(&mut self, net: &Net, spared: Candidate) -> Option<Net> {
        let mut board = self.board.clone();
        let mut emptied = self.trace.assume(&mut board, net.assume);
        for tried in net.inner().map(|inner| inner.assume.candidate()) {
            if emptied.is_none() && tried != spared && board.is_open(tried) {
                let Some(inner) = self.trace.refute(&board, tried) else { break };
                emptied = self.trace.reject(&mut board, Box::new(inner));
            }
        }
        let net = emptied.map(|emptied| self.trace.contradiction(0, emptied));
        self.trace.rewind(0);
        net
    }

    fn refute_on(&mut self, board: &Board, target: Candidate, mut limits: Limits) -> Option<Net> {
        let start = self.trace.event_count();
        let mut board = board.clone();
        let mut emptied = self.trace.assume(&mut board, Literal::Is(target));
        let mut suspects = Vec::new();
        while emptied.is_none() && self.trace.work < limits.work {
            if suspects.is_empty() {
                suspects = self.best_tries(start, &board);
                suspects.reverse();
            }
            // The board changes with each, so a later one may have a shorter refutation by now.
            let inner = match suspects.pop() {
                Some(suspect) if !board.is_open(suspect) => continue,
                Some(suspect) => self.trace.refute(&board, suspect),
                None => self.deeper(&board, limits),
            };
            let Some(inner) = inner.filter(|inner| inner.length() < limits.length) else { break };
            limits.length -= inner.length();
            emptied = self.trace.reject(&mut board, Box::new(inner));
        }
        let net = emptied.map(|emptied| self.trace.contradiction(start, emptied));
        self.trace.rewind(start);
        net
    }

    /// A few candidates that fail at once. The best come first: those whose loss ends the net, and
    /// then those that remove much for the length of their refutation.
    fn best_tries(&mut self, start: usize, board: &Board) -> Vec<Candidate> {
        let failing = self.failing(board);
        let before = board.open_count();
        let mut endings = 0..MOST_ENDINGS;
        let cost = |&(suspect, length): &(Candidate, usize)| {
            let (after, emptied) = self.trace.outcome(board, Literal::IsNot(suspect));
            if emptied.is_none() {
                return 2 * LONGER_THAN_ANY + length * 1000 / (before - after.open_count() + 10);
            }
            let whole = endings.next().and_then(|_| self.length_if_ended_by(start, board, suspect));
            whole.unwrap_or(LONGER_THAN_ANY + length)
        };
        let order = ascending(failing.iter().map(cost).collect());
        order.into_iter().take(BATCH).map(|index| failing[index].0).collect()
    }

    /// The candidates with the shortest refutations, and their lengths. It looks first where a
    /// refutation is most likely to be both short and of use.
    fn failing(&mut self, board: &Board) -> Vec<(Candidate, usize)> {
        let mut failing = Vec::new();
        for (reach, leaves_a_single) in [(Some(NEAR), true), (None, true), (None, false)] {
            if failing.is_empty() {
                let suspects =
                    board.open().filter(|&it| board.is_one_of_two(it) == leaves_a_single);
                failing = self.trace.failing(board, suspects, reach);
            }
        }
        let order = ascending(failing.iter().map(|&(_, length)| length).collect());
        order.into_iter().take(MOST_RANKED).map(|index| failing[index]).collect()
    }

    fn length_if_ended_by(
        &mut self,
        start: usize,
        board: &Board,
        last: Candidate,
    ) -> Option<usize> {
        let inner = self.trace.refute(board, last)?;
        let now = self.trace.event_count();
        let emptied = self.trace.reject(&mut board.clone(), Box::new(inner));
        let length = emptied.map(|emptied| self.trace.length(start, emptied));
        self.trace.rewind(now);
        length
    }

    /// An inner refutation with tries of its own.
    fn deeper(&mut self, board: &Board, limits: Limits) -> Option<Net> {
        let limits = Limits { depth: limits.depth - 1, ..limits };
        let mut suspects = board.open().filter(|&it| limits.depth > 1 && board.is_one_of_two(it));
        suspects.find_map(|suspect| self.refute_on(board, suspect, limits))
    }
}

/// Whether [tightening](Refuter::tighten) has a fair chance of bringing a net down to a length.
pub(super) fn may_tighten_to(net: &Net, length: usize) -> bool {
    net.length() * 10 <= length * 13
}
