//! Reads the digits inside a mesh, and marks the cells that are doubtful.

use ninefold_grid::{Cell, CellSet, Digit, Grid};
use ninefold_search::count_grid;

use crate::{
    cell::Patch,
    geometry::Point,
    mesh::Mesh,
    network::{CLASSES, Network, OTHER},
    plane::{Plane, Pyramid},
};

/// A cell that is read with less confidence is doubtful.
const SURE: f32 = 0.95;
/// The rules may choose another reading only if its chance is at least this share of the best one.
const LEAST_ODDS: f32 = 0.01;
const MOST_ALTERNATIVES: usize = 12;
const FLAT_CELL: usize = 40;

type Chances = [f32; CLASSES];

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Reading {
    pub grid: Grid,
    /// Cells to compare with the picture: unclear, faint, repeated, or changed to fit the rules.
    pub doubtful: CellSet,
    /// Whether the grid has exactly one solution.
    pub is_proper: bool,
    /// Clockwise, from the grid's own top left.
    pub corners: [Point; 4],
    /// The grid, upright and square.
    pub flattened: Plane,
}

/// The cells as read in one of the four orientations.
struct View {
    mesh: Mesh,
    chances: Vec<Chances>,
    /// Ink much fainter than the rest is probably pen or pencil.
    faint: CellSet,
}

impl Reading {
    pub(crate) fn of(pyramid: &Pyramid, mesh: &Mesh) -> Self {
        let network = Network::trained();
        let meshes = std::iter::successors(Some(mesh.clone()), |mesh| Some(mesh.turned()));
        let mut upright: Option<View> = None;
        for view in meshes.take(4).map(|mesh| View::new(pyramid, mesh, &network)) {
            let best = upright
                .take()
                .filter(|best| best.non_digits() <= view.non_digits() + 0.5)
                .unwrap_or(view);
            if upright.insert(best).non_digits() < 0.5 {
                break;
            }
        }
        let View { mesh, chances, faint } = upright.expect("there is a view for each turn");

        let likeliest = |cell: Cell| readings(&chances[cell.index()])[0];
        let read = Grid::from_fn(|cell| likeliest(cell).0);
        let grid = settle(read, &chances).unwrap_or(read);
        let unsure = CellSet::ALL.filter(|cell| likeliest(cell).1 < SURE);
        let doubtful = unsure | (faint & grid.filled()) | grid.differences(&read) | grid.clashing();

        let level = pyramid.level(mesh.outline().side() / 9.0, 1.5 * FLAT_CELL as f32);
        let in_cells = |at: usize| (at as f32 + 0.5) / FLAT_CELL as f32;
        let flattened = Plane::from_fn(9 * FLAT_CELL, 9 * FLAT_CELL, |x, y| {
            level.sample(mesh.point(in_cells(x), in_cells(y)))
        });
        Self { grid, doubtful, is_proper: is_proper(&grid), corners: mesh.outline().0, flattened }
    }

    /// Squared paper and crosswords have the lines, but no digits.
    pub(crate) fn is_plausible(&self) -> bool {
        (self.grid.filled() - self.doubtful).len() >= 6
    }
}

impl View {
    fn new(pyramid: &Pyramid, mesh: Mesh, network: &Network) -> Self {
        let level = pyramid.level(mesh.outline().side() / 9.0, 56.0);
        let cut = |cell: Cell| {
            let left = cell.column().offset() as f32;
            let top = cell.row().offset() as f32;
            Patch::cut(|Point { x, y }| level.sample(mesh.point(left + x, top + y)))
        };
        let patches: Vec<Patch> = Cell::all().map(cut).collect();
        let mut contrasts: Vec<f32> = patches.iter().map(|patch| patch.contrast).collect();
        contrasts.sort_by(f32::total_cmp);
        // A puzzle has at least 17 clues, so the twelfth strongest cell holds a digit.
        let usual = contrasts[81 - 12];
        let chances = patches.iter().map(|patch| network.classify(&patch.input(usual))).collect();
        let faint = CellSet::ALL.filter(|cell| patches[cell.index()].contrast < 0.45 * usual);
        Self { mesh, chances, faint }
    }

    /// About how many cells hold something that is no upright digit.
    fn non_digits(&self) -> f32 {
        self.chances.iter().map(|chances| chances[OTHER]).sum()
    }
}

/// A cell's ten readings, likeliest first.
fn readings(chances: &Chances) -> [(Option<Digit>, f32); 10] {
    let mut readings = std::array::from_fn(|class| (Digit::new(class as u8), chances[class]));
    readings.sort_by(|a, b| b.1.total_cmp(&a.1));
    readings
}

fn is_proper(grid: &Grid) -> bool {
    count_grid(grid, 2).count == 1
}

/// The likeliest grid with one solution that differs in at most three unclear digits. A cell that
/// was read as blank stays so: the rules never supply a clue.
fn settle(read: Grid, chances: &[Chances]) -> Option<Grid> {
    let mut changes: Vec<(Cell, Option<Digit>, f32)> = Vec::new();
    for cell in read.filled() {
        let [(_, best), others @ ..] = readings(&chances[cell.index()]);
        let possible = others.into_iter().filter(|&(_, chance)| chance >= LEAST_ODDS * best);
        changes.extend(possible.map(|(digit, chance)| (cell, digit, chance / best)));
    }
    changes.sort_by(|a, b| b.2.total_cmp(&a.2));
    changes.truncate(MOST_ALTERNATIVES);

    let apply = |chosen: u32| {
        let picked = changes.iter().enumerate().filter(|(index, _)| chosen >> index & 1 == 1);
        picked.fold((read, 1.0), |(mut grid, odds), (_, &(cell, digit, ratio))| {
            grid[cell] = digit;
            (grid, odds * ratio)
        })
    };
    let choices = (0..1_u32 << changes.len()).filter(|chosen| chosen.count_ones() <= 3);
    let mut grids: Vec<(Grid, f32)> = choices.map(apply).collect();
    grids.sort_by(|a, b| b.1.total_cmp(&a.1));
    grids.into_iter().map(|(grid, _)| grid).find(is_proper)
}

#[cfg(test)]
mod tests {
    use super::*;

    const PUZZLE: &str =
        "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

    /// Settles a reading in which the first cell has these chances, and the rest are certain.
    fn settled(puzzle: &str, first: &[(usize, f32)]) -> Option<String> {
        let certain = |cell: char| {
            std::array::from_fn(|class| f32::from(cell.to_digit(10).unwrap_or(0) == class as u32))
        };
        let mut chances: Vec<Chances> = puzzle.chars().map(certain).collect();
        chances[0] = [0.0; CLASSES];
        first.iter().for_each(|&(class, chance)| chances[0][class] = chance);
        let read = Grid::from_fn(|cell| readings(&chances[cell.index()])[0].0);
        settle(read, &chances).map(|grid| grid.to_string())
    }

    #[test]
    fn the_rules_choose_between_readings_and_never_fill_a_blank() {
        assert_eq!(settled(PUZZLE, &[(3, 0.8), (5, 0.2)]).as_deref(), Some(PUZZLE));
        assert_eq!(settled(PUZZLE, &[(3, 1.0)]), None);
        let minimal =
            "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......";
        assert_eq!(settled(minimal, &[(0, 0.6), (4, 0.4)]), None);
    }
}
