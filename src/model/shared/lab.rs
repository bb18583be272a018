//! The set-up of the Lab, which Watch, Compare and the address share.

use ninefold_grid::{Grid, Setup};

use super::Model;
use crate::{
    model::event::Event,
    route::{Experiment, LabPart, Route, Sample},
};

impl Model {
    pub fn experiment(&self) -> &Experiment {
        &self.experiment
    }

    pub fn change_experiment(&mut self, change: impl FnOnce(&mut Experiment)) {
        change(&mut self.experiment);
        // The user's own puzzle is watched as such, so that the Lab follows a change to it.
        let givens = self.game().givens();
        self.experiment.puzzle.take_if(|puzzle| *puzzle == givens);
        self.raise(Event::ExperimentChanged);
    }

    /// None on any other page.
    pub fn lab_part(&self) -> Option<LabPart> {
        (self.route == Route::Lab).then_some(self.experiment.part)
    }

    pub fn is_racing(&self) -> bool {
        self.racing_from.is_some()
    }

    pub fn watched_puzzle(&self) -> Grid {
        self.experiment.puzzle.unwrap_or(self.game().givens())
    }

    /// A single puzzle is for the part that is on show, and several are for Compare.
    pub fn bring_to_lab(&mut self, puzzles: Vec<Setup>) {
        self.change_experiment(|experiment| match (&puzzles[..], experiment.part) {
            ([only], LabPart::Watch) => {
                (experiment.puzzle, experiment.moves) = (Some(only.givens()), 0);
            }
            _ => {
                (experiment.part, experiment.sample) = (LabPart::Compare, Sample::Own);
                experiment.own = puzzles.into();
            }
        });
    }

    /// While a race runs its move stands still, since browsers refuse an address that keeps changing.
    pub(super) fn experiment_link(&self) -> Experiment {
        let moves = self.racing_from.unwrap_or(self.experiment.moves);
        Experiment { puzzle: Some(self.watched_puzzle()), moves, ..self.experiment.clone() }
    }

    /// The user's puzzles stay, unless the link brings others.
    pub(super) fn open_experiment(&mut self, opened: Experiment) {
        self.racing_from = None;
        self.change_experiment(|experiment| {
            let own = if opened.own.is_empty() { &experiment.own } else { &opened.own }.clone();
            *experiment = Experiment { own, ..opened };
        });
    }
}
