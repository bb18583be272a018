//! Times each method on a puzzle, and counts its work.

use std::hint::black_box;

use ninefold_comparison::{Contender, Run};
use ninefold_engine::{
    Techniques, assess,
    generate::Bank,
    search::{
        self,
        textbook::{Outcome, Search},
    },
};
use ninefold_grid::Position;
use ninefold_step::{Level, StepKind};

/// Nodes for one textbook search. It is lower than for `solve`, as a comparison runs hundreds.
pub const BUDGET: u64 = 10_000_000;
/// A solve is repeated for this many milliseconds, since a browser's clock is coarse.
const LEAST_TIMED: f64 = 4.0;

/// Nodes, backtracks and whether the budget ran out, as far as the first solution.
fn work(contender: Contender, position: &Position, budget: u64) -> (u64, u64, bool) {
    match contender {
        Contender::Textbook(method) => {
            let mut search = Search::new(position, method);
            let is_cut_short = search.run(budget) == Outcome::OutOfBudget;
            (search.counts().nodes, search.counts().backtracks, is_cut_short)
        }
        Contender::Fast => {
            let counts = search::count(position, 1).counts;
            (counts.nodes, counts.backtracks, false)
        }
        Contender::Human => {
            let steps = assess(position).explain(&Techniques::default()).steps;
            let searches = steps.iter().filter(|proved| proved.step.kind == StepKind::Search);
            (steps.len() as u64, searches.count() as u64, false)
        }
    }
}

/// A puzzle to compare the methods on.
#[derive(Clone, Debug)]
pub struct Trial {
    position: Position,
    /// `None` unless the puzzle has exactly one solution.
    level: Option<Level>,
}

impl Trial {
    pub fn new(position: Position) -> Self {
        let assessment = assess(&position);
        let level = assessment
            .verdict
            .solution()
            .map(|_| assessment.explore(&Techniques::default()).level());
        Self { position, level }
    }

    /// `clock` gives milliseconds.
    pub fn run(&self, budget: u64, clock: &dyn Fn() -> f64) -> [Run; 6] {
        Contender::ALL.map(|contender| {
            let work = || black_box(work(contender, black_box(&self.position), budget));
            let started = clock();
            let (nodes, backtracks, out_of_budget) = work();
            let mut repeats = 1_u32;
            // The repeats double between readings of the clock, so that reading it adds little
            // time.
            while clock() - started < LEAST_TIMED && repeats < 1 << 14 {
                (0..repeats).for_each(|_| _ = work());
                repeats *= 2;
            }
            let micros = (clock() - started) * 1000.0 / f64::from(repeats);
            let puzzle = *self.position.digits();
            Run { puzzle, level: self.level, contender, nodes, backtracks, micros, out_of_budget }
        })
    }
}

/// The first puzzles of each level of a bank.
pub fn bank_trials(bank: Bank, per_level: usize) -> Vec<Trial> {
    let trials = |level| {
        let positions = bank.puzzles(level).take(per_level).flat_map(Position::try_from);
        positions.map(move |position| Trial { position, level: Some(level) })
    };
    Level::ALL.into_iter().flat_map(trials).collect()
}
