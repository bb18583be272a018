//! What follows from one of the guardians being true. The rules apply to any kind of deadly
//! pattern.

use crate::{
    combinations::{cells_at, each_choice},
    structures::deadly_pattern::{DeadlyPattern, Kind},
    techniques::prelude::*,
};

#[derive(Clone, Copy)]
pub(super) enum Rule {
    /// The guardians share a cell.
    OneCell,
    /// The guardians share a digit.
    OneDigit,
    /// The guardians act as one cell of a naked subset.
    Subset { house: House, cells: CellSet },
    /// One of the two guarded cells takes this digit of the core.
    Locked { house: House, digit: Digit },
    /// The digit cannot leave the rectangle in these houses, so a target would complete it.
    Confined { houses: HouseSet, digit: Digit },
}

pub(super) struct Deduction {
    pub deadly: DeadlyPattern,
    pub rule: Rule,
}

/// Reports what one rule deduces from a pattern.
pub(super) type Deduce = fn(&DeadlyPattern, &Position, &mut Sink) -> Flow;

pub(super) fn each(
    patterns: &[DeadlyPattern],
    rules: &[Deduce],
    position: &Position,
    sink: &mut Sink,
) -> Flow {
    patterns
        .iter()
        .try_for_each(|deadly| rules.iter().try_for_each(|rule| rule(deadly, position, sink)))
}

pub(super) fn one_cell(deadly: &DeadlyPattern, _: &Position, sink: &mut Sink) -> Flow {
    let Some(cell) = deadly.guardians.cells().single() else { return DONE };
    let mut scope = Effects::eliminating(CandidateSet::of(cell, deadly.core.digits_in(cell)));
    if deadly.kind == Kind::Bug && deadly.guardians.len() == 1 {
        scope.placements = deadly.guardians;
    }
    sink.report(scope, Deduction { deadly: *deadly, rule: Rule::OneCell })
}

pub(super) fn one_digit(deadly: &DeadlyPattern, _: &Position, sink: &mut Sink) -> Flow {
    if deadly.guardians.digits().len() > 1 || deadly.guardians.len() == 1 {
        return DONE;
    }
    sink.eliminate(
        deadly.guardians.common_rivals(),
        Deduction { deadly: *deadly, rule: Rule::OneDigit },
    )
}

pub(super) fn subset(deadly: &DeadlyPattern, position: &Position, sink: &mut Sink) -> Flow {
    let guarded = deadly.guardians.cells();
    let extras = deadly.guardians.digits();
    if guarded.len() < 2 || extras.len() < 2 {
        return DONE;
    }
    for size in extras.len() - 1..=4 {
        for house in guarded.common_houses() {
            let mut options = [0; 9];
            for (slot, cell) in options.iter_mut().zip(house.cells()) {
                if position.open().contains(cell) && !guarded.contains(cell) {
                    *slot = (position.candidates(cell) | extras).bits();
                }
            }
            each_choice(&options, size, size + 1, &mut |cells, digits| {
                let cells = cells_at(house, cells);
                let rest = (cells | guarded).common_peers();
                let targets = CandidateSet::of(rest, DigitSet::from_bits(digits));
                sink.eliminate(
                    targets,
                    Deduction { deadly: *deadly, rule: Rule::Subset { house, cells } },
                )
            })?;
        }
    }
    DONE
}

pub(super) fn locked(deadly: &DeadlyPattern, position: &Position, sink: &mut Sink) -> Flow {
    let guarded = deadly.guardians.cells();
    for house in guarded.common_houses().filter(|_| guarded.len() == 2) {
        let core = deadly.core & CandidateSet::of(guarded, DigitSet::ALL);
        for digit in core.digits().filter(|digit| core[digit] == guarded) {
            if position.places_in(digit, house).is_subset(guarded) {
                let targets = core - CandidateSet::of(guarded, digit);
                sink.eliminate(
                    targets,
                    Deduction { deadly: *deadly, rule: Rule::Locked { house, digit } },
                )?;
            }
        }
    }
    DONE
}

/// How a true target would fill the rectangle, where a digit is confined to it.
fn completion(
    deadly: &DeadlyPattern,
    Candidate { cell, digit }: Candidate,
    confined: Digit,
) -> Words {
    let corners = deadly.core.cells().without(cell);
    let core = deadly.core.digits();
    let beside = corners & cell.peers();
    let opposite = corners - cell.peers();
    let limited = |cells| say!("{cells}, which can only be {core},", cells, core = or(core));
    let (beside, opposite) = match digit == confined {
        true => (limited(beside), opposite.into()),
        false => (beside.into(), limited(opposite)),
    };
    say!(
        "If {cell} were {digit}, {beside} would be {other}, and {opposite} would be {digit}. That is the rectangle that can be swapped.",
        cell,
        digit,
        beside,
        other = core.without(digit),
        opposite,
    )
}

impl Pattern for Deduction {
    fn prove(&self, prover: &mut Prover, effects: &Effects) {
        let mut truths = vec![self.deadly.truth(prover)];
        truths.extend(prover.regions(match self.rule {
            Rule::OneCell | Rule::OneDigit => Vec::new(),
            Rule::Subset { cells, .. } => cells.iter().map(Region::Cell).collect(),
            Rule::Locked { house, digit } => vec![Region::Digit(digit, house)],
            Rule::Confined { houses, digit } => {
                let corners = self.deadly.core.cells().iter().map(Region::Cell);
                houses.iter().map(|house| Region::Digit(digit, house)).chain(corners).collect()
            }
        }));
        prover.each_from(effects, &truths);
    }

    fn explain(&self, position: &Position, effects: &Effects) -> Explanation {
        let Self { ref deadly, rule } = *self;
        let guarded = deadly.guardians.cells();
        let targets = effects.eliminations.cells();
        let mut why = Explanation::new(deadly.notation());
        let [danger, guardians] = deadly.reasons(position);
        why.say(danger).draw(deadly.shapes(position));
        if effects.placements.is_empty() && !matches!(rule, Rule::Confined { .. }) {
            why.say(guardians);
        }
        let outcome = outcome(effects);
        let last = match rule {
            Rule::OneCell if !effects.placements.is_empty() => {
                let placed = self::outcome(&Effects::placing(effects.placements));
                say!("It has only one, so {placed}.", placed)
            }
            Rule::OneCell => say!("That means {outcome}.", outcome),
            Rule::OneDigit => {
                let all = plural(guarded.len() - 1, "both", "all of them");
                sees_so_cannot(targets, all, deadly.guardians.digits())
            }
            Rule::Subset { house, cells } => {
                why.draw([
                    Shape::house(house, Role::Secondary),
                    Shape::cells(cells, Role::Secondary),
                    Shape::marks(live(position, cells, DigitSet::ALL), Role::Secondary),
                ]);
                say!(
                    "{cells} can only be {own}. With whichever corner that is, {they} up {digits} in {house}, so {outcome}.",
                    cells,
                    own = or(position.candidates_in(cells)),
                    they = plural(cells.len(), "it uses", "they use"),
                    digits = position.candidates_in(cells) | deadly.guardians.digits(),
                    house,
                    outcome,
                )
            }
            Rule::Locked { house, digit } => {
                why.draw([Shape::house(house, Role::Secondary)]);
                say!(
                    "The other of {guarded} must then be {digit}, as {house} has no other place for it. So {outcome}.",
                    guarded,
                    digit,
                    house,
                    outcome,
                )
            }
            Rule::Confined { houses, digit } => {
                why.draw([Shape::Houses(houses, Role::Secondary)]);
                why.say(say!("In {houses}, {digit} can only go in the rectangle.", houses, digit));
                for target in effects.eliminations.iter() {
                    why.say(completion(deadly, target, digit));
                }
                say!("The puzzle has only one solution, so {outcome}.", outcome)
            }
        };
        why.say(last);
        why
    }

    /// The pattern's cells, and those of its subset.
    fn size(&self) -> usize {
        let subset = if let Rule::Subset { cells, .. } = self.rule { cells.len() } else { 0 };
        subset + if self.deadly.kind == Kind::Bug { 0 } else { self.deadly.core.cells().len() }
    }
}
