//! Keeps the state in localStorage, which every tab shares, and never writes over what it has not
//! read. A copy in the tab's own sessionStorage brings its board back after a reload.

use std::{cell::RefCell, rc::Rc};

use leptos::prelude::window;
use web_sys::Storage;

use super::{address, listen};
use crate::{
    state::{
        Report, State,
        saved::{Rewrite, Saved, Unreadable},
    },
    store::Store,
};

const KEY: &str = "ninefold";

struct Keeper {
    store: Store,
    /// Given up if it holds something that must not be replaced.
    storage: Option<Storage>,
    own_storage: Option<Storage>,
    /// The stored text, as this tab last read or wrote it.
    known: Option<String>,
    /// The state as it was when nothing was left to save.
    settled: Option<Saved>,
    is_full: bool,
}

pub fn restore() -> Store {
    let storage = window().local_storage().ok().flatten();
    let storage = storage.filter(|storage| storage.get_item(KEY).is_ok());
    let own_storage = window().session_storage().ok().flatten();
    let own = own_storage.as_ref().filter(|_| address::is_revisit()).and_then(stored);
    let stored = storage.as_ref().and_then(stored);
    let decode = |text: &Option<String>| Saved::decode(text.as_ref()?).ok();
    let saved = decode(&stored).map(|shared| shared.with_board_of(decode(&own)));
    let known = stored.filter(|_| saved.is_some());
    let store = Store::new(saved.map(State::from).unwrap_or_default());
    if storage.is_none() {
        warn(store, "This browser does not let Ninefold save.");
    }
    let keeper = Keeper { store, storage, own_storage, known, settled: None, is_full: false };
    let keeper = Rc::new(RefCell::new(keeper));
    let listener = keeper.clone();
    listen(&window(), "storage", Box::new(move |_| listener.borrow_mut().synchronise()));
    store.watch(State::to_saved, move |_| keeper.borrow_mut().synchronise());
    store
}

fn stored(storage: &Storage) -> Option<String> {
    storage.get_item(KEY).ok()?
}

fn warn(store: Store, cause: &str) {
    let notice =
        format!("{cause} Everything works, but your work here will be gone after a reload.");
    store.report(Report::Notice(Some(notice)));
}

impl Keeper {
    /// A tab writes only for work of its own, or two would answer each other for ever.
    fn synchronise(&mut self) {
        let has_changed = self.settled != Some(self.store.peek(State::to_saved));
        let is_missing = self.catch_up();
        let saved = self.store.peek(State::to_saved);
        if has_changed || is_missing {
            self.write(saved.encode());
        }
        self.settled = Some(saved);
    }

    /// Takes in whatever else has been stored. Returns whether that displaced this tab's work.
    fn catch_up(&mut self) -> bool {
        let stored = self.storage.as_ref().and_then(stored);
        let Some(text) = stored.filter(|text| Some(text) != self.known.as_ref()) else {
            return false;
        };
        let is_missing = match Saved::decode(&text) {
            Ok(after) => {
                let is_missing = self.store.peek(|state| after.lacks(state));
                let before = self.known.as_deref().and_then(|known| Saved::decode(known).ok());
                self.store.report(Report::Stored(Box::new(Rewrite { before, after })));
                is_missing
            }
            Err(Unreadable::Corrupt) => self.set_aside(&text).is_some(),
            Err(Unreadable::Newer) => {
                self.give_up("Your saved work is from a newer Ninefold, and is left as it is.");
                false
            }
        };
        self.known = Some(text);
        is_missing
    }

    /// Copies unreadable text to a key that holds nothing else.
    fn set_aside(&mut self, text: &str) -> Option<()> {
        let storage = self.storage.as_ref()?;
        let is_free =
            |key: &String| storage.get_item(key).ok().flatten().is_none_or(|old| old == text);
        let key = (1..).map(|number: u32| format!("{KEY}-unreadable-{number}")).find(is_free)?;
        if storage.set_item(&key, text).is_err() {
            self.give_up("Your saved work could not be read, and is left as it is.");
            return None;
        }
        let copy = format!("A copy is kept in this browser's storage as “{key}”.");
        self.store
            .report(Report::Notice(Some(format!("Your saved work could not be read. {copy}"))));
        Some(())
    }

    fn give_up(&mut self, cause: &str) {
        self.storage = None;
        warn(self.store, cause);
    }

    fn write(&mut self, text: String) {
        let Some(storage) = &self.storage else { return };
        // Without this copy, the address still leads back to the position.
        let _ = self.own_storage.as_ref().map(|own| own.set_item(KEY, &text));
        let is_full = storage.set_item(KEY, &text).is_err();
        if !is_full {
            self.known = Some(text);
        }
        match (std::mem::replace(&mut self.is_full, is_full), is_full) {
            (false, true) => {
                warn(self.store, "This browser's storage is full, so Ninefold cannot save.");
            }
            (true, false) => self.store.report(Report::Notice(None)),
            _ => {}
        }
    }
}
