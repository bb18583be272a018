use ninefold_grid::Position;
use ninefold_protocol::{Solve, SolveUpdate};
use ninefold_step::{Diagnosis, Rating, Step, Verdict};

use super::{
    ending::{self, Remedy},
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
}

#[derive(Clone)]
pub enum Action {
    Solve,
    Cancel,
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
            Action::Cancel => model.begin(Activity::Playing),
            Action::GoToStep(index) => model.move_playback(Move::To(Place::Step(index))),
            Action::Remedy(remedy) => self.apply(remedy, model),
            Action::HideSolution => self.shown_solution = None,
            Action::Start => {
                *self = Self::default();
                let choices = model.settings().choices.clone();
                let job = Solve { setup: model.game().setup(), choices };
                return vec![Command::ask(job, Action::Updated)];
            }
            Action::Stop => {
                *self = Self::default();
                return vec![Command::CancelJob];
            }
            Action::Updated(Ok(update)) => self.take(update, model),
            Action::Updated(Err(failure)) => {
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
                self.show(steps, diagnosis, Some(micros), model);
            }
            SolveUpdate::Rating(rating) => self.rating = rating,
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
                model.play(|game| game.take_back(placed, removed));
                model.solve(Place::End);
            }
        }
    }
}
