use std::sync::Arc;

use ninefold_comparison::{Figure, Measurement, csv};
use ninefold_grid::Setup;
use ninefold_step::{counted, grouped};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::choice::{job, own_puzzles, puzzle_count, set_up};
use crate::{
    model::{Event, Model},
    route::{Experiment, LabPart, Sample},
    store::{Area, Command, Denied, Failure, Feature, Item, Keys, Written},
};

/// In the tab's own storage, so that they outlive a reload.
const RESULTS_KEY: &str = "ninefold:comparison";
const PUZZLES_KEY: &str = "ninefold:lab-puzzles";

pub struct Comparer {
    figure: Figure,
    is_running: bool,
    results: Option<Arc<Results>>,
    /// The user's puzzles, as they were last written.
    saved_puzzles: Arc<[Setup]>,
    is_unsaved: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Results {
    /// In words, since the menus may have changed.
    pub set_up: String,
    pub total: usize,
    pub measurements: Vec<Measurement>,
}

impl Default for Comparer {
    fn default() -> Self {
        Self {
            figure: Figure::Nodes,
            is_running: false,
            results: None,
            saved_puzzles: Arc::default(),
            is_unsaved: false,
        }
    }
}

#[derive(Clone)]
pub enum Action {
    SetSample(Sample),
    SetBudget(u64),
    SetFigure(Figure),
    Compare,
    Measured(Result<Vec<Measurement>, Failure>),
    Cancel,
    /// A puzzle of the results, by its place.
    Watch(usize),
    ExportCsv,
    Restore,
    Restored(Result<Vec<Item>, Denied>),
    SavePuzzles,
    Saved(Result<(), Denied>),
}

impl Feature for Comparer {
    type Action = Action;

    fn update(&mut self, action: Action, model: &mut Model) -> Vec<Command<Action>> {
        match action {
            Action::SetSample(sample) => model.change_experiment(|it| it.sample = sample),
            Action::SetBudget(budget) => model.change_experiment(|it| it.budget = budget),
            Action::SetFigure(figure) => self.figure = figure,
            Action::Compare => return self.start(model),
            Action::Measured(Ok(measured)) => return self.add(measured),
            Action::Measured(Err(failure)) => {
                self.is_running = false;
                model.messages.complain(failure.message());
            }
            Action::Cancel => {
                self.is_running = false;
                return vec![Command::CancelJob];
            }
            Action::Watch(place) => {
                let puzzle = self.measurements().get(place).map(|it| it.puzzle);
                let watch = Experiment {
                    part: LabPart::Watch,
                    puzzle,
                    moves: 0,
                    ..model.experiment().clone()
                };
                return vec![Command::Navigate(watch.into())];
            }
            Action::ExportCsv => {
                let text = csv(self.measurements());
                return vec![Command::Download { name: "ninefold-comparison.csv", text }];
            }
            Action::Restore => {
                let keys = Keys::These([RESULTS_KEY, PUZZLES_KEY].map(String::from).into());
                return vec![Command::read(Area::Tab, keys, Action::Restored)];
            }
            Action::Restored(items) => self.restore(&items.unwrap_or_default(), model),
            Action::SavePuzzles => {
                self.saved_puzzles = model.experiment().own.clone();
                return vec![save(PUZZLES_KEY, &self.saved_puzzles[..])];
            }
            Action::Saved(outcome) => self.is_unsaved = outcome.is_err(),
        }
        Vec::new()
    }

    fn on_event(&self, event: &Event, model: &Model) -> Option<Action> {
        // The set-up changes at each move of a race, so the puzzles themselves are not compared.
        let has_new_puzzles = !Arc::ptr_eq(&model.experiment().own, &self.saved_puzzles);
        match event {
            Event::Started(_) => Some(Action::Restore),
            Event::ExperimentChanged if has_new_puzzles => Some(Action::SavePuzzles),
            // Outside the Lab, a comparison would only drain the battery.
            Event::RouteChanged if model.lab_part().is_none() => Some(Action::Cancel),
            _ => None,
        }
    }
}

impl Comparer {
    pub(super) fn figure(&self) -> Figure {
        self.figure
    }

    pub(super) fn is_running(&self) -> bool {
        self.is_running
    }

    pub(super) fn is_unsaved(&self) -> bool {
        self.is_unsaved
    }

    pub(super) fn results(&self) -> Option<&Arc<Results>> {
        self.results.as_ref()
    }

    /// Such as "Compared on 25 of 25 puzzles."
    pub(super) fn tally(&self) -> Option<String> {
        let (done, total) = (self.measurements().len(), self.results()?.total);
        let stage = match (self.is_running, done < total) {
            (true, _) => "Measured",
            (false, true) => "Stopped after",
            (false, false) => "Compared on",
        };
        Some(format!("{stage} {} of {}.", grouped(done as u64), counted(total, "puzzle")))
    }

    /// Whether the results are of other puzzles, or another budget, than are now chosen.
    pub(super) fn is_outdated(&self, model: &Model) -> bool {
        let Some(results) = self.results() else { return false };
        let mut pairs = own_puzzles(model).into_iter().zip(&results.measurements);
        (&results.set_up, results.total) != (&set_up(model), puzzle_count(model))
            || pairs.any(|(chosen, measured)| *chosen.digits() != measured.puzzle)
    }

    fn measurements(&self) -> &[Measurement] {
        self.results.as_ref().map_or(&[], |results| &results.measurements)
    }

    fn start(&mut self, model: &Model) -> Vec<Command<Action>> {
        let (job, set_up, total) = (job(model), set_up(model), puzzle_count(model));
        self.results = Some(Arc::new(Results { set_up, total, measurements: Vec::new() }));
        self.is_running = true;
        vec![Command::ask(job, Action::Measured)]
    }

    fn add(&mut self, measurements: Vec<Measurement>) -> Vec<Command<Action>> {
        let Some(results) = self.results.as_mut().map(Arc::make_mut) else { return Vec::new() };
        results.measurements.extend(measurements);
        self.is_running = results.measurements.len() < results.total;
        vec![save(RESULTS_KEY, results)]
    }

    fn restore(&mut self, items: &[Item], model: &mut Model) {
        self.results = parse(items, RESULTS_KEY).map(Arc::new);
        self.saved_puzzles = parse::<Vec<Setup>>(items, PUZZLES_KEY).unwrap_or_default().into();
        // A link may have brought others.
        if model.experiment().own.is_empty() {
            model.change_experiment(|experiment| experiment.own = self.saved_puzzles.clone());
        }
    }
}

/// What was there goes first, so that a refusal cannot leave an older result to be taken for this.
fn save(key: &str, value: &(impl Serialize + ?Sized)) -> Command<Action> {
    let item = |text| Item { key: key.to_owned(), text };
    let items = vec![item(None), item(serde_json::to_string(value).ok())];
    Command::Write {
        area: Area::Tab,
        items,
        then: |Written { outcome, .. }| Action::Saved(outcome),
    }
}

fn parse<T: DeserializeOwned>(items: &[Item], key: &str) -> Option<T> {
    serde_json::from_str(items.iter().find(|item| item.key == key)?.text.as_ref()?).ok()
}
