//! What follows from one of the guardians being true. The rules apply to any kind of deadly
//! pattern.

use crate::{
    combinations::each_choice,
    house_mask::cells_at,
    structures::deadly_pattern::{DeadlyPattern, Kind},
    techniques::prelude::*,
};

#[derive(Clone, Copy)]
pub(crate) enum Rule {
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

pub(crate) struct Deduction {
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

    /// The pattern's cells, and those of its subset.
    fn size(&self) -> usize {
        let subset = if let Rule::Subset { cells, .. } = self.rule { cells.len() } else { 0 };
        subset + if self.deadly.kind == Kind::Bug { 0 } else { self.deadly.core.cells().len() }
    }
}
