use ninefold_post::Markup;
use ninefold_protocol::{CheckedSteps, FindPath, Replay, Replayed};

use super::{
    link::{Form, LinkChoice},
    picture::{FileKind, PictureChoice},
    post::{PostChoice, Scope},
};
use crate::{
    model::{Dialog, Event, Model, ShareTab},
    store::{Command, Failure, Feature},
};

#[derive(Default)]
pub struct Share {
    link: LinkChoice,
    picture: PictureChoice,
    post: PostChoice,
    /// The job that the worker has in hand, if it is a path.
    job: Option<FindPath>,
}

#[derive(Clone)]
pub enum Action {
    /// The dialog has opened or closed, or another tab has changed the game behind it.
    Reset,
    SetTab(ShareTab),
    SetTitle(String),
    SetForm(Form),
    SetAsShown(bool),
    SetFileKind(FileKind),
    SetHasWords(bool),
    SetMarkup(Markup),
    SetScope(Scope),
    PathFound(Result<CheckedSteps, Failure>),
    Replayed(Result<Replayed, Failure>),
}

impl Feature for Share {
    type Action = Action;

    fn update(&mut self, action: Action, model: &mut Model) -> Vec<Command<Action>> {
        match action {
            Action::Reset => {
                self.link = LinkChoice::new(model);
                self.post = PostChoice::new(self.post.markup, model);
                // Of the scopes that are suggested, only this one may not be on show.
                let is_wanted = self.post.scope(None, model) == Scope::OwnPath
                    && model.open_share_tab().is_some();
                let job = is_wanted.then(|| self.ask_for(Scope::OwnPath, model)).flatten();
                return vec![job.unwrap_or(Command::CancelJob)];
            }
            Action::SetTab(tab) => model.share_tab = tab,
            Action::SetTitle(title) => model.set_title(title),
            Action::SetForm(form) => self.link.form = form,
            Action::SetAsShown(as_shown) => self.link.as_shown = as_shown,
            Action::SetFileKind(kind) => self.picture.kind = kind,
            Action::SetHasWords(has_words) => self.picture.has_words = has_words,
            Action::SetMarkup(markup) => self.post.markup = markup,
            Action::SetScope(scope) => {
                self.post.choose(scope);
                return Vec::from_iter(self.ask_for(scope, model));
            }
            Action::PathFound(Ok(steps)) => {
                self.post.path = self.job.take().and_then(|job| model.accept_path(&job, steps));
            }
            Action::Replayed(Ok(replayed)) => self.post.take_own_path(replayed),
            Action::PathFound(Err(failure)) | Action::Replayed(Err(failure)) => {
                self.post.trouble = Some(failure.message());
            }
        }
        Vec::new()
    }

    fn on_event(&self, event: &Event, model: &Model) -> Option<Action> {
        let is_open = model.dialog() == Some(Dialog::Share);
        (*event == Event::DialogChanged || (is_open && *event == Event::GameChanged))
            .then_some(Action::Reset)
    }
}

impl Share {
    pub(super) fn link(&self) -> &LinkChoice {
        &self.link
    }

    pub(super) fn picture(&self) -> &PictureChoice {
        &self.picture
    }

    pub(super) fn post(&self) -> &PostChoice {
        &self.post
    }

    fn ask_for(&mut self, scope: Scope, model: &Model) -> Option<Command<Action>> {
        match scope {
            _ if self.post.sequence(scope, model).is_some() => None,
            Scope::KeySteps | Scope::EveryStep => {
                self.job = model.path_job();
                self.job.clone().map(|job| Command::ask(job, Action::PathFound))
            }
            Scope::OwnPath => {
                let moves = model.games.history().applied_steps();
                Some(Command::ask(Replay { moves }, Action::Replayed))
            }
            Scope::Position | Scope::Step => None,
        }
    }
}
