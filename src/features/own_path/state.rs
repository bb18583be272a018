use ninefold_protocol::{Replay, Replayed};
use ninefold_step::say;

use crate::{
    model::{Activity, Caption, Event, KeyPress, Model, Place, Playback, Sequence, Shortcut},
    store::{Command, Failure, Feature},
};

#[derive(Default)]
pub struct OwnPath {
    stage: Stage,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Stage {
    #[default]
    Closed,
    Waiting,
    Empty,
}

#[derive(Clone)]
pub enum Action {
    Open,
    Replayed(Result<Replayed, Failure>),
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
            Action::Replayed(Err(failure)) => {
                model.begin(Activity::Playing);
                model.messages.complain(failure.message());
            }
            Action::Close => {
                self.stage = Stage::Closed;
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
