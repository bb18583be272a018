//! Random puzzles of any level.

use ninefold_grid::{Candidate, Cell, Grid, Position};
use ninefold_step::Verdict;

use super::Shuffle;
use crate::{
    Assessment,
    random::Random,
    search::{
        self,
        textbook::{Method, Outcome, Search},
    },
};

/// A puzzle with exactly one solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    pub givens: Grid,
    pub solution: Grid,
}

impl Puzzle {
    /// Takes clues out of a random solution for as long as it stays the only one. Clues go in
    /// opposite pairs, as in a newspaper, unless `symmetric` is false.
    pub fn random(random: &mut Random, symmetric: bool) -> Self {
        let solution = random_solution(random);
        let mut cells: Vec<Cell> = Cell::all().take(if symmetric { 41 } else { 81 }).collect();
        random.shuffle(&mut cells);
        let mut givens = solution;
        for cell in cells {
            let mut fewer = givens;
            fewer[cell] = None;
            if symmetric {
                fewer[cell.opposite()] = None;
            }
            if Position::try_from(fewer).is_ok_and(|fewer| search::count(&fewer, 2).count == 1) {
                givens = fewer;
            }
        }
        Self { givens, solution }
    }

    /// None unless the clues have exactly one solution.
    pub fn new(givens: Grid) -> Option<Self> {
        search::only_solution(&givens).map(|solution| Self { givens, solution })
    }

    pub fn position(&self) -> Position {
        Position::try_from(self.givens).expect("part of a solution repeats no digit")
    }

    pub fn assessment(&self) -> Assessment {
        let verdict = Verdict::Unique(self.solution);
        Assessment { position: self.position(), verdict, diagnosis: None }
    }

    /// With a clue in the cell, and in the one opposite.
    pub(super) fn with_clues_at(mut self, cell: Cell) -> Self {
        for cell in [cell, cell.opposite()] {
            self.givens[cell] = self.solution[cell];
        }
        self
    }
}

/// Places a few random digits, solves the rest, and shuffles the grid to hide the search's bias. It
/// uses a textbook search, so that tuning the fast one cannot change what a seed gives.
fn random_solution(random: &mut Random) -> Grid {
    const SCATTERED: usize = 14;
    const MOST_NODES: u64 = 500;
    loop {
        let mut position = Position::try_from(Grid::EMPTY).expect("an empty grid repeats no digit");
        while position.open().len() > 81 - SCATTERED {
            let candidate = Candidate::from_index(random.below(729));
            if position.has(candidate) {
                position.place(candidate);
            }
        }
        if let Outcome::Solved(solution) = Search::new(&position, Method::Mrv).run(MOST_NODES) {
            return Shuffle::random(random).grid(&solution);
        }
    }
}
