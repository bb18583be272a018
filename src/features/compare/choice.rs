//! What the user has chosen to compare on.

use ninefold_grid::Setup;
use ninefold_protocol::{Compare, Puzzles};
use ninefold_step::{Level, grouped};

use crate::{model::Model, route::Sample};

pub fn job(model: &Model) -> Compare {
    let puzzles = match model.experiment().sample {
        Sample::PerLevel(per_level) => Puzzles::Bank { per_level },
        _ => Puzzles::Own(own_puzzles(model)),
    };
    Compare { puzzles, budget: model.experiment().budget }
}

/// The page does not have those of the bank.
pub fn own_puzzles(model: &Model) -> Vec<Setup> {
    match model.experiment().sample {
        Sample::PerLevel(_) => Vec::new(),
        Sample::Watched => vec![model.watched_puzzle().into()],
        Sample::Own => model.experiment().own.to_vec(),
    }
}

pub fn puzzle_count(model: &Model) -> usize {
    match model.experiment().sample {
        Sample::PerLevel(per_level) => per_level * Level::ALL.len(),
        Sample::Watched => 1,
        Sample::Own => model.experiment().own.len(),
    }
}

/// In a sentence.
pub fn set_up(model: &Model) -> String {
    let experiment = model.experiment();
    format!("{}, with a budget of {} nodes.", name(experiment.sample), grouped(experiment.budget))
}

pub fn name(sample: Sample) -> String {
    match sample {
        Sample::PerLevel(count) => format!("{count} of each level"),
        Sample::Watched => "The watched puzzle".to_owned(),
        Sample::Own => "Puzzles from a file".to_owned(),
    }
}
