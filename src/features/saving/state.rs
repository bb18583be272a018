use super::merge::merge;
use crate::{
    model::{Event, Model, Saved, Unreadable},
    store::{Area, Command, Denied, Feature},
};

const KEY: &str = "ninefold";
const FULL: &str = "This browser's storage is full, so Ninefold cannot save.";

type Stored = Result<Option<String>, Denied>;

#[derive(Default)]
pub struct Saving {
    /// Off if the storage is denied, or holds something that must not be replaced.
    is_on: bool,
    is_full: bool,
    /// The stored text, as this tab last read or wrote it.
    known: Option<String>,
    /// The model as it was when nothing was left to save.
    last_saved: Option<Saved>,
}

pub enum Action {
    /// Only a tab that was reloaded, or returned to, has a copy of its own.
    Start {
        is_revisit: bool,
    },
    OwnCopyRead(Stored),
    Restore {
        own: Option<Box<Saved>>,
        shared: Stored,
    },
    Synchronise,
    Read(Stored),
    /// Corrupt text goes to the first numbered key that holds nothing else.
    SpareKeyRead {
        number: u32,
        corrupt: String,
        held: Stored,
    },
    SetAside {
        number: u32,
        outcome: Result<(), Denied>,
    },
    Written {
        text: String,
        outcome: Result<(), Denied>,
    },
    /// If this failed, the address still leads back to the position.
    OwnCopyWritten,
}

impl Feature for Saving {
    type Action = Action;

    fn update(&mut self, action: Action, model: &mut Model) -> Vec<Command<Action>> {
        match action {
            Action::Start { is_revisit: true } => {
                return vec![Command::read(Area::Tab, KEY, Action::OwnCopyRead)];
            }
            Action::Start { is_revisit: false } => return read_shared_copy(None),
            Action::OwnCopyRead(own) => {
                return read_shared_copy(
                    own.ok().flatten().and_then(|own| Saved::decode(&own).ok()),
                );
            }
            Action::Restore { own, shared } => self.restore(own, shared, model),
            Action::Synchronise => return vec![Command::read(Area::Shared, KEY, Action::Read)],
            Action::Read(stored) => return self.synchronise(stored.ok().flatten(), model),
            Action::SpareKeyRead { number, corrupt, held } => {
                if held.ok().flatten().is_some_and(|held| held != corrupt) {
                    return read_spare_key(number + 1, corrupt);
                }
                let then = move |outcome| Action::SetAside { number, outcome };
                return vec![Command::write(Area::Shared, &spare_key(number), corrupt, then)];
            }
            Action::SetAside { number, outcome: Ok(()) } => {
                let key = spare_key(number);
                model.messages.notice = Some(format!(
                    "Your saved work could not be read. A copy is kept in this browser's storage as “{key}”."
                ));
                return self.write(model.to_saved());
            }
            Action::SetAside { outcome: Err(Denied), .. } => {
                self.give_up("Your saved work could not be read, and is left as it is.", model);
            }
            Action::Written { text, outcome } => self.written(text, outcome, model),
            Action::OwnCopyWritten => {}
        }
        Vec::new()
    }

    fn on_event(&self, event: &Event, model: &Model) -> Option<Action> {
        match event {
            Event::Started(visit) => Some(Action::Start { is_revisit: visit.recorded.is_some() }),
            Event::StorageChanged if self.is_on => Some(Action::Synchronise),
            Event::Settled if self.is_on && self.has_work_to_save(model) => {
                Some(Action::Synchronise)
            }
            _ => None,
        }
    }
}

impl Saving {
    fn has_work_to_save(&self, model: &Model) -> bool {
        !self.last_saved.as_ref().is_some_and(|saved| model.is_saved_as(saved))
    }

    /// Text that cannot be read is left for `synchronise`, which deals with it before any write.
    fn restore(&mut self, own: Option<Box<Saved>>, shared: Stored, model: &mut Model) {
        let Ok(shared) = shared else {
            return self.give_up("This browser does not let Ninefold save.", model);
        };
        self.is_on = true;
        let saved = shared.as_deref().and_then(|text| Saved::decode(text).ok());
        self.known = shared.filter(|_| saved.is_some());
        match (saved, own) {
            (Some(saved), Some(own)) => model.restore(saved.with_board_of(*own)),
            (Some(saved), None) => model.restore(saved),
            (None, Some(own)) => model.restore(*own),
            (None, None) => {}
        }
    }

    /// Takes in whatever else has been stored, and then writes. It writes only for work of this
    /// tab's own, or two tabs would answer each other for ever.
    fn synchronise(&mut self, stored: Option<String>, model: &mut Model) -> Vec<Command<Action>> {
        let mut must_write = self.has_work_to_save(model);
        if let Some(text) = stored.filter(|text| Some(text) != self.known.as_ref()) {
            let before = self.known.replace(text.clone());
            match Saved::decode(&text) {
                Ok(after) => {
                    must_write |= after.lacks(model.game());
                    merge(model, before.and_then(|old| Saved::decode(&old).ok()).as_ref(), &after);
                }
                Err(Unreadable::Corrupt) => return read_spare_key(1, text),
                Err(Unreadable::Newer) => {
                    let cause = "Your saved work is from a newer Ninefold, and is left as it is.";
                    self.give_up(cause, model);
                    return Vec::new();
                }
            }
        }
        if must_write {
            return self.write(model.to_saved());
        }
        self.last_saved = Some(model.to_saved());
        Vec::new()
    }

    fn write(&mut self, saved: Saved) -> Vec<Command<Action>> {
        let text = saved.encode();
        self.last_saved = Some(saved);
        vec![
            Command::write(Area::Tab, KEY, text.clone(), |_| Action::OwnCopyWritten),
            Command::write(Area::Shared, KEY, text.clone(), |outcome| Action::Written {
                text,
                outcome,
            }),
        ]
    }

    fn written(&mut self, text: String, outcome: Result<(), Denied>, model: &mut Model) {
        match (outcome, self.is_full) {
            (Ok(()), true) => {
                model.messages.notice.take_if(|notice| notice.starts_with(FULL));
            }
            (Err(Denied), false) => warn(FULL, model),
            _ => {}
        }
        self.is_full = outcome.is_err();
        if !self.is_full {
            self.known = Some(text);
        }
    }

    fn give_up(&mut self, cause: &str, model: &mut Model) {
        self.is_on = false;
        warn(cause, model);
    }
}

fn warn(cause: &str, model: &mut Model) {
    model.messages.notice =
        Some(format!("{cause} Everything works, but your work here will be gone after a reload."));
}

fn read_shared_copy(own: Option<Saved>) -> Vec<Command<Action>> {
    let own = own.map(Box::new);
    vec![Command::read(Area::Shared, KEY, |shared| Action::Restore { own, shared })]
}

fn spare_key(number: u32) -> String {
    format!("{KEY}-unreadable-{number}")
}

fn read_spare_key(number: u32, corrupt: String) -> Vec<Command<Action>> {
    let then = move |held| Action::SpareKeyRead { number, corrupt, held };
    vec![Command::read(Area::Shared, &spare_key(number), then)]
}
