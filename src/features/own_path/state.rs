use ninefold_grid::Position;
use ninefold_protocol::{Replay, Replayed, ReplayedStep};
use ninefold_step::{Step, counted, say};

use crate::{
    model::{
        Activity, Caption, Event, KeyPress, Model, Place, Playback, Purpose, Sequence, Shortcut,
    },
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
                model.begin(Activity::Recalling);
                let moves = model.games.history().applied_steps();
                return vec![Command::ask(Replay { moves }, Action::Replayed)];
            }
            Action::Replayed(Ok(Replayed { steps, lost })) => {
                if lost > 0 {
                    let steps = counted(lost, "step");
                    model
                        .messages
                        .complain(format!("Left out: {steps} that could not be proved again."));
                }
                self.stage = Stage::Empty;
                let entries = Vec::from_iter(steps.into_iter().filter_map(entry));
                if !entries.is_empty() {
                    let sequence = Sequence::apart(Purpose::OwnPath, entries);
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
        let has_ended = self.stage != Stage::Closed && *model.activity() != Activity::Recalling;
        (*event == Event::ActivityChanged && has_ended).then_some(Action::Close)
    }

    fn on_key(&self, press: &KeyPress, model: &Model) -> Option<Action> {
        (press.name == "y" && model.route().is_solver() && model.has_workbench())
            .then_some(Action::Open)
    }
}

fn entry(ReplayedStep { before, step, is_own }: ReplayedStep) -> Option<(Position, Step, String)> {
    let author = if is_own { "your own" } else { "Ninefold's" };
    Some((Position::new(&before).ok()?, step, author.to_owned()))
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
