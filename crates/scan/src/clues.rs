//! The puzzle as it was set: the likeliest clues that have one solution.

use ninefold_grid::{Cell, CellSet, Digit, Grid};
use ninefold_search::only_solution;

use crate::{
    entries::CLEAR,
    network::{Guess, readings},
    statistics::sigmoid,
};

/// Few puzzles have more.
pub(crate) const MOST_CLUES: usize = 50;
/// The rules may choose another reading only if its chance is at least this share of the best one.
const LEAST_ODDS: f32 = 0.005;
const MOST_ALTERNATIVES: usize = 12;
const MOST_CHANGES: u32 = 3;

/// For each cell, the log of the odds that its digit is a clue and not the player's.
#[derive(Clone, Copy)]
pub(crate) struct Roles([f32; 81]);

impl Roles {
    /// Most published puzzles look the same upside down. Where this one nearly does, each cell's
    /// opposite has a say.
    pub fn new(filled: CellSet, log_odds: impl Fn(Cell) -> f32) -> Self {
        const SAY: f32 = 5.0;
        let own = |cell: Cell| if filled.contains(cell) { log_odds(cell) } else { -SAY };
        let clues = filled.filter(|cell| own(cell) > 0.0);
        let is_designed = clues.len() <= MOST_CLUES && 8 * unpaired(clues).len() <= clues.len();
        Self(std::array::from_fn(|index| {
            let cell = Cell::from_index(index);
            let is_heard = is_designed && cell != cell.opposite();
            own(cell) + if is_heard { own(cell.opposite()).clamp(-SAY, SAY) } else { 0.0 }
        }))
    }

    /// That the cell's digit is a clue.
    pub fn chance(&self, cell: Cell) -> f32 {
        sigmoid(self.0[cell.index()])
    }
}

/// The cells whose opposites are not among them.
pub(crate) fn unpaired(cells: CellSet) -> CellSet {
    cells.filter(|cell| !cells.contains(cell.opposite()))
}

/// The clues as read, unless a few changes to unclear ones give a puzzle with one solution. A cell
/// that was read as blank stays so: the rules never supply a clue.
pub(crate) fn settle(guesses: &[Guess], roles: &Roles) -> Grid {
    let read = Grid::from_fn(|cell| {
        guesses[cell.index()].likeliest().filter(|_| roles.chance(cell) > 0.5)
    });
    let chance = |cell: Cell, clue: Option<Digit>| {
        let (guess, is_clue) = (&guesses[cell.index()], roles.chance(cell));
        guess.chance(clue) * is_clue + if clue.is_none() { 1.0 - is_clue } else { 0.0 }
    };
    let mut changes: Vec<(Cell, Option<Digit>, f32)> = Vec::new();
    for cell in CellSet::ALL.filter(|cell| guesses[cell.index()].likeliest().is_some()) {
        // Clear handwriting may be a mistake, so it is a clue as it stands or none at all.
        let guess = &guesses[cell.index()];
        let is_fixed = guess.handwritten > 0.0 && guess.confidence() >= CLEAR;
        let is_open =
            |clue: Option<Digit>| !is_fixed || clue.is_none() || clue == guess.likeliest();
        let others = readings().filter(|&clue| clue != read[cell] && is_open(clue));
        let odds = |clue| (chance(cell, clue) / chance(cell, read[cell])).min(0.99);
        changes.extend(others.map(|clue| (cell, clue, odds(clue))));
    }
    changes.retain(|&(.., odds)| odds >= LEAST_ODDS);
    changes.sort_by(|a, b| b.2.total_cmp(&a.2));
    changes.truncate(MOST_ALTERNATIVES);

    let apply = |chosen: u32| {
        let picked = changes.iter().enumerate().filter(|(index, _)| chosen >> index & 1 == 1);
        picked.fold((read, 1.0), |(mut grid, odds), (_, &(cell, clue, ratio))| {
            grid[cell] = clue;
            (grid, odds * ratio)
        })
    };
    let choices = (0..1_u32 << changes.len()).filter(|chosen| chosen.count_ones() <= MOST_CHANGES);
    let mut grids: Vec<(Grid, f32)> = choices.map(apply).collect();
    grids.sort_by(|a, b| b.1.total_cmp(&a.1));
    grids
        .into_iter()
        .map(|(grid, _)| grid)
        .find(|grid| only_solution(grid).is_some())
        .unwrap_or(read)
}

#[cfg(test)]
mod tests {
    use super::*;

    const PUZZLE: &str =
        "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    const MINIMAL: &str =
        "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......";

    /// Settles a reading in which the first cell has these chances and log odds of being a clue,
    /// and the rest are certain.
    fn settled(puzzle: &str, first: &[(usize, f32)], is_clue: f32) -> String {
        let mut guesses = Guess::certain(puzzle);
        guesses[0] = Guess::of(first);
        let filled = CellSet::ALL.filter(|cell| guesses[cell.index()].likeliest().is_some());
        let roles = Roles::new(filled, |cell| if cell.index() == 0 { is_clue } else { 20.0 });
        settle(&guesses, &roles).to_string()
    }

    #[test]
    fn the_rules_choose_between_readings_and_never_fill_a_blank() {
        assert_eq!(settled(PUZZLE, &[(3, 0.8), (5, 0.2)], 20.0), PUZZLE);
        assert_eq!(settled(PUZZLE, &[(3, 1.0)], 20.0), PUZZLE.replacen('5', "3", 1));
        assert_eq!(settled(MINIMAL, &[(0, 0.6), (4, 0.4)], 20.0), MINIMAL.replacen('4', ".", 1));
    }

    #[test]
    fn clear_handwriting_is_not_changed_even_in_a_puzzle_that_is_all_by_hand() {
        let mut guesses = Guess::certain(PUZZLE);
        guesses[0] = Guess { handwritten: 9.0, ..Guess::of(&[(3, 0.9), (5, 0.1)]) };
        let roles = Roles::new(PUZZLE.parse::<Grid>().unwrap().filled(), |_| 20.0);
        assert_eq!(settle(&guesses, &roles).to_string(), PUZZLE.replacen('5', "3", 1));
    }

    #[test]
    fn a_digit_of_unclear_role_is_a_clue_if_one_solution_or_the_symmetry_needs_it() {
        assert_eq!(settled(MINIMAL, &[(4, 1.0)], -2.0), MINIMAL);
        assert_eq!(settled(MINIMAL, &[(4, 1.0)], -9.0), MINIMAL.replacen('4', ".", 1));
        assert!(only_solution(&PUZZLE.replacen('5', ".", 1).parse().unwrap()).is_some());
        assert_eq!(settled(PUZZLE, &[(5, 1.0)], -2.0), PUZZLE);
    }
}
