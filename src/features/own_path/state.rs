use ninefold_grid::Position;
use ninefold_protocol::{CheckedSteps, Choices, FindPath, Replay, Replayed};
use ninefold_step::{key_steps, say};

use crate::{
    model::{
        Activity, Caption, Event, KeyPress, Model, Place, Playback, Purpose, Sequence, Shortcut,
    },
    store::{Command, Failure, Feature},
};

#[derive(Default)]
pub struct OwnPath {
    stage: Stage,
    /// While the shortest path is sought: where the user's starts, and its key steps.
    compared: Option<(Position, usize)>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Stage {
    #[default]
    Closed,
    Waiting,
    Empty,
}

#[derive(Clone, PartialEq)]
pub enum Action {
    Open,
    Replayed(Result<Replayed, Failure>),
    Compare,
    ShortestFound(Result<CheckedSteps, Failure>),
    Close,
}

impl Feature for OwnPath {
    type Action = Action;

    const SHORTCUTS: &[Shortcut] = &[Shortcut::workbench("Y", "My path")];

    fn update(&mut self, action: Action, model: &mut Model) -> Vec<Command<Action>> {
        match action {
            Action::Open => {
                self.stage = Stage::Waiting;
                model.begin(Activity::AwaitingOwnPath);
                let moves = model.games.history().applied_steps();
                return vec![Command::ask(Replay { moves }, Action::Replayed)];
            }
            Action::Replayed(Ok(replayed)) => {
                let (sequence, loss) = Sequence::own_path(replayed);
                loss.into_iter().for_each(|loss| model.messages.complain(loss));
                self.stage = Stage::Empty;
                if !sequence.steps.is_empty() {
                    model.begin(Activity::Following(Playback::new(sequence, Place::Step(0))));
                }
            }
            Action::Compare => return Vec::from_iter(self.compare(model)),
            Action::ShortestFound(Ok(steps)) => self.show_shortest(steps, model),
            Action::Replayed(Err(failure)) | Action::ShortestFound(Err(failure)) => {
                model.begin(Activity::Playing);
                model.messages.complain(failure.message());
            }
            Action::Close => {
                *self = Self::default();
                return vec![Command::CancelJob];
            }
        }
        Vec::new()
    }

    fn on_event(&self, event: &Event, model: &Model) -> Option<Action> {
        let has_ended =
            self.stage != Stage::Closed && *model.activity() != Activity::AwaitingOwnPath;
        (*event == Event::ActivityChanged && has_ended).then_some(Action::Close)
    }

    fn on_key(&self, press: &KeyPress, model: &Model) -> Option<Action> {
        (press.name == "y" && model.route().is_solver() && model.has_workbench())
            .then_some(Action::Open)
    }
}

impl OwnPath {
    fn compare(&mut self, model: &mut Model) -> Option<Command<Action>> {
        let own = model.own_path()?;
        let start = own.position(Place::Start).clone();
        let choices = Choices { shortest: true, ..model.settings().choices.clone() };
        let job = FindPath { setup: start.to_setup(), choices };
        *self = Self { stage: Stage::Waiting, compared: Some((start, key_steps(&own.steps))) };
        model.begin(Activity::AwaitingOwnPath);
        Some(Command::ask(job, Action::ShortestFound))
    }

    /// Opens at its first key step.
    fn show_shortest(&mut self, steps: CheckedSteps, model: &mut Model) {
        let Some((start, own_key_steps)) = self.compared.take() else { return };
        let steps = model.messages.accept(steps);
        if steps.is_empty() {
            model.begin(Activity::Playing);
            return model.messages.complain(Sequence::NO_STEPS);
        }
        let place = Place::Step(steps.iter().position(|it| it.level.is_key()).unwrap_or(0));
        let sequence = Sequence::new(Purpose::Comparison { own_key_steps }, start, steps);
        model.begin(Activity::Following(Playback::new(sequence, place)));
    }

    pub fn caption(&self) -> Option<Caption> {
        match self.stage {
            Stage::Closed => None,
            Stage::Waiting => Some(Caption::new("Looking…", [])),
            Stage::Empty => Some(Caption::new(
                "No steps yet",
                [say!(
                    "Each step that you apply is kept here: a chain of your own, a What if, or a hint."
                )],
            )),
        }
    }
}
