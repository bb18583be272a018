//! The Junior Exocet: whichever digits two base cells take must reappear in two target cells.
//!
//! Three cross-lines run through the targets and through the cell beside the base. Outside the
//! base's band, a base digit can serve at most two of them. Inside, only the targets are left.

use crate::techniques::prelude::*;

#[derive(Clone, Copy)]
struct Exocet {
    base: CellSet,
    targets: CellSet,
    digits: DigitSet,
    cross_lines: HouseSet,
    /// The cells of the cross-lines outside the band.
    outside: CellSet,
}

/// Two in one band, whose bases cannot share a digit.
struct Double([Exocet; 2]);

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
        for line in block.cells().houses() & HouseSet::LINES {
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
    let band = (line.cells().houses() & HouseSet::BOXES).cells();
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
    fn covers(&self, position: &Position, digit: Digit) -> Option<HouseSet> {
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
        for held in live(position, self.base, self.digits).iter() {
            let lines = self.cross_lines.iter().map(|line| Region::Digit(held.digit, line));
            let given = prover.regions(lines.chain([Region::Cell(held.cell)]));
            let otherwise = live(position, held.cell, !DigitSet::from(held.digit));
            truths.extend(
                prover.derive(otherwise | live(position, self.targets, held.digit), &given),
            );
        }
        truths
    }

    fn notation(&self) -> String {
        format!("({}){} → {}", self.digits, self.base.shorthand(), self.targets.shorthand())
    }

    fn describe_base(&self, position: &Position, why: &mut Explanation, role: Role) {
        let Self { base, targets, digits, .. } = *self;
        let cells = [
            Shape::cells(base, role),
            Shape::cells(targets, role),
            Shape::marks(live(position, base | targets, digits), role),
        ];
        let opening = say!("The base cells {base} hold two of {digits}.", base, digits);
        why.say(Passage::lighting(opening, cells.to_vec())).draw(cells);
    }

    fn describe_cross_lines(&self, position: &Position, why: &mut Explanation, digits: DigitSet) {
        let Self { cross_lines, outside, .. } = *self;
        let cover = |digit| {
            let covers = self.covers(position, digit).unwrap_or_default();
            let words = match covers.len() {
                0 => say!("{digit} has no place there.", digit),
                _ => say!("There, {digit} lies only in {covers}.", digit, covers),
            };
            let marks = Shape::marks(live(position, outside, digit), Role::Extra);
            Passage::lighting(words, vec![Shape::Houses(covers, Role::Third), marks])
        };
        let words = say!(
            "{cross_lines} each need every one of those digits. Outside {boxes}, a digit has room in only two of the three.",
            cross_lines,
            boxes = (cross_lines.cells() - outside).houses() & HouseSet::BOXES,
        );
        let details = digits.iter().map(cover).collect();
        why.say(Passage::framed(words.capitalised(), Vec::new(), details));
        why.draw([Shape::Houses(cross_lines, Role::Extra)]);
    }
}

impl Pattern for Exocet {
    fn prove(&self, prover: &mut Prover, effects: &Effects) {
        let truths = self.truths(prover);
        prover.each_from(effects, &truths);
    }

    fn explain(&self, position: &Position, effects: &Effects) -> Explanation {
        let mut why = Explanation::new(self.notation());
        self.describe_base(position, &mut why, Role::Primary);
        self.describe_cross_lines(position, &mut why, self.digits);
        why.say(say!(
            "So the third must be inside those boxes. For a digit in the base, only {targets} are left there. These two targets therefore hold the same two digits as the base.",
            targets = self.targets,
        ));
        why.say(say!("That means {outcome}.", outcome = outcome(effects)));
        why
    }
}

impl Pattern for Double {
    fn prove(&self, prover: &mut Prover, effects: &Effects) {
        let truths: Vec<Truth> = self.0.iter().flat_map(|exocet| exocet.truths(prover)).collect();
        prover.each_from(effects, &truths);
    }

    fn explain(&self, position: &Position, effects: &Effects) -> Explanation {
        let [one, other] = self.0;
        let mut why = Explanation::new(format!("{}, {}", one.notation(), other.notation()));
        let digits = one.digits | other.digits;
        one.describe_base(position, &mut why, Role::Primary);
        other.describe_base(position, &mut why, Role::Secondary);
        one.describe_cross_lines(position, &mut why, digits);
        why.say(say!(
            "So the third must be inside those boxes. That leaves only the targets {first} for the two digits of the first base, and {second} for those of the second.",
            first = one.targets,
            second = other.targets,
        ));
        why.say(say!(
            "The first targets see the second base, so the two bases have no digit in common. Between them they hold all of {digits}, and so do their targets.",
            digits,
        ));
        why.say(say!(
            "A cell that sees all four base cells, or all four targets, can have none of those: {outcome}.",
            outcome = outcome(effects),
        ));
        why
    }
}
