//! Six or more cells that could hold two digits either way round.

use super::escape;
use crate::{
    structures::{
        deadly_pattern::{Forbidden, Kind},
        rectangles::free_for,
    },
    techniques::prelude::*,
};

pub(crate) fn find(survey: &Survey, sink: &mut Sink) -> Flow {
    let mut loops = all(survey);
    loops.retain(|found| found.core.cells().len() > 4);
    let ways = [escape::one_cell, escape::one_digit, escape::locked, escape::subset];
    escape::each(&loops, &ways, survey, sink)
}

/// To Sudoku Explainer, a rectangle with all its candidates is the shortest loop.
pub(crate) fn of_any_length(survey: &Survey, sink: &mut Sink) -> Flow {
    escape::each(&all(survey), &[escape::one_cell, escape::one_digit, escape::locked], survey, sink)
}

pub(crate) fn of_any_length_with_subset(survey: &Survey, sink: &mut Sink) -> Flow {
    escape::each(&all(survey), &[escape::subset], survey, sink)
}

/// The shortest come first.
fn all(survey: &Survey) -> Vec<Forbidden> {
    let mut loops = Vec::new();
    let mut starts = survey.cells_with(2);
    while let Some(start) = starts.first() {
        let digits = survey.candidates(start);
        let both = digits.iter().fold(CellSet::ALL, |cells, digit| cells & survey.places(digit));
        let mut usable = both & free_for(survey, digits);
        let clean = both & starts;
        starts -= clean;
        for start in clean {
            let mut search = Search { position: survey, digits, usable, clean, loops: &mut loops };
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
    clean: CellSet,
    loops: &'a mut Vec<Forbidden>,
}

impl Search<'_> {
    /// Each side is the cells for one digit. The loop is closed when they meet the same houses.
    fn extend(&mut self, sides: [CellSet; 2]) {
        let cells = sides[0] | sides[1];
        let guarded = cells - self.clean;
        if guarded.len() > 2 && self.position.candidates_in(guarded).len() > 3 {
            return;
        }
        let houses = sides.map(CellSet::houses);
        let lacking =
            (0..2).find_map(|side| Some((side, (houses[1 - side] - houses[side]).first()?)));
        let Some((side, house)) = lacking else {
            let core = CandidateSet::of(cells, self.digits);
            return self.loops.extend(Forbidden::new(Kind::Loop, self.position, core));
        };
        for cell in (self.usable & house.cells()) - cells - houses[side].cells() {
            let mut longer = sides;
            longer[side].insert(cell);
            self.extend(longer);
        }
    }
}
