//! New puzzles, from a seed.

mod bank;
mod random;
mod shuffle;

pub use bank::Bank;
use ninefold_grid::{Candidate, Cell, Grid, Position};
use ninefold_step::{Level, Verdict, catalogue::Technique};
pub use random::Random;
pub use shuffle::Shuffle;

use crate::{
    Assessment, Techniques,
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

    pub fn position(&self) -> Position {
        Position::try_from(self.givens).expect("part of a solution repeats no digit")
    }

    pub fn assessment(&self) -> Assessment {
        let verdict = Verdict::Unique(self.solution);
        Assessment { position: self.position(), verdict, diagnosis: None }
    }
}

/// What a new puzzle should be like. By default, anything will do.
#[derive(Clone, Copy, Debug, Default)]
pub struct Wanted {
    level: Option<Level>,
    technique: Option<&'static Technique>,
}

impl Wanted {
    /// How many random puzzles are looked at before giving up.
    pub const TRIES: u32 = 20_000;

    /// The level of the hardest technique that it needs.
    #[must_use]
    pub fn of_level(self, level: impl Into<Option<Level>>) -> Self {
        Self { level: level.into(), ..self }
    }

    /// A technique that its path must use.
    #[must_use]
    pub fn using(self, technique: impl Into<Option<&'static Technique>>) -> Self {
        Self { technique: technique.into(), ..self }
    }

    pub fn generate(&self, random: &mut Random) -> Option<Puzzle> {
        (0..Self::TRIES).map(|_| Puzzle::random(random, true)).find(|puzzle| self.is_met_by(puzzle))
    }

    /// Whether the path may use a technique. One that is off by default is rarely the easiest step,
    /// so when it is wanted, only Easy and Medium techniques compete with it.
    fn allows(&self, technique: &Technique) -> bool {
        let is_in_time = match self.technique {
            Some(wanted) if wanted.key == technique.key => return true,
            Some(wanted) if !wanted.is_default => technique.level <= Level::Medium,
            _ => technique.is_default,
        };
        is_in_time && self.level.is_none_or(|level| technique.level <= level)
    }

    fn is_met_by(&self, puzzle: &Puzzle) -> bool {
        if self.level.is_none() && self.technique.is_none() {
            return true;
        }
        let allowed = Techniques::all().filter(|technique| self.allows(technique));
        let assessment = puzzle.assessment();
        let mut explorer = assessment.explore(&allowed);
        if self.level.is_some_and(|level| explorer.level() != level) {
            return false;
        }
        self.technique.is_none_or(|wanted| {
            explorer.shortened().steps.iter().any(|proved| proved.step.technique == wanted.id)
        })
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
