//! Which of several corrected puzzles someone is likeliest to have set.
//!
//! Each is one slip from what was typed, so by Bayes's rule they rank as their chances of being set
//! do. A setter empties the cells of a solution in random order, and keeps a clue if the puzzle
//! needs it when its turn comes. So a puzzle's chance is about the product of its clues' chances of
//! being needed. A wrong correction has another solution, to which the clues were never fitted.

use ninefold_grid::{CellSet, Grid};
use ninefold_step::Correction;

use super::symmetry;
use crate::{random::Random, search::count_grid, sort::ascending};

/// How many orders of emptying are sampled. More gain little.
const ORDERS: usize = 8;
/// A clue that is not needed may still be kept, because setters of easier puzzles stop early.
const LEAST_CHANCE: f64 = 1.0 / 16.0;
/// Many setters go on until no clue is spare, which a wrong correction rarely imitates.
const MINIMAL_FACTOR: f64 = 1e6;
/// Any puzzle may take this many guesses. More are rare by chance, but are sought by setters.
const USUAL_GUESSES: u64 = 2;
/// In guesses. Puzzles that are not weighed by then go last.
const BUDGET: u64 = 40_000;
/// What it costs to start a search, in guesses.
const SEARCH_COST: u64 = 2;

/// A puzzle with one clue changed, which has exactly one solution.
pub struct Corrected {
    pub correction: Correction,
    pub clues: Grid,
    pub solution: Grid,
    /// How many the search made, as a measure of difficulty.
    pub guesses: u64,
}

/// The indices of the puzzles, likeliest first. They all have their clues in the same cells.
pub fn ranking(puzzles: &[Corrected]) -> Vec<usize> {
    let [first, _, ..] = puzzles else { return (0..puzzles.len()).collect() };
    let mut setter = Setter::new(first.clues.filled());
    let mut keys = vec![usize::MAX; puzzles.len()];
    // Hard puzzles use up the budget, and among those the hardest is the likeliest.
    let ease = puzzles.iter().map(|puzzle| usize::MAX - puzzle.guesses as usize);
    for index in ascending(ease.collect()) {
        if setter.work < BUDGET {
            // The bits of a positive float are in the order of its value.
            keys[index] = !(setter.weight(&puzzles[index]).to_bits() >> 32) as u32 as usize;
        }
    }
    ascending(keys)
}

struct Setter {
    clue_orbits: Vec<CellSet>,
    /// The other orbits, from the last emptied to the first. Every puzzle gets the same orders, so
    /// that the luck of the sample cancels out.
    orders: [Vec<CellSet>; ORDERS],
    work: u64,
}

impl Setter {
    fn new(clues: CellSet) -> Self {
        let (clue_orbits, mut blanks): (Vec<_>, Vec<_>) =
            symmetry::orbits(clues).into_iter().partition(|orbit| orbit.is_subset(clues));
        let mut random = Random::new(0);
        let orders = std::array::from_fn(|_| {
            random.shuffle(&mut blanks);
            blanks.clone()
        });
        Self { clue_orbits, orders, work: 0 }
    }

    /// Only multiplication and division are used, which round alike on every device.
    fn weight(&mut self, puzzle: &Corrected) -> f64 {
        let guesses = puzzle.guesses.max(USUAL_GUESSES) as f64;
        let mut weight = guesses * guesses * guesses * guesses;
        let mut is_minimal = true;
        for index in 0..self.clue_orbits.len() {
            let others = puzzle.clues.filled() - self.clue_orbits[index];
            let chance = self.chance_needed(&puzzle.solution, others);
            is_minimal &= chance > 0.0;
            weight *= chance.max(LEAST_CHANCE);
        }
        if is_minimal { weight * MINIMAL_FACTOR } else { weight }
    }

    /// The share of turns at which a clue is needed, given the other clues. Going back from the last
    /// turn, the blanks fill up until the solution is the only one without it.
    fn chance_needed(&mut self, solution: &Grid, others: CellSet) -> f64 {
        let mut rival = |filled: CellSet| {
            let found = count_grid(&solution.only(filled), 2);
            self.work += SEARCH_COST + found.counts.nodes;
            found.examples.into_iter().flatten().find(|grid| grid != solution)
        };
        let Some(first_rival) = rival(others) else { return 0.0 };
        let mut turns = 0;
        for order in &self.orders {
            let mut filled = others;
            let mut differences = first_rival.differences(solution);
            turns += 1;
            for &orbit in order {
                filled |= orbit;
                if orbit.intersects(differences) {
                    let Some(next) = rival(filled) else { break };
                    differences = next.differences(solution);
                }
                turns += 1;
            }
        }
        f64::from(turns) / (ORDERS * (self.orders[0].len() + 1)) as f64
    }
}
