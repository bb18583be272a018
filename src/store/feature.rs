use super::command::Command;
use crate::model::{Dialog, Event, KeyPress, Model, Shortcut};

/// A plain struct that changes only in [`update`](Self::update), and never touches the browser.
pub trait Feature: Default + Send + Sync + 'static {
    type Action: 'static;

    /// Its keys work only while this dialog is open or, if it has none, while no dialog is.
    const DIALOG: Option<Dialog> = None;
    /// Its lines in the list of shortcuts.
    const SHORTCUTS: &[Shortcut] = &[];

    /// Returns what it wants done outside.
    fn update(&mut self, action: Self::Action, model: &mut Model) -> Vec<Command<Self::Action>>;

    /// What it does when something has happened elsewhere.
    fn on_event(&self, _event: &Event, _model: &Model) -> Option<Self::Action> {
        None
    }

    /// What it does with a key. The first feature with a use for a key gets it.
    fn on_key(&self, _press: &KeyPress, _model: &Model) -> Option<Self::Action> {
        None
    }
}
