use crate::{
    model::{Event, Model},
    store::{Command, Failure, Feature},
};

#[derive(Default)]
pub struct Notices {
    offers_update: bool,
}

#[derive(Clone)]
pub enum Action {
    DismissProblem,
    DismissNotice,
    OfferUpdate(bool),
    AcceptUpdate,
    ReportWorker,
}

impl Feature for Notices {
    type Action = Action;

    fn update(&mut self, action: Action, model: &mut Model) -> Vec<Command<Action>> {
        match action {
            Action::DismissProblem => model.messages.dismiss_problem(),
            Action::DismissNotice => model.messages.notice = None,
            Action::OfferUpdate(offers) => self.offers_update = offers,
            Action::AcceptUpdate => return vec![Command::UpdateApp],
            Action::ReportWorker => model.messages.complain(Failure::Stopped.message()),
        }
        Vec::new()
    }

    fn on_event(&self, event: &Event, _: &Model) -> Option<Action> {
        match *event {
            Event::UpdateReady(is_ready) => Some(Action::OfferUpdate(is_ready)),
            Event::WorkerFailed => Some(Action::ReportWorker),
            _ => None,
        }
    }
}

impl Notices {
    pub(super) fn offers_update(&self) -> bool {
        self.offers_update
    }
}
