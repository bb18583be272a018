//! Sue de Coq: n cells where a line meets a box have at least n + 2 digits. With more cells from
//! the line and from the box, they form a locked set.

use super::locked_set::{Layout, LockedSet};
use crate::{
    house_mask::{cells_at, count},
    structures::link::crossing,
    techniques::prelude::*,
};

/// Cells of one house, and their digits, as masks.
type Side = (u16, u16);

pub(crate) fn find(cache: &PositionCache, sink: &mut Sink) -> Flow {
    let mut found = Vec::new();
    let mut sides = [Vec::with_capacity(128), Vec::with_capacity(128)];
    for block in HouseSet::BOXES {
        for line in crossing(block) {
            if !sink.past.changes.houses.intersects([line, block].into()) {
                continue;
            }
            let meeting = block.cells() & line.cells() & cache.open();
            let smaller = meeting.iter().map(|cell| meeting.without(cell));
            for core in smaller.chain([meeting]).filter(|core| core.len() >= 2) {
                if cache.candidates_in(core).len() >= core.len() + 2
                    && find_sides(cache, line, core, &mut sides[0])
                    && find_sides(cache, block, core, &mut sides[1])
                {
                    around(cache, core, [line, block], &sides, &mut found);
                }
            }
        }
    }
    found.retain(|(targets, _)| sink.wants(targets));
    sink.smallest_first(found)
}

fn around(
    position: &Position,
    core: CellSet,
    [line, block]: [House; 2],
    [in_line, in_box]: &[Vec<Side>; 2],
    found: &mut Vec<(CandidateSet, LockedSet)>,
) {
    let shared = position.candidates_in(core);
    for &(line_cells, line_digits) in in_line {
        let line_digits = DigitSet::from_bits(line_digits);
        for &(box_cells, box_digits) in in_box {
            let box_digits = DigitSet::from_bits(box_digits);
            if (line_digits & box_digits).intersects(shared) {
                continue;
            }
            let (line_cells, box_cells) = (cells_at(line, line_cells), cells_at(block, box_cells));
            let line_digits = line_digits | (shared - box_digits);
            let cells = core | line_cells | box_cells;
            if !line_cells.intersects(box_cells)
                && line_digits.len() + box_digits.len() == cells.len()
            {
                let covers = line_digits.iter().map(|digit| (digit, line));
                let covers = covers.chain(box_digits.iter().map(|digit| (digit, block))).collect();
                let layout =
                    Layout::Crossing { core, sides: [(line, line_cells), (block, box_cells)] };
                let set = LockedSet { cells, covers, layout };
                found.push((set.targets(position), set));
            }
        }
    }
}

/// Lists the sets of other cells in a house that bring fewer new digits than cells, and returns
/// whether there are any.
fn find_sides(cache: &PositionCache, house: House, core: CellSet, sides: &mut Vec<Side>) -> bool {
    let shared = cache.candidates_in(core).bits();
    let leaves_two = |digits: u16| count(shared & !digits) >= 2;
    sides.clear();
    sides.push((0, 0));
    for (bit, own) in cache.board().digits_by_cell(house).into_iter().enumerate() {
        if own != 0 && leaves_two(own) && !cells_at(house, 1 << bit).intersects(core) {
            for index in 0..sides.len() {
                let (cells, digits) = sides[index];
                if leaves_two(digits | own) {
                    sides.push((cells | 1 << bit, digits | own));
                }
            }
        }
    }
    sides.retain(|&(cells, digits)| {
        count(digits & !shared) < count(cells) && count(digits) > count(cells)
    });
    !sides.is_empty()
}
