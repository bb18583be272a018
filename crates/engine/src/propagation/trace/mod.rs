//! Propagation that records what removed each candidate.

mod queue;
mod slice;
mod trials;

use ninefold_grid::{CandidateSet, Digit, HouseKind, Region};
use ninefold_proof::Literal;

use self::queue::Queue;
use super::{Net, board::*};
use crate::house_mask::may_be_confined;

/// The inferences that propagation may make.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Rules {
    /// Singles in regions that began with two options. Every conclusion has one cause.
    Links,
    /// As `Links`, but without the links of this digit in houses of this kind.
    LinksBut(Digit, HouseKind),
    NakedSingles,
    /// Hidden singles of this digit.
    OneDigit(Digit),
    Singles,
    SinglesAndIntersections,
}

/// An index past the last region, which stands for the set of guardians.
const GUARDIANS: RegionIndex = REGIONS as RegionIndex;

enum Event {
    Assumed(Literal),
    Placed(CandidateIndex, RegionIndex),
    Locked { confined_in: RegionIndex, cleared: RegionIndex },
    Refuted(Box<Net>),
}

/// A region with no option left.
#[derive(Clone, Copy)]
pub(crate) struct EmptyRegion(RegionIndex);

/// The events that led from the first board to the current one. To try an assumption, copy the
/// board, and [rewind](Self::rewind) afterwards.
pub(crate) struct Trace<'a> {
    first: &'a Board,
    rules: Rules,
    guardians: Vec<CandidateIndex>,
    events: Vec<Event>,
    /// For each candidate that is gone from the current board, the index of the event that removed
    /// it.
    causes: [u16; 729],
    singles: Queue,
    narrowed: Queue,
    emptied: Option<EmptyRegion>,
    /// The only singles that may be placed, if not all may.
    allowed: Option<CandidateSet>,
    /// How many consequences of an assumption are followed, if not all are.
    reach: Option<usize>,
    /// How many assumptions have been followed.
    pub work: u64,
}

impl<'a> Trace<'a> {
    pub fn new(first: &'a Board, rules: Rules) -> Self {
        Self {
            first,
            rules,
            guardians: Vec::new(),
            events: Vec::with_capacity(128),
            causes: [0; 729],
            singles: Queue::new(),
            narrowed: Queue::new(),
            emptied: None,
            allowed: None,
            reach: None,
            work: 0,
        }
    }

    /// Lets propagation use the fact that one of these is true.
    pub fn set_guardians(&mut self, guardians: CandidateSet) {
        self.guardians =
            guardians.iter().map(|guardian| guardian.index() as CandidateIndex).collect();
    }

    pub fn restrict_to(&mut self, placements: Option<CandidateSet>) {
        self.allowed = placements;
    }

    pub fn event_count(&self) -> usize {
        self.events.len()
    }

    pub fn rewind(&mut self, to: usize) {
        self.events.truncate(to);
    }

    pub fn assume(&mut self, board: &mut Board, literal: Literal) -> Option<EmptyRegion> {
        self.work += 1;
        self.events.push(Event::Assumed(literal));
        let candidate = literal.candidate().index() as CandidateIndex;
        match literal {
            Literal::Is(_) => self.place(board, candidate),
            Literal::IsNot(_) => self.remove(board, candidate),
        }
        self.follow(board)
    }

    /// Removes the candidate that the net refutes, and propagates.
    pub fn reject(&mut self, board: &mut Board, net: Box<Net>) -> Option<EmptyRegion> {
        let candidate = net.assume.candidate().index() as CandidateIndex;
        self.events.push(Event::Refuted(net));
        self.remove(board, candidate);
        self.follow(board)
    }

    /// The board that an assumption leads to, as far as the first contradiction.
    pub fn outcome(&mut self, board: &Board, literal: Literal) -> (Board, Option<EmptyRegion>) {
        let start = self.event_count();
        let mut board = board.clone();
        let emptied = self.assume(&mut board, literal);
        self.rewind(start);
        (board, emptied)
    }

    /// The candidates of the first board that an assumption rules out, as far as the first
    /// contradiction.
    pub fn ruled_out_by(&mut self, literal: Literal) -> (CandidateSet, Option<EmptyRegion>) {
        let (after, emptied) = self.outcome(self.first, literal);
        (self.first.lost_in(&after), emptied)
    }

    fn follow(&mut self, board: &mut Board) -> Option<EmptyRegion> {
        let horizon = self.reach.map_or(usize::MAX, |reach| self.events.len() + reach);
        while self.emptied.is_none() && self.events.len() < horizon {
            if let Some(region) = self.singles.pop() {
                let mask = board.masks[usize::from(region)];
                if mask & SETTLED != 0 || !self.may_place_in(region) {
                    continue;
                }
                let last = MEMBERS[usize::from(region)][mask.trailing_zeros() as usize];
                if self.allowed.as_ref().is_none_or(|it| it.contains(candidate_at(last))) {
                    self.events.push(Event::Placed(last, region));
                    self.place(board, last);
                }
            } else if !self.apply_guardians(board) {
                let Some(region) = self.narrowed.pop() else { break };
                self.lock(board, region);
            }
        }
        self.singles.clear();
        self.narrowed.clear();
        self.emptied.take()
    }

    fn may_place_in(&self, region: RegionIndex) -> bool {
        let is_link = || self.first.masks[usize::from(region)].count_ones() == 2;
        match self.rules {
            Rules::Links => is_link(),
            Rules::LinksBut(digit, kind) => {
                is_link()
                    && !matches!(region_at(region), Region::Digit(d, h) if (d, h.kind()) == (digit, kind))
            }
            Rules::NakedSingles => region < 81,
            Rules::OneDigit(only) => matches!(region_at(region), Region::Digit(d, _) if d == only),
            Rules::Singles | Rules::SinglesAndIntersections => true,
        }
    }

    /// Places the last guardian, or records that none is left. Returns whether it did either.
    fn apply_guardians(&mut self, board: &mut Board) -> bool {
        if self.guardians.is_empty() {
            return false;
        }
        let mut left =
            self.guardians.iter().filter(|&&candidate| board.allows(candidate_at(candidate)));
        match (left.next().copied(), left.next()) {
            (None, _) => self.emptied = Some(EmptyRegion(GUARDIANS)),
            (Some(last), None) if board.masks[usize::from(last / 9)] & SETTLED == 0 => {
                self.events.push(Event::Placed(last, GUARDIANS));
                self.place(board, last);
            }
            _ => return false,
        }
        true
    }

    /// Applies pointing or claiming, if the region's options all lie in one other house.
    fn lock(&mut self, board: &mut Board, confined_in: RegionIndex) {
        let mask = board.masks[usize::from(confined_in)];
        if mask > OPTIONS {
            return;
        }
        let candidates = &MEMBERS[usize::from(confined_in)];
        let around = |bit: u32| &AROUND[usize::from(candidates[bit as usize])];
        let first = around(mask.trailing_zeros());
        let last = around(mask.ilog2());
        for kind in 1..4 {
            let cleared = first[kind].0;
            if cleared == confined_in || cleared != last[kind].0 {
                continue;
            }
            let inside =
                members(confined_in, mask).map(|candidate| AROUND[usize::from(candidate)][kind]);
            let kept: Option<u16> =
                inside.map(|(region, bit)| (region == cleared).then_some(bit)).sum();
            let Some(kept) = kept else { continue };
            let eliminated = board.masks[usize::from(cleared)] & !kept;
            if eliminated != 0 {
                self.events.push(Event::Locked { confined_in, cleared });
                members(cleared, eliminated).for_each(|lost| self.remove(board, lost));
            }
        }
    }

    fn place(&mut self, board: &mut Board, candidate: CandidateIndex) {
        let around = &AROUND[usize::from(candidate)];
        // One loop over the rivals in all four regions is mispredicted less than four loops.
        let mut rivals = 0;
        for (&(region, bit), shift) in around.iter().zip([0, 16, 32, 48]) {
            let mask = &mut board.masks[usize::from(region)];
            let others = if shift == 48 { off_the_lines(bit) } else { OPTIONS & !bit };
            rivals |= u64::from(*mask & others) << shift;
            *mask |= SETTLED;
        }
        while rivals != 0 {
            let bit = rivals.trailing_zeros() as usize;
            rivals &= rivals - 1;
            self.remove(board, MEMBERS[usize::from(around[bit / 16].0)][bit % 16]);
        }
    }

    #[inline(always)]
    fn remove(&mut self, board: &mut Board, candidate: CandidateIndex) {
        self.causes[usize::from(candidate)] = self.events.len() as u16 - 1;
        let locks = self.rules == Rules::SinglesAndIntersections;
        for (kind, &(region, bit)) in AROUND[usize::from(candidate)].iter().enumerate() {
            let mask = board.masks[usize::from(region)] & !bit;
            board.masks[usize::from(region)] = mask;
            if mask == 0 {
                self.emptied.get_or_insert(EmptyRegion(region));
            }
            self.singles.push_if(mask & mask.wrapping_sub(1) == 0, region);
            if locks && kind > 0 {
                self.narrowed.push_if((mask <= OPTIONS) & may_be_confined(mask), region);
            }
        }
    }
}

/// The cells of a box that are in neither line of the one at this bit.
#[inline]
fn off_the_lines(bit: u16) -> u16 {
    const OFF: [u16; 9] = [0o660, 0o550, 0o330, 0o606, 0o505, 0o303, 0o066, 0o055, 0o033];
    OFF[bit.trailing_zeros() as usize]
}
