//! Four cells in two rows, two columns and two boxes, and the same with a third pair of cells.

use super::deduction::{self, Deduce, Deduction, Rule};
use crate::{
    structures::{
        deadly_pattern::{DeadlyPattern, Kind},
        rectangles::{around, free_for},
    },
    techniques::prelude::*,
};

fn each(cache: &PositionCache, sink: &mut Sink, rule: Deduce) -> Flow {
    deduction::each(cache.rectangles(), &[rule], cache, sink)
}

fn is_one_side(cells: CellSet) -> bool {
    !cells.common_houses().is_empty()
}

pub(crate) fn type_1(cache: &PositionCache, sink: &mut Sink) -> Flow {
    each(cache, sink, deduction::one_cell)
}

pub(crate) fn type_2(cache: &PositionCache, sink: &mut Sink) -> Flow {
    each(cache, sink, |deadly, position, sink| match is_one_side(deadly.guardians.cells()) {
        true => deduction::one_digit(deadly, position, sink),
        false => DONE,
    })
}

pub(crate) fn type_3(cache: &PositionCache, sink: &mut Sink) -> Flow {
    each(cache, sink, deduction::subset)
}

pub(crate) fn type_4(cache: &PositionCache, sink: &mut Sink) -> Flow {
    each(cache, sink, deduction::locked)
}

pub(crate) fn type_5(cache: &PositionCache, sink: &mut Sink) -> Flow {
    each(cache, sink, |deadly, position, sink| match is_one_side(deadly.guardians.cells()) {
        true => DONE,
        false => deduction::one_digit(deadly, position, sink),
    })
}

pub(crate) fn type_6(cache: &PositionCache, sink: &mut Sink) -> Flow {
    each(cache, sink, |deadly, position, sink| {
        let cells = deadly.core.cells();
        let guarded = deadly.guardians.cells();
        if guarded.len() != 2 || is_one_side(guarded) {
            return DONE;
        }
        for lines in [HouseSet::ROWS, HouseSet::COLUMNS] {
            for digit in deadly.core.digits() {
                let targets = CandidateSet::of(guarded, digit);
                confined(deadly, position, sink, (cells.houses() & lines, digit), targets)?;
            }
        }
        DONE
    })
}

pub(crate) fn hidden(cache: &PositionCache, sink: &mut Sink) -> Flow {
    each(cache, sink, |deadly, position, sink| {
        let cells = deadly.core.cells();
        let digits = deadly.core.digits();
        for unguarded in cells - deadly.guardians.cells() {
            for far in (cells - unguarded.peers()).without(unguarded) {
                for digit in digits {
                    let targets = CandidateSet::of(far, digits.without(digit));
                    confined(
                        deadly,
                        position,
                        sink,
                        ([far.row(), far.column()].into(), digit),
                        targets,
                    )?;
                }
            }
        }
        DONE
    })
}

fn confined(
    deadly: &DeadlyPattern,
    position: &Position,
    sink: &mut Sink,
    (houses, digit): (HouseSet, Digit),
    targets: CandidateSet,
) -> Flow {
    if (position.places(digit) & houses.cells()).is_subset(deadly.core.cells()) {
        sink.eliminate(
            targets,
            Deduction { deadly: *deadly, rule: Rule::Confined { houses, digit } },
        )?;
    }
    DONE
}

pub(crate) fn avoidable_1(cache: &PositionCache, sink: &mut Sink) -> Flow {
    deduction::each(&avoidable(cache, 1), &[deduction::one_cell], cache, sink)
}

pub(crate) fn avoidable_2(cache: &PositionCache, sink: &mut Sink) -> Flow {
    deduction::each(&avoidable(cache, 2), &[deduction::one_digit], cache, sink)
}

fn avoidable(position: &Position, open_corners: usize) -> Vec<DeadlyPattern> {
    let mut rectangles = Vec::new();
    let swappable = !position.fixed();
    for corner in swappable - position.open() {
        for cells in around(corner, swappable) {
            let open = cells & position.open();
            let filled = cells - position.open();
            if open.len() != open_corners || filled.first() != Some(corner) {
                continue;
            }
            let placed: DigitSet =
                filled.iter().filter_map(|cell| position.digits()[cell]).collect();
            let pairs = position.candidates_in(open).iter().map(|digit| placed.with(digit));
            for digits in pairs.filter(|digits| digits.len() == 2) {
                if open.iter().all(|cell| position.candidates(cell).intersects(digits)) {
                    let core = CandidateSet::of(cells, digits);
                    rectangles.extend(DeadlyPattern::new(Kind::Avoidable, position, core));
                }
            }
        }
    }
    rectangles
}

/// Three digits in three cells of each of two parallel lines. The lines can swap them if that
/// leaves every box as it was.
pub(crate) fn extended(cache: &PositionCache, sink: &mut Sink) -> Flow {
    let narrow = cache.cells_with(2) | cache.cells_with(3);
    let mut cores = Vec::new();
    for first in narrow {
        for second in (narrow & first.peers()).filter(|second| second > first) {
            let digits = cache.candidates(first) | cache.candidates(second);
            if digits.len() == 3 && !cores.contains(&digits) {
                cores.push(digits);
            }
        }
    }
    let mut found = Vec::new();
    for digits in cores {
        let shares_two = |cell| (cache.candidates(cell) & digits).len() >= 2;
        let usable = free_for(cache, digits).filter(shares_two);
        let unguarded = usable.filter(|cell| cache.candidates(cell).is_subset(digits));
        if unguarded.len() >= 4 {
            let patterns =
                six_cells(usable).into_iter().filter(|&cells| (cells - unguarded).len() <= 2);
            let core = |cells| CandidateSet::of(cells, digits);
            found.extend(
                patterns.filter_map(|cells| DeadlyPattern::new(Kind::Extended, cache, core(cells))),
            );
        }
    }
    deduction::each(
        &found,
        &[deduction::one_cell, deduction::one_digit, deduction::locked],
        cache,
        sink,
    )
}

fn six_cells(usable: CellSet) -> Vec<CellSet> {
    let mut found = Vec::new();
    for (lines, across) in
        [(HouseSet::ROWS, HouseSet::COLUMNS), (HouseSet::COLUMNS, HouseSet::ROWS)]
    {
        let lines = lines.filter(|line| (line.cells() & usable).len() >= 3);
        for one in lines {
            for other in lines.filter(|other| other > one) {
                let both = (one.cells() | other.cells()) & usable;
                let crossings = across.filter(|crossing| (crossing.cells() & both).len() == 2);
                for crossings in subsets_of(crossings.bits(), 3).map(HouseSet::from_bits) {
                    let cells = both & crossings.cells();
                    let boxes = (cells.houses() & HouseSet::BOXES).len();
                    if one.offset() / 3 == other.offset() / 3 || boxes == 2 {
                        found.push(cells);
                    }
                }
            }
        }
    }
    found
}
