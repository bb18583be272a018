use ninefold_step::catalogue::{self, Family, Technique};

use crate::{
    model::{Model, Notation, Theme},
    store::{Command, Feature},
};

/// The settings themselves are in the model, since most features read them.
#[derive(Default)]
pub struct SettingsEditor;

#[derive(Clone)]
pub enum Action {
    Theme(Theme),
    Notation(Notation),
    /// For this game, and for those to come.
    AutomaticMarks(bool),
    /// Opens or closes it, and gets out of its way.
    ToggleWorkbench,
    Timer(bool),
    Unabridged(bool),
    Technique(&'static Technique, bool),
    /// Switches a family off, or back to its defaults.
    Family(Family, bool),
}

impl Feature for SettingsEditor {
    type Action = Action;

    fn update(&mut self, action: Action, model: &mut Model) -> Vec<Command<Action>> {
        match action {
            Action::Theme(theme) => model.change_settings(|it| it.theme = theme),
            Action::Notation(notation) => model.change_settings(|it| it.notation = notation),
            Action::AutomaticMarks(automatic) => {
                model.change_settings(|it| it.automatic_marks = automatic);
                model.play(|game| game.set_automatic_marks(automatic));
            }
            Action::ToggleWorkbench => {
                // One that is on, but has given way to the typing of clues, comes back if it can.
                let was_shown = model.has_workbench();
                model.stop_writing_clues();
                let is_back = !was_shown && model.has_workbench();
                model.change_settings(|it| it.workbench ^= !is_back);
                model.stop_choosing();
                model.show_dialog(None);
            }
            Action::Timer(is_on) => model.change_settings(|it| it.timer = is_on),
            Action::Unabridged(is_on) => model.change_settings(|it| it.choices.unabridged = is_on),
            Action::Technique(technique, is_on) => {
                model.change_settings(|it| it.choices.switch(technique, is_on));
            }
            Action::Family(family, is_on) => model.change_settings(|it| {
                members(family).for_each(|one| it.choices.switch(one, is_on && one.is_default));
            }),
        }
        Vec::new()
    }
}

/// In the order of their easiest techniques.
pub fn families() -> Vec<Family> {
    let mut families = Vec::new();
    for technique in catalogue::ALL {
        if !families.contains(&technique.family) {
            families.push(technique.family);
        }
    }
    families
}

pub fn members(family: Family) -> impl Iterator<Item = &'static Technique> {
    catalogue::ALL.iter().filter(move |technique| technique.family == family)
}
