use super::{
    key::{Key, PREFIX},
    mirror::{Changes, Mirror, own_copy},
};
use crate::{
    model::{Bundle, Event, GamesById, Model, Progress, Settings, TabState},
    store::{Area, Command, Denied, Feature, Item, Keys, Written},
};

type Stored = Result<Vec<Item>, Denied>;

#[derive(Default)]
pub struct Saving {
    /// Off if the storage is denied, or is a newer version's.
    is_on: bool,
    mirror: Mirror,
    /// What was last saved, or was tried and refused.
    attempt: Option<Attempt>,
    has_asked_to_persist: bool,
}

struct Attempt {
    board: TabState,
    settings: Settings,
    progress: Progress,
    revision: u64,
}

pub enum Action {
    /// Only a tab that was reloaded, or returned to, has a copy of its own.
    Start {
        is_revisit: bool,
    },
    OwnCopyRead(Stored),
    Restore {
        own: Option<Box<Bundle>>,
        shared: Stored,
    },
    /// Reads the keys that another tab has changed, or all of them.
    Refresh(Option<Vec<String>>),
    Refreshed {
        is_all: bool,
        stored: Stored,
    },
    /// Reads what is about to be replaced, since word of another tab's write can come late.
    Save,
    Write(Stored),
    Written(Written),
    BundleShrunk(Written),
    /// If this failed, the address still leads back to the position.
    OwnCopyWritten,
}

impl Feature for Saving {
    type Action = Action;

    fn update(&mut self, action: Action, model: &mut Model) -> Vec<Command<Action>> {
        match action {
            Action::Start { is_revisit: true } => {
                let keys = Keys::These(vec![Key::Bundle.to_string()]);
                return vec![Command::read(Area::Tab, keys, Action::OwnCopyRead)];
            }
            Action::Start { is_revisit: false } => return read_to_restore(None),
            Action::OwnCopyRead(own) => {
                let text = own.into_iter().flatten().find_map(|item| item.text);
                return read_to_restore(text.and_then(|text| Bundle::decode(&text).ok()));
            }
            Action::Restore { own, shared: Ok(items) } => self.restore(own, items, model),
            Action::Restore { shared: Err(Denied), .. } => {
                self.give_up("This browser does not let Ninefold save.", model);
            }
            Action::Refresh(mut keys) => {
                let is_all = keys.is_none();
                keys.iter_mut().for_each(|keys| keys.retain(|key| key.starts_with(PREFIX)));
                let keys = keys.map_or(Keys::StartingWith(PREFIX), Keys::These);
                let then = move |stored| Action::Refreshed { is_all, stored };
                return vec![Command::read(Area::Shared, keys, then)];
            }
            Action::Refreshed { is_all, stored: Ok(items) } => {
                let read = if is_all { Mirror::read_all } else { Mirror::read };
                let changes = read(&mut self.mirror, items);
                self.take_in(changes, model);
            }
            Action::Save => {
                let games = model.games.list().unsaved().iter().map(|&id| Key::Game(id));
                let keys =
                    games.chain([Key::Bundle, Key::Progress]).map(|key| key.to_string()).collect();
                return vec![Command::read(Area::Shared, Keys::These(keys), Action::Write)];
            }
            Action::Write(stored) => {
                let changes = self.mirror.read(stored.unwrap_or_default());
                self.take_in(changes, model);
                return self.write(model);
            }
            Action::Written(Written { items, outcome }) => {
                self.note(items, model);
                model.messages.is_storage_full = outcome.is_err();
                let smaller = outcome.err().and_then(|Denied| self.mirror.smaller_bundle(model));
                return match smaller {
                    Some(bundle) => vec![write(Area::Shared, bundle, Action::BundleShrunk)],
                    None => self.finish(model),
                };
            }
            Action::BundleShrunk(Written { items, outcome }) => {
                self.note(items, model);
                return if outcome.is_ok() { self.write(model) } else { self.finish(model) };
            }
            Action::Refreshed { stored: Err(Denied), .. } | Action::OwnCopyWritten => {}
        }
        Vec::new()
    }

    fn on_event(&self, event: &Event, model: &Model) -> Option<Action> {
        match event {
            Event::Started(visit) => Some(Action::Start { is_revisit: visit.recorded.is_some() }),
            _ if !self.is_on => None,
            Event::StorageChanged(keys) => Some(Action::Refresh(keys.clone())),
            Event::Settled if self.has_work_to_save(model) => Some(Action::Save),
            _ => None,
        }
    }
}

impl Saving {
    /// What another tab has written is no reason to write, or two would answer each other for ever.
    fn has_work_to_save(&self, model: &Model) -> bool {
        let list = model.games.list();
        self.attempt.as_ref().is_none_or(|last| {
            let is_waiting = model.messages.is_storage_full || !list.unsaved().is_empty();
            (is_waiting && last.revision != list.revision())
                || last.settings != *model.settings()
                || last.progress != model.progress
                || last.board != model.board()
        })
    }

    /// Each source is later than the one before, or is this tab's own.
    fn restore(&mut self, own: Option<Box<Bundle>>, items: Vec<Item>, model: &mut Model) {
        self.is_on = true;
        let mut changes = self.mirror.read(items);
        let board = changes.board.take();
        let bundle = changes.bundle.take();
        let settings = bundle.as_ref().map(|it| it.settings.clone()).or(changes.settings.take());
        changes.settings = settings.or(own.as_ref().map(|own| own.settings.clone()));
        self.take_in(changes, model);
        if let Some(board) = board {
            model.restore(board, GamesById::new());
        }
        for Bundle { board, games, .. } in bundle.into_iter().chain(own.map(|own| *own)) {
            model.restore(board, games);
        }
        model.games.keep();
    }

    fn take_in(&mut self, changes: Changes, model: &mut Model) {
        if !changes.games.is_empty() {
            model.games.take_in(changes.games);
        }
        if let Some(settings) = changes.settings {
            self.attempt.iter_mut().for_each(|last| last.settings = settings.clone());
            model.change_settings(|ours| *ours = settings);
        }
        // It is written again only if this tab has something to add.
        if let Some(progress) = changes.progress {
            self.attempt.iter_mut().for_each(|last| last.progress = progress.clone());
            model.progress.merge(progress);
        }
        // A tab of the release that wrote format 1 goes on writing it.
        if let Some(bundle) = changes.bundle {
            model.games.add(bundle.games);
            self.attempt = None;
        }
        if changes.has_unreadable {
            let notice = "Some saved work could not be read. Its text is kept in this browser's \
                          storage, and the rest is safe.";
            model.messages.notify(notice.to_owned());
            self.attempt = None;
        }
        if changes.is_newer {
            self.give_up("Your saved work is from a newer Ninefold, and is left as it is.", model);
        }
    }

    fn write(&self, model: &Model) -> Vec<Command<Action>> {
        let items = self.is_on.then(|| self.mirror.writes(model));
        let write = |items| Command::Write { area: Area::Shared, items, then: Action::Written };
        Vec::from_iter(items.map(write))
    }

    fn note(&mut self, written: Vec<Item>, model: &mut Model) {
        for item in written {
            if let Some(Key::Game(id)) = Key::read(&item.key) {
                model.games.mark_saved(id);
            }
            self.mirror.note(item);
        }
    }

    fn finish(&mut self, model: &Model) -> Vec<Command<Action>> {
        let revision = model.games.list().revision();
        let (settings, progress) = (model.settings().clone(), model.progress.clone());
        self.attempt = Some(Attempt { board: model.board(), settings, progress, revision });
        let mut commands = vec![write(Area::Tab, own_copy(model), |_| Action::OwnCopyWritten)];
        // Firefox puts the question to the user, so it waits until there is something to lose.
        let has_work = || model.games.list().has_work() || !model.progress.is_empty();
        if !self.has_asked_to_persist && has_work() {
            self.has_asked_to_persist = true;
            commands.push(Command::Persist);
        }
        commands
    }

    fn give_up(&mut self, cause: &str, model: &mut Model) {
        self.is_on = false;
        let effect = "Everything works, but your work here will be gone after a reload.";
        model.messages.notify(format!("{cause} {effect}"));
    }
}

fn read_to_restore(own: Option<Bundle>) -> Vec<Command<Action>> {
    let then = |shared| Action::Restore { own: own.map(Box::new), shared };
    vec![Command::read(Area::Shared, Keys::StartingWith(PREFIX), then)]
}

fn write(area: Area, item: Item, then: fn(Written) -> Action) -> Command<Action> {
    Command::Write { area, items: vec![item], then }
}
