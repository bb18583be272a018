//! Four cells in two rows, two columns and two boxes, and the same with a third pair of cells.

use super::escape::{self, Escape, Escapes, Way};
use crate::{
    structures::{
        deadly_pattern::{Forbidden, Kind},
        rectangles::{around, free_for},
    },
    techniques::prelude::*,
};

fn each(survey: &Survey, sink: &mut Sink, way: Escapes) -> Flow {
    escape::each(survey.rectangles(), &[way], survey, sink)
}

fn is_one_side(cells: CellSet) -> bool {
    !cells.common_houses().is_empty()
}

pub(crate) fn type_1(survey: &Survey, sink: &mut Sink) -> Flow {
    each(survey, sink, escape::one_cell)
}

pub(crate) fn type_2(survey: &Survey, sink: &mut Sink) -> Flow {
    each(survey, sink, |from, position, sink| match is_one_side(from.guardians.cells()) {
        true => escape::one_digit(from, position, sink),
        false => DONE,
    })
}

pub(crate) fn type_3(survey: &Survey, sink: &mut Sink) -> Flow {
    each(survey, sink, escape::subset)
}

pub(crate) fn type_4(survey: &Survey, sink: &mut Sink) -> Flow {
    each(survey, sink, escape::locked)
}

pub(crate) fn type_5(survey: &Survey, sink: &mut Sink) -> Flow {
    each(survey, sink, |from, position, sink| match is_one_side(from.guardians.cells()) {
        true => DONE,
        false => escape::one_digit(from, position, sink),
    })
}

pub(crate) fn type_6(survey: &Survey, sink: &mut Sink) -> Flow {
    each(survey, sink, |from, position, sink| {
        let (cells, guarded) = (from.core.cells(), from.guardians.cells());
        if guarded.len() != 2 || is_one_side(guarded) {
            return DONE;
        }
        for lines in [HouseSet::ROWS, HouseSet::COLUMNS] {
            for digit in from.core.digits() {
                let targets = CandidateSet::of(guarded, digit);
                confined(from, position, sink, (cells.houses() & lines, digit), targets)?;
            }
        }
        DONE
    })
}

pub(crate) fn hidden(survey: &Survey, sink: &mut Sink) -> Flow {
    each(survey, sink, |from, position, sink| {
        let (cells, digits) = (from.core.cells(), from.core.digits());
        for unguarded in cells - from.guardians.cells() {
            for far in (cells - unguarded.peers()).without(unguarded) {
                for digit in digits {
                    let targets = CandidateSet::of(far, digits.without(digit));
                    confined(
                        from,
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
    from: &Forbidden,
    position: &Position,
    sink: &mut Sink,
    (houses, digit): (HouseSet, Digit),
    targets: CandidateSet,
) -> Flow {
    if (position.places(digit) & houses.cells()).is_subset(from.core.cells()) {
        sink.eliminate(targets, Escape { from: *from, way: Way::Confined { houses, digit } })?;
    }
    DONE
}

pub(crate) fn avoidable_1(survey: &Survey, sink: &mut Sink) -> Flow {
    escape::each(&avoidable(survey, 1), &[escape::one_cell], survey, sink)
}

pub(crate) fn avoidable_2(survey: &Survey, sink: &mut Sink) -> Flow {
    escape::each(&avoidable(survey, 2), &[escape::one_digit], survey, sink)
}

fn avoidable(position: &Position, open_corners: usize) -> Vec<Forbidden> {
    let mut rectangles = Vec::new();
    let loose = !position.fixed();
    for corner in loose - position.open() {
        for cells in around(corner, loose) {
            let (open, filled) = (cells & position.open(), cells - position.open());
            if open.len() != open_corners || filled.first() != Some(corner) {
                continue;
            }
            let placed: DigitSet =
                filled.iter().filter_map(|cell| position.digits()[cell]).collect();
            let pairs = position.candidates_in(open).iter().map(|digit| placed.with(digit));
            for digits in pairs.filter(|digits| digits.len() == 2) {
                if open.iter().all(|cell| position.candidates(cell).intersects(digits)) {
                    let core = CandidateSet::of(cells, digits);
                    rectangles.extend(Forbidden::new(Kind::Avoidable, position, core));
                }
            }
        }
    }
    rectangles
}

/// Three digits in three cells of each of two parallel lines. The lines can swap them if that
/// leaves every box as it was.
pub(crate) fn extended(survey: &Survey, sink: &mut Sink) -> Flow {
    let narrow = survey.cells_with(2) | survey.cells_with(3);
    let mut cores = Vec::new();
    for first in narrow {
        for second in (narrow & first.peers()).filter(|second| second > first) {
            let digits = survey.candidates(first) | survey.candidates(second);
            if digits.len() == 3 && !cores.contains(&digits) {
                cores.push(digits);
            }
        }
    }
    let mut found = Vec::new();
    for digits in cores {
        let shares_two = |cell| (survey.candidates(cell) & digits).len() >= 2;
        let usable = free_for(survey, digits).filter(shares_two);
        let clean = usable.filter(|cell| survey.candidates(cell).is_subset(digits));
        if clean.len() >= 4 {
            let patterns =
                six_cells(usable).into_iter().filter(|&cells| (cells - clean).len() <= 2);
            let core = |cells| CandidateSet::of(cells, digits);
            found.extend(
                patterns.filter_map(|cells| Forbidden::new(Kind::Extended, survey, core(cells))),
            );
        }
    }
    escape::each(&found, &[escape::one_cell, escape::one_digit, escape::locked], survey, sink)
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
                let rungs = across.filter(|rung| (rung.cells() & both).len() == 2);
                for rungs in subsets_of(rungs.bits(), 3).map(HouseSet::from_bits) {
                    let cells = both & rungs.cells();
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
