//! Six or more cells that could hold two digits either way round.

use super::deduction;
use crate::{
    structures::{
        deadly_pattern::{DeadlyPattern, Kind},
        rectangles::free_for,
    },
    techniques::prelude::*,
};

pub(crate) fn find(cache: &PositionCache, sink: &mut Sink) -> Flow {
    let mut loops = all(cache);
    loops.retain(|found| found.core.cells().len() > 4);
    let rules = [deduction::one_cell, deduction::one_digit, deduction::locked, deduction::subset];
    deduction::each(&loops, &rules, cache, sink)
}

/// Sudoku Explainer counts a rectangle with all its candidates as a loop of four cells.
pub(crate) fn of_any_length(cache: &PositionCache, sink: &mut Sink) -> Flow {
    deduction::each(
        &all(cache),
        &[deduction::one_cell, deduction::one_digit, deduction::locked],
        cache,
        sink,
    )
}

pub(crate) fn of_any_length_with_subset(cache: &PositionCache, sink: &mut Sink) -> Flow {
    deduction::each(&all(cache), &[deduction::subset], cache, sink)
}

/// The shortest come first.
fn all(cache: &PositionCache) -> Vec<DeadlyPattern> {
    let mut loops = Vec::new();
    let mut starts = cache.cells_with(2);
    while let Some(start) = starts.first() {
        let digits = cache.candidates(start);
        let both = digits.iter().fold(CellSet::ALL, |cells, digit| cells & cache.places(digit));
        let mut usable = both & free_for(cache, digits);
        let unguarded = both & starts;
        starts -= unguarded;
        for start in unguarded {
            let mut search =
                Search { position: cache, digits, usable, unguarded, loops: &mut loops };
            search.extend([start.into(), CellSet::EMPTY]);
            usable.remove(start);
        }
    }
    let order = ascending(loops.iter().map(|found| found.core.len()).collect());
    order.into_iter().map(|index| loops[index]).collect()
}

struct Search<'a> {
    position: &'a Position,
    digits: DigitSet,
    usable: CellSet,
    /// The cells with no other digit.
    unguarded: CellSet,
    loops: &'a mut Vec<DeadlyPattern>,
}

impl Search<'_> {
    /// Each side is the cells for one digit. The loop is closed when they meet the same houses.
    fn extend(&mut self, sides: [CellSet; 2]) {
        let cells = sides[0] | sides[1];
        let guarded = cells - self.unguarded;
        if guarded.len() > 2 && self.position.candidates_in(guarded).len() > 3 {
            return;
        }
        let houses = sides.map(CellSet::houses);
        let lacking =
            (0..2).find_map(|side| Some((side, (houses[1 - side] - houses[side]).first()?)));
        let Some((side, house)) = lacking else {
            let core = CandidateSet::of(cells, self.digits);
            return self.loops.extend(DeadlyPattern::new(Kind::Loop, self.position, core));
        };
        for cell in (self.usable & house.cells()) - cells - houses[side].cells() {
            let mut longer = sides;
            longer[side].insert(cell);
            self.extend(longer);
        }
    }
}
