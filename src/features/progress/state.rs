use crate::{
    model::{Model, Progress},
    route::Route,
    store::{Command, Feature},
};

/// The progress itself is in the model, since practice and reviews add to it.
#[derive(Default)]
pub struct ProgressMap {
    /// What was reset can be put back for as long as the page is open.
    forgotten: Progress,
}

#[derive(Clone)]
pub enum Action {
    Go(Route),
    Reset,
    PutBack,
}

impl Feature for ProgressMap {
    type Action = Action;

    fn update(&mut self, action: Action, model: &mut Model) -> Vec<Command<Action>> {
        match action {
            Action::Go(route) => return vec![Command::Navigate(route)],
            Action::Reset => self.forgotten.import(&model.progress.reset(model.now())),
            Action::PutBack => model.progress.import(&std::mem::take(&mut self.forgotten)),
        }
        Vec::new()
    }
}

impl ProgressMap {
    pub(super) fn can_put_back(&self) -> bool {
        !self.forgotten.is_empty()
    }
}
