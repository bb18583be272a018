//! What follows from a guardian being true. Each way serves every kind of pattern.

use crate::{
    combinations::{cells_at, each_choice},
    structures::deadly_pattern::{Forbidden, Kind},
    techniques::prelude::*,
};

#[derive(Clone, Copy)]
pub(super) enum Way {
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

pub(super) struct Escape {
    pub from: Forbidden,
    pub way: Way,
}

/// Finds the patterns' escapes of one way.
pub(super) type Escapes = fn(&Forbidden, &Position, &mut Sink) -> Flow;

pub(super) fn each(
    patterns: &[Forbidden],
    ways: &[Escapes],
    position: &Position,
    sink: &mut Sink,
) -> Flow {
    patterns.iter().try_for_each(|from| ways.iter().try_for_each(|way| way(from, position, sink)))
}

pub(super) fn one_cell(from: &Forbidden, _: &Position, sink: &mut Sink) -> Flow {
    let Some(cell) = from.guardians.cells().single() else { return DONE };
    let mut scope = Effects::eliminating(CandidateSet::of(cell, from.core.digits_in(cell)));
    if from.kind == Kind::Bug && from.guardians.len() == 1 {
        scope.placements = from.guardians;
    }
    sink.report(scope, Escape { from: *from, way: Way::OneCell })
}

pub(super) fn one_digit(from: &Forbidden, _: &Position, sink: &mut Sink) -> Flow {
    if from.guardians.digits().len() > 1 || from.guardians.len() == 1 {
        return DONE;
    }
    sink.eliminate(from.guardians.common_rivals(), Escape { from: *from, way: Way::OneDigit })
}

pub(super) fn subset(from: &Forbidden, position: &Position, sink: &mut Sink) -> Flow {
    let (guarded, extras) = (from.guardians.cells(), from.guardians.digits());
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
                sink.eliminate(targets, Escape { from: *from, way: Way::Subset { house, cells } })
            })?;
        }
    }
    DONE
}

pub(super) fn locked(from: &Forbidden, position: &Position, sink: &mut Sink) -> Flow {
    let guarded = from.guardians.cells();
    for house in guarded.common_houses().filter(|_| guarded.len() == 2) {
        let core = from.core & CandidateSet::of(guarded, DigitSet::ALL);
        for digit in core.digits().filter(|digit| core[digit] == guarded) {
            if position.places_in(digit, house).is_subset(guarded) {
                let targets = core - CandidateSet::of(guarded, digit);
                sink.eliminate(targets, Escape { from: *from, way: Way::Locked { house, digit } })?;
            }
        }
    }
    DONE
}

/// How a true target would fill the rectangle, where a digit is confined to it.
fn completion(from: &Forbidden, Candidate { cell, digit }: Candidate, confined: Digit) -> Words {
    let (corners, core) = (from.core.cells().without(cell), from.core.digits());
    let (beside, opposite) = (corners & cell.peers(), corners - cell.peers());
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

impl Pattern for Escape {
    fn prove(&self, prover: &mut Prover, effects: &Effects) {
        let mut truths = vec![self.from.truth(prover)];
        truths.extend(prover.regions(match self.way {
            Way::OneCell | Way::OneDigit => Vec::new(),
            Way::Subset { cells, .. } => cells.iter().map(Region::Cell).collect(),
            Way::Locked { house, digit } => vec![Region::Digit(digit, house)],
            Way::Confined { houses, digit } => {
                let corners = self.from.core.cells().iter().map(Region::Cell);
                houses.iter().map(|house| Region::Digit(digit, house)).chain(corners).collect()
            }
        }));
        prover.each_from(effects, &truths);
    }

    fn explain(&self, position: &Position, effects: &Effects) -> Explanation {
        let Self { ref from, way } = *self;
        let (guarded, targets) = (from.guardians.cells(), effects.eliminations.cells());
        let mut why = Explanation::new(from.notation());
        let [danger, escape] = from.reasons(position);
        why.say(danger).draw(from.shapes(position));
        if effects.placements.is_empty() && !matches!(way, Way::Confined { .. }) {
            why.say(escape);
        }
        let outcome = outcome(effects);
        let last = match way {
            Way::OneCell if !effects.placements.is_empty() => {
                let placed = self::outcome(&Effects::placing(effects.placements));
                say!("It has only one, so {placed}.", placed)
            }
            Way::OneCell => say!("That means {outcome}.", outcome),
            Way::OneDigit => {
                let all = plural(guarded.len() - 1, "both", "all of them");
                sees_so_cannot(targets, all, from.guardians.digits())
            }
            Way::Subset { house, cells } => {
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
                    digits = position.candidates_in(cells) | from.guardians.digits(),
                    house,
                    outcome,
                )
            }
            Way::Locked { house, digit } => {
                why.draw([Shape::house(house, Role::Secondary)]);
                say!(
                    "The other of {guarded} must then be {digit}, as {house} has no other place for it. So {outcome}.",
                    guarded,
                    digit,
                    house,
                    outcome,
                )
            }
            Way::Confined { houses, digit } => {
                why.draw([Shape::Houses(houses, Role::Secondary)]);
                why.say(say!("In {houses}, {digit} can only go in the rectangle.", houses, digit));
                for target in effects.eliminations.iter() {
                    why.say(completion(from, target, digit));
                }
                say!("The puzzle has only one solution, so {outcome}.", outcome)
            }
        };
        why.say(last);
        why
    }

    /// The pattern's cells, and those of its subset.
    fn size(&self) -> usize {
        let subset = if let Way::Subset { cells, .. } = self.way { cells.len() } else { 0 };
        subset + if self.from.kind == Kind::Bug { 0 } else { self.from.core.cells().len() }
    }
}
