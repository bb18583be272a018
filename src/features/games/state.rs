use crate::{
    model::{Dialog, Event, Game, Model},
    store::{Command, Feature},
};

#[derive(Default)]
pub struct Games {
    /// These go when the dialog closes, and can be put back until then.
    removed: Vec<Game>,
}

#[derive(Clone)]
pub enum Action {
    Resume(Game),
    ToggleRemoval(Game),
    FinishRemovals,
    PutAllBack,
    ExportAll,
}

impl Feature for Games {
    type Action = Action;

    fn update(&mut self, action: Action, model: &mut Model) -> Vec<Command<Action>> {
        match action {
            Action::Resume(game) => {
                model.load(game);
                model.show_dialog(None);
            }
            Action::ToggleRemoval(game) if self.is_removed(&game) => {
                self.removed.retain(|removed| *removed != game);
            }
            Action::ToggleRemoval(game) => self.removed.push(game),
            Action::FinishRemovals => {
                self.removed.drain(..).for_each(|game| model.recent.forget(&game));
            }
            Action::PutAllBack => self.removed.clear(),
            Action::ExportAll => {
                let text = model.recent.export(*model.game());
                return vec![Command::Download { name: "ninefold-puzzles.json", text }];
            }
        }
        Vec::new()
    }

    fn on_event(&self, event: &Event, model: &Model) -> Option<Action> {
        match model.dialog() {
            _ if *event != Event::DialogChanged => None,
            // An import shows the dialog afresh. Its file may hold a game that was marked to go.
            Some(Dialog::Recent) => Some(Action::PutAllBack),
            _ => Some(Action::FinishRemovals),
        }
    }
}

impl Games {
    pub(super) fn is_removed(&self, game: &Game) -> bool {
        self.removed.contains(game)
    }
}
