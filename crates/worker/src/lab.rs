//! The jobs of the Lab.

use std::mem::take;

use ninefold_comparison::Measurement;
use ninefold_engine::{generate::Bank, search::textbook::Search};
use ninefold_grid::Position;
use ninefold_lab::{Trial, bank_trials};
use ninefold_protocol::{Compare, Frame, Puzzles, Watch};
use ninefold_watch::seek;

const MILLIS_BETWEEN_REPORTS: f64 = 400.0;

pub fn watch(Watch { puzzle, searches, goal }: &Watch) -> Result<Vec<Frame>, String> {
    let start = Position::try_from(*puzzle).map_err(|repeat| repeat.to_string())?;
    Ok(searches.iter().map(|search| seek(&start, search, *goal, Search::BUDGET)).collect())
}

pub fn compare(
    job: &Compare,
    bank: Bank,
    clock: &dyn Fn() -> f64,
    report: &mut dyn FnMut(Vec<Measurement>),
) -> Vec<Measurement> {
    let trials: Box<dyn Iterator<Item = Trial>> = match &job.puzzles {
        Puzzles::Bank { per_level } => Box::new(bank_trials(bank, *per_level).into_iter()),
        // Making a trial grades its puzzle, which takes time, so each waits for its turn.
        Puzzles::Own(setups) => Box::new(setups.iter().map(Trial::new)),
    };
    let mut measurements = Vec::new();
    let mut due = clock();
    for trial in trials {
        if clock() >= due && !measurements.is_empty() {
            report(take(&mut measurements));
            due = clock() + MILLIS_BETWEEN_REPORTS;
        }
        measurements.push(trial.run(job.budget, clock));
    }
    measurements
}
