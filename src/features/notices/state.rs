use crate::{
    model::{Event, Model},
    store::{Command, Failure, Feature},
};

#[derive(Default)]
pub struct Notices {
    offers_update: bool,
    /// It holds until there is room again, or there is another game to lose.
    has_dismissed_full_storage: bool,
}

#[derive(Clone)]
pub enum Action {
    DismissProblem,
    DismissNotice(String),
    HideFullStorage(bool),
    OfferUpdate(bool),
    AcceptUpdate,
    ReportWorker,
}

impl Feature for Notices {
    type Action = Action;

    fn update(&mut self, action: Action, model: &mut Model) -> Vec<Command<Action>> {
        match action {
            Action::DismissProblem => model.messages.dismiss_problem(),
            Action::DismissNotice(notice) => model.messages.dismiss_notice(&notice),
            Action::HideFullStorage(is_hidden) => self.has_dismissed_full_storage = is_hidden,
            Action::OfferUpdate(offers) => self.offers_update = offers,
            Action::AcceptUpdate => return vec![Command::UpdateApp],
            Action::ReportWorker => model.messages.complain(Failure::Stopped.message()),
        }
        Vec::new()
    }

    fn on_event(&self, event: &Event, model: &Model) -> Option<Action> {
        match *event {
            Event::UpdateReady(is_ready) => Some(Action::OfferUpdate(is_ready)),
            Event::WorkerFailed => Some(Action::ReportWorker),
            _ if !self.has_dismissed_full_storage => None,
            Event::GameLoaded => Some(Action::HideFullStorage(false)),
            Event::Settled if !model.messages.is_storage_full => {
                Some(Action::HideFullStorage(false))
            }
            _ => None,
        }
    }
}

impl Notices {
    pub(super) fn warns_of_full_storage(&self, model: &Model) -> bool {
        model.messages.is_storage_full && !self.has_dismissed_full_storage
    }

    pub(super) fn offers_update(&self) -> bool {
        self.offers_update
    }
}
