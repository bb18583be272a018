use crate::{
    model::{Dialog, KeyPress, Model},
    store::{Command, Feature},
};

#[derive(Default)]
pub struct Shortcuts;

pub enum Action {
    Open,
}

impl Feature for Shortcuts {
    type Action = Action;

    fn update(&mut self, Action::Open: Action, model: &mut Model) -> Vec<Command<Action>> {
        model.show_dialog(Some(Dialog::Shortcuts));
        Vec::new()
    }

    fn on_key(&self, press: &KeyPress, _: &Model) -> Option<Action> {
        (press.name == "?").then_some(Action::Open)
    }
}
