//! The jobs of the Lab.

use ninefold_engine::{generate::Bank, search::textbook::Search};
use ninefold_grid::Position;
use ninefold_lab::{BUDGET, Trial, bank_trials};
use ninefold_protocol::{Compare, Comparison, Frame, Watch, WatchedSearch, decode, encode};

const MILLIS_BETWEEN_REPORTS: f64 = 400.0;

pub fn watch(job: &Watch) -> Result<Vec<Frame>, String> {
    let start = Position::try_from(job.puzzle).map_err(|repeat| repeat.to_string())?;
    let advance = |WatchedSearch { method, checkpoint }: &WatchedSearch| {
        let resumed = checkpoint.as_deref().and_then(decode);
        let mut watch = resumed.unwrap_or_else(|| ninefold_lab::Watch::new(&start, *method));
        watch.advance(&start, job.moves, Search::BUDGET);
        Frame {
            checkpoint: encode(&watch),
            heat: watch.heat(),
            grid: watch.grid,
            cell: watch.cell,
            words: watch.words,
            depth: watch.depth,
            nodes: watch.counts.nodes,
            backtracks: watch.counts.backtracks,
            is_over: watch.is_over,
        }
    };
    Ok(job.searches.iter().map(advance).collect())
}

pub fn compare(
    job: &Compare,
    bank: Bank,
    clock: &dyn Fn() -> f64,
    report: &mut dyn FnMut(Comparison),
) -> Comparison {
    match job {
        Compare::Bank { per_level } => {
            run(&mut bank_trials(bank, *per_level).into_iter(), clock, report)
        }
        Compare::Own(setups) => {
            let positions: Vec<Position> = setups.iter().flat_map(Position::new).collect();
            // Making a trial grades its puzzle, which takes time, so each waits for its turn.
            run(&mut positions.into_iter().map(Trial::new), clock, report)
        }
    }
}

fn run(
    trials: &mut dyn ExactSizeIterator<Item = Trial>,
    clock: &dyn Fn() -> f64,
    report: &mut dyn FnMut(Comparison),
) -> Comparison {
    let mut comparison = Comparison { done: 0, total: trials.len(), runs: Vec::new() };
    let mut due = clock();
    for trial in trials {
        if clock() >= due {
            report(comparison.clone());
            due = clock() + MILLIS_BETWEEN_REPORTS;
        }
        comparison.runs.extend(trial.run(BUDGET, clock));
        comparison.done += 1;
    }
    comparison
}
