use ninefold_grid::Position;
use ninefold_protocol::{Solve, SolveUpdate};
use ninefold_step::{Diagnosis, Rating, Step, Verdict, key_steps};

use super::{
    ending::{self, Remedy},
    shortest::Shortest,
    status::Status,
};
use crate::{
    model::{
        Activity, Event, KeyPress, Model, Move, Outcome, Place, Playback, Purpose, Scene, Sequence,
        Shortcut,
    },
    store::{Command, Failure, Feature},
};

#[derive(Default)]
pub struct Solver {
    /// It comes ahead of the steps.
    verdict: Option<Verdict>,
    /// It comes after them.
    rating: Option<Rating>,
    /// Which of an ambiguous puzzle's two example solutions is on the board.
    shown_solution: Option<usize>,
    shortest: Option<Shortest>,
    /// Whether there is a choice of paths. It outlasts a change of path, so that the button that
    /// was pressed stays where it is.
    has_choice: bool,
}

#[derive(Clone)]
pub enum Action {
    Solve,
    Cancel,
    /// Whether to take the shortest path, and not the easiest.
    TakeShortest(bool),
    GoToStep(usize),
    Remedy(Remedy),
    HideSolution,
    /// The model has begun a solve, whoever asked for it.
    Start,
    Stop,
    Updated(Result<SolveUpdate, Failure>),
}

impl Feature for Solver {
    type Action = Action;

    const SHORTCUTS: &[Shortcut] = &[Shortcut::editing("S", "Solve")];

    fn update(&mut self, action: Action, model: &mut Model) -> Vec<Command<Action>> {
        match action {
            Action::Solve => model.solve(Place::End),
            Action::Cancel if self.search_percent(model).is_some() => {
                // The path on show is the easiest, so the choice and any link must say so too.
                let easiest = model.activity().clone();
                model.change_settings(|settings| settings.choices.shortest = false);
                model.begin(easiest);
                self.shortest = None;
                return vec![Command::CancelJob];
            }
            Action::Cancel if model.activity().is_solving() => model.begin(Activity::Playing),
            Action::Cancel => {}
            Action::TakeShortest(is_on) => model.change_settings(|it| it.choices.shortest = is_on),
            Action::GoToStep(index) => model.move_playback(Move::To(Place::Step(index))),
            Action::Remedy(remedy) => self.apply(remedy, model),
            Action::HideSolution => self.shown_solution = None,
            Action::Start => {
                let choices = model.settings().choices.clone();
                let place = model.activity().place_in_solution().filter(|_| choices.shortest);
                let shortest = place.map(|place| Shortest::Sought { percent: 0, place });
                *self = Self { shortest, has_choice: self.has_choice, ..Self::default() };
                let job = Solve { setup: model.game().setup(), choices };
                return vec![Command::ask(job, Action::Updated)];
            }
            Action::Stop => {
                *self = Self::default();
                return vec![Command::CancelJob];
            }
            Action::Updated(Ok(update)) => self.take(update, model),
            Action::Updated(Err(failure)) => {
                self.shortest = None;
                if model.activity().is_solving() {
                    model.begin(Activity::Playing);
                }
                model.messages.complain(failure.message());
            }
        }
        Vec::new()
    }

    fn on_event(&self, event: &Event, model: &Model) -> Option<Action> {
        let place = model.activity().place_in_solution();
        match (event, model.activity()) {
            (Event::ActivityChanged, Activity::Solving(_)) => Some(Action::Start),
            (Event::ActivityChanged, _) if place.is_none() => Some(Action::Stop),
            (Event::Settled, _) if self.shown_solution.is_some() && place != Some(Place::End) => {
                Some(Action::HideSolution)
            }
            _ => None,
        }
    }

    fn on_key(&self, press: &KeyPress, model: &Model) -> Option<Action> {
        (press.name == "s" && model.route().is_solver()).then_some(Action::Solve)
    }
}

impl Solver {
    /// Adds what the verdict has to show to the scene of a solution.
    pub fn draw(&self, model: &Model, scene: &mut Scene) {
        if let Some(playback) = model.playback() {
            ending::draw(playback, self.shown_solution, scene);
        }
    }

    pub(super) fn status(&self, model: &Model) -> Status {
        Status::new(model, self.verdict.as_ref(), self.rating)
    }

    /// How much of the search for the shortest path is done, while the easiest stands in for it.
    pub(super) fn search_percent(&self, model: &Model) -> Option<u8> {
        self.shortest?.percent().filter(|_| !model.activity().is_solving())
    }

    pub(super) fn shortest_remark(&self) -> Option<String> {
        self.shortest.filter(|_| self.has_choice)?.remark()
    }

    /// Whether the choice of paths is on show: where a solution opens, after its last step.
    pub(super) fn offers_paths(&self, model: &Model) -> bool {
        self.has_choice
            && model.route().is_solver()
            && model.activity().place_in_solution() == Some(Place::End)
    }

    fn take(&mut self, update: SolveUpdate, model: &mut Model) {
        match update {
            SolveUpdate::Verdict(verdict) => {
                if verdict.solution().is_some() {
                    model.stop_writing_clues();
                }
                self.verdict = Some(verdict);
            }
            SolveUpdate::Progress(fresh) => {
                let fresh = model.messages.accept(fresh);
                let so_far = model.activity().playback().map(|it| &it.sequence().steps[..]);
                self.show([so_far.unwrap_or_default(), &fresh].concat(), None, None, model);
            }
            SolveUpdate::Path { steps, diagnosis, micros } => {
                let steps = model.messages.accept(steps);
                let is_proper = self.verdict.as_ref().is_some_and(|it| it.solution().is_some());
                self.has_choice = is_proper && (self.shortest.is_some() || key_steps(&steps) > 0);
                self.show(steps, diagnosis, Some(micros), model);
            }
            SolveUpdate::Rating(rating) => self.rating = rating,
            SolveUpdate::Searching(done) => {
                if let Some(Shortest::Sought { percent, .. }) = &mut self.shortest {
                    *percent = done;
                }
            }
            SolveUpdate::Shortest { steps, micros } => {
                let steps = steps.map(|steps| model.messages.accept(steps));
                self.show_shortest(steps, micros, model);
            }
        }
    }

    fn show_shortest(&mut self, steps: Option<Vec<Step>>, micros: u32, model: &mut Model) {
        let (Some(Shortest::Sought { place, .. }), Some(easiest)) =
            (self.shortest, model.activity().playback())
        else {
            return;
        };
        let has_stayed = easiest.place() == Place::End;
        let before = key_steps(&easiest.sequence().steps);
        self.shortest = Some(Shortest::Found([before, steps.as_deref().map_or(before, key_steps)]));
        if let Some(steps) = steps {
            self.show(steps, None, Some(micros), model);
        }
        if let Some(playback) = model.game_playback_mut().filter(|_| has_stayed) {
            playback.make(Move::To(place));
        }
    }

    /// Shows the path so far or, with `micros`, the whole of it.
    fn show(
        &self,
        steps: Vec<Step>,
        diagnosis: Option<Diagnosis>,
        micros: Option<u32>,
        model: &mut Model,
    ) {
        let Some(verdict) = self.verdict.clone() else { return };
        let Ok(start) = Position::new(&model.game().setup()) else { return };
        let purpose = Purpose::Solution(Box::new(Outcome { verdict, diagnosis, micros }));
        let sequence = Sequence::new(purpose, start, steps);
        if let Some(playback) = model.game_playback_mut() {
            playback.carry_over(sequence);
        } else if let Activity::Solving(place) = *model.activity() {
            // A step's number means another step on the path that only stands in.
            let place = if self.shortest.is_some() { Place::End } else { place };
            model.begin(Activity::Following(Playback::new(sequence, place)));
        }
    }

    fn apply(&mut self, remedy: Remedy, model: &mut Model) {
        match remedy {
            Remedy::CorrectClue(cell, digit) => {
                model.cursor = cell;
                model.play(|game| game.set_clue(cell, digit));
                model.solve(Place::End);
            }
            Remedy::ShowSolution(index) => {
                self.shown_solution = Some(index).filter(|_| self.shown_solution != Some(index));
            }
            Remedy::TakeBack { placed, removed } => {
                // Whoever was stuck has a game to go on with, and has not asked for its solution.
                model.play(|game| game.take_back(placed, removed));
            }
        }
    }
}
