//! The Junior Exocet: whichever digits two base cells take must reappear in two target cells.
//!
//! Three cross-lines run through the targets and through the cell beside the base. Outside the
//! base's band, a base digit can serve at most two of them. Inside, only the targets are left.

use crate::{structures::link::crossing, techniques::prelude::*};

#[derive(Clone, Copy)]
pub(crate) struct Exocet {
    pub base: CellSet,
    pub targets: CellSet,
    pub digits: DigitSet,
    pub cross_lines: HouseSet,
    /// The cells of the cross-lines outside the band.
    pub outside: CellSet,
}

/// Two in one band, whose bases cannot share a digit.
pub(crate) struct Double(pub [Exocet; 2]);

pub(crate) fn single(cache: &PositionCache, sink: &mut Sink) -> Flow {
    for exocet in all(cache) {
        let unreachable = exocet.digits - cache.candidates_in(exocet.targets);
        let targets = CandidateSet::of(exocet.targets, !exocet.digits)
            | CandidateSet::of(exocet.base, unreachable);
        sink.eliminate(targets, exocet)?;
    }
    DONE
}

pub(crate) fn double(cache: &PositionCache, sink: &mut Sink) -> Flow {
    let all = all(cache);
    for (&one, &other) in all.iter().flat_map(|a| all.iter().map(move |b| (a, b))) {
        let digits = one.digits | other.digits;
        let bases = one.base | other.base;
        if one.outside == other.outside
            && digits.len() == 4
            && bases.len() == 4
            && one.targets.is_subset(other.base.common_peers())
        {
            let mut seers = bases.common_peers();
            if !one.targets.intersects(other.targets) {
                seers |= (one.targets | other.targets).common_peers();
            }
            sink.eliminate(CandidateSet::of(seers, digits), Double([one, other]))?;
        }
    }
    DONE
}

fn all(position: &Position) -> Vec<Exocet> {
    let mut found = Vec::new();
    for block in HouseSet::BOXES {
        for line in crossing(block) {
            let third = line.cells() & block.cells();
            for beside in third {
                let base = third.without(beside);
                let digits = position.candidates_in(base);
                if base.is_subset(position.open()) && matches!(digits.len(), 3 | 4) {
                    add_with_base(position, line, beside, base, &mut found);
                }
            }
        }
    }
    found
}

fn add_with_base(
    position: &Position,
    line: House,
    beside: Cell,
    base: CellSet,
    found: &mut Vec<Exocet>,
) {
    let digits = position.candidates_in(base);
    let across =
        |cell: Cell| if line.kind() == HouseKind::Row { cell.column() } else { cell.row() };
    let band = crossing(line).cells();
    let holders: CellSet = digits.iter().map(|digit| present(position, digit)).collect();
    let region = band - line.cells() - beside.block().cells();
    let is_alone = |cell| (across(cell).cells() & region & holders).len() == 1;
    let candidates = (region & holders & position.open()).filter(is_alone);
    for first in candidates {
        for second in (candidates - first.block().cells()).filter(|second| second > first) {
            let cross_lines = HouseSet::from([first, second, beside].map(across));
            let outside = cross_lines.cells() - band;
            let targets = [first, second].into();
            let exocet = Exocet { base, targets, digits, cross_lines, outside };
            if digits.iter().all(|digit| exocet.covers(position, digit).is_some()) {
                found.push(exocet);
            }
        }
    }
}

/// Where the digit is a candidate, or is placed.
fn present(position: &Position, digit: Digit) -> CellSet {
    position.places(digit)
        | (!position.open()).filter(|cell| position.digits()[cell] == Some(digit))
}

impl Exocet {
    /// At most two lines that hold all of the digit's outside cells.
    pub fn covers(&self, position: &Position, digit: Digit) -> Option<HouseSet> {
        let cells = self.outside & present(position, digit);
        let lines = |cell: Cell| {
            let both = [cell.row(), cell.column()];
            if self.cross_lines.contains(both[0]) { [both[1], both[0]] } else { both }
        };
        let Some(first) = cells.first() else { return Some(HouseSet::EMPTY) };
        lines(first).into_iter().find_map(|one| {
            let rest = cells - one.cells();
            let Some(next) = rest.first() else { return Some(one.into()) };
            let other = lines(next).into_iter().find(|other| rest.is_subset(other.cells()))?;
            Some([one, other].into())
        })
    }

    /// The truths of the proof: each base cell holds a digit; and for each of its candidates,
    /// either a target holds that digit or the cell holds another.
    fn truths(&self, prover: &mut Prover) -> Vec<Truth> {
        let position = prover.position;
        let mut truths = prover.regions(self.base.iter().map(Region::Cell));
        for held in position.live(self.base, self.digits).iter() {
            let lines = self.cross_lines.iter().map(|line| Region::Digit(held.digit, line));
            let given = prover.regions(lines.chain([Region::Cell(held.cell)]));
            let otherwise = position.live(held.cell, !DigitSet::from(held.digit));
            truths
                .extend(prover.derive(otherwise | position.live(self.targets, held.digit), &given));
        }
        truths
    }
}

impl Pattern for Exocet {
    fn prove(&self, prover: &mut Prover, effects: &Effects) {
        let truths = self.truths(prover);
        prover.each_from(effects, &truths);
    }
}

impl Pattern for Double {
    fn prove(&self, prover: &mut Prover, effects: &Effects) {
        let truths: Vec<Truth> = self.0.iter().flat_map(|exocet| exocet.truths(prover)).collect();
        prover.each_from(effects, &truths);
    }
}
