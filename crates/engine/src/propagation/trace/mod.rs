//! Propagation that records what removed each candidate.

mod slice;

use ninefold_grid::{CandidateSet, Digit, HouseKind, Region};
use ninefold_proof::Literal;

use super::{Net, board::*};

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
    singles: Vec<RegionIndex>,
    narrowed: Vec<RegionIndex>,
    emptied: Option<EmptyRegion>,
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
            singles: Vec::with_capacity(128),
            narrowed: Vec::with_capacity(128),
            emptied: None,
            work: 0,
        }
    }

    /// Lets propagation use the fact that one of these is true.
    pub fn set_guardians(&mut self, guardians: CandidateSet) {
        self.guardians =
            guardians.iter().map(|guardian| guardian.index() as CandidateIndex).collect();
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

    fn follow(&mut self, board: &mut Board) -> Option<EmptyRegion> {
        let mut singles_seen = 0;
        let mut narrowed_seen = 0;
        while self.emptied.is_none() {
            if let Some(&region) = self.singles.get(singles_seen) {
                singles_seen += 1;
                let mask = board.masks[usize::from(region)];
                if mask & SETTLED == 0 && self.may_place_in(region) {
                    let last = MEMBERS[usize::from(region)][mask.trailing_zeros() as usize];
                    self.events.push(Event::Placed(last, region));
                    self.place(board, last);
                }
            } else if !self.apply_guardians(board) {
                let Some(&region) = self.narrowed.get(narrowed_seen) else { break };
                narrowed_seen += 1;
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
        around.iter().for_each(|&(region, _)| board.masks[usize::from(region)] |= SETTLED);
        for &(region, bit) in around {
            let rivals = board.masks[usize::from(region)] & OPTIONS & !bit;
            members(region, rivals).for_each(|rival| self.remove(board, rival));
        }
    }

    #[inline]
    fn remove(&mut self, board: &mut Board, candidate: CandidateIndex) {
        self.causes[usize::from(candidate)] = self.events.len() as u16 - 1;
        for &(region, bit) in &AROUND[usize::from(candidate)] {
            let mask = board.masks[usize::from(region)] & !bit;
            board.masks[usize::from(region)] = mask;
            if mask > OPTIONS {
                continue;
            }
            if mask == 0 {
                self.emptied.get_or_insert(EmptyRegion(region));
            } else if mask & (mask - 1) == 0 {
                self.singles.push(region);
            } else if self.rules == Rules::SinglesAndIntersections
                && region >= 81
                && is_aligned(mask)
            {
                self.narrowed.push(region);
            }
        }
    }
}

/// Whether a house's places might all lie in one other house: a third of a line or a box's row,
/// or a box's column.
fn is_aligned(mask: u16) -> bool {
    let lowest = mask.trailing_zeros();
    mask >> (lowest / 3 * 3) <= 0o7 || (mask >> lowest) & !0o111 == 0
}
