//! Times each method on a puzzle, and counts its work, for the app and the command line alike.
//!
//! Like the engine, it reads no clock. One is passed in.
//!
//! Internal to the `ninefold` crate: any version may change anything here.

#![doc(hidden)]

use std::hint::black_box;

use ninefold_comparison::{Class, Contender, Measurement, Run};
use ninefold_engine::{
    Techniques, assess,
    generate::Bank,
    search::{
        self,
        textbook::{Outcome, Search},
    },
};
use ninefold_grid::{Position, Setup};
use ninefold_step::{Level, StepKind, Verdict};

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
    setup: Setup,
    class: Class,
}

impl Trial {
    pub fn new(setup: &Setup) -> Self {
        let classify = |position| {
            let assessment = assess(&position);
            match assessment.verdict {
                Verdict::None => Class::NoSolution,
                Verdict::Multiple { .. } => Class::SeveralSolutions,
                Verdict::Unique(_) => {
                    Class::Proper(assessment.explore(&Techniques::default()).level())
                }
            }
        };
        Self { setup: *setup, class: Position::new(setup).map_or(Class::RepeatedDigit, classify) }
    }

    /// `clock` gives milliseconds.
    pub fn run(&self, budget: u64, clock: &dyn Fn() -> f64) -> Measurement {
        let runs = |position| Contender::EXPORTED.map(|it| timed(it, &position, budget, clock));
        let runs = Position::new(&self.setup).map(runs).map(Vec::from).unwrap_or_default();
        Measurement { puzzle: *self.setup.digits(), class: self.class, runs }
    }
}

fn timed(contender: Contender, position: &Position, budget: u64, clock: &dyn Fn() -> f64) -> Run {
    let work = || black_box(work(contender, black_box(position), budget));
    let started = clock();
    let (nodes, backtracks, out_of_budget) = work();
    let mut repeats = 1_u32;
    // The repeats double between readings of the clock, so that reading it adds little time.
    while clock() - started < LEAST_TIMED && repeats < 1 << 14 {
        (0..repeats).for_each(|_| _ = work());
        repeats *= 2;
    }
    let tenths = ((clock() - started) * 10_000.0 / f64::from(repeats)).round();
    Run { contender, nodes, backtracks, micros: tenths / 10.0, out_of_budget }
}

/// The first puzzles of each level of a bank.
pub fn bank_trials(bank: Bank, per_level: usize) -> Vec<Trial> {
    let trials = |level| {
        let trial = move |puzzle| Trial { setup: Setup::from(puzzle), class: Class::Proper(level) };
        bank.puzzles(level).take(per_level).map(trial)
    };
    Level::ALL.into_iter().flat_map(trials).collect()
}
