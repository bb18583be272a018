//! What localStorage holds, as far as this tab knows, and how that differs from the model.

use std::collections::{HashMap, HashSet};

use serde::Serialize;

use super::key::Key;
use crate::{
    model::{Bundle, GameId, Model, Progress, SavedGame, Settings, TabState, Unreadable},
    store::Item,
};

#[derive(Default)]
pub struct Mirror {
    texts: HashMap<String, String>,
    /// Keys whose text is waiting to be set aside.
    unreadable: Vec<Key>,
}

/// What has changed in the storage.
#[derive(Default)]
pub struct Changes {
    pub games: Vec<(GameId, Option<SavedGame>)>,
    pub settings: Option<Settings>,
    pub progress: Option<Progress>,
    pub board: Option<TabState>,
    pub bundle: Option<Bundle>,
    pub has_unreadable: bool,
    pub is_newer: bool,
}

impl Mirror {
    /// Every key that it knows and that is not among the items has gone.
    pub fn read_all(&mut self, mut items: Vec<Item>) -> Changes {
        let present: HashSet<&String> = items.iter().map(|item| &item.key).collect();
        let gone = Vec::from_iter(self.texts.keys().filter(|key| !present.contains(key)).cloned());
        items.extend(gone.into_iter().map(|key| Item { key, text: None }));
        self.read(items)
    }

    pub fn read(&mut self, items: Vec<Item>) -> Changes {
        let mut changes = Changes::default();
        for item in items {
            if self.texts.get(&item.key) != item.text.as_ref() {
                let key = Key::read(&item.key);
                let is_readable = key.is_none_or(|key| changes.add(key, item.text.as_deref()));
                self.note(item);
                self.unreadable.extend(key.filter(|_| !is_readable));
                changes.has_unreadable |= !is_readable;
            }
        }
        changes
    }

    pub fn note(&mut self, Item { key, text }: Item) {
        self.unreadable.retain(|unreadable| unreadable.to_string() != key);
        match text {
            Some(text) => self.texts.insert(key, text),
            None => self.texts.remove(&key),
        };
    }

    /// What to write so that the storage holds the model. A full storage takes only the first
    /// items, so those that make room come first, then the most precious, and last the removal of
    /// what has been copied.
    pub fn writes(&self, model: &Model) -> Vec<Item> {
        let list = model.games.list();
        let (removed, mut changed): (Vec<_>, Vec<_>) =
            list.unsaved().iter().copied().partition(|&id| list.get(id).is_none());
        let on_board = changed.iter().position(|&id| id == model.games.id());
        changed.rotate_left(on_board.unwrap_or_default());
        let game = |id| item(Key::Game(id), list.get(id).map(encode));
        let mut items = Vec::from_iter(removed.into_iter().chain(changed).map(game));

        if list.get(model.games.id()).is_some() {
            items.extend(self.change(Key::Board, encode(&model.board())));
        }
        if *model.settings() != Settings::default() || self.text(Key::Settings).is_some() {
            items.extend(self.change(Key::Settings, encode(model.settings())));
        }
        let free = (1..).map(Key::Unreadable).filter(|&spare| self.text(spare).is_none());
        for (&key, spare) in self.unreadable.iter().zip(free) {
            items.push(item(spare, self.text(key).cloned()));
            if !matches!(key, Key::Game(id) if list.unsaved().contains(&id)) {
                items.push(item(key, None));
            }
        }
        if model.progress != Progress::default() {
            items.extend(self.change(Key::Progress, encode(&model.progress)));
        }
        items.extend(self.bundle().map(|_| item(Key::Bundle, None)));
        items
    }

    /// Makes room without a moment at which some game is nowhere: the bundle is replaced by one of
    /// just the games that still have no key.
    pub fn smaller_bundle(&self, model: &Model) -> Option<Item> {
        let length = self.bundle()?.len();
        let text = encode(&unsaved_work(model));
        (text.len() < length).then(|| item(Key::Bundle, Some(text)))
    }

    fn bundle(&self) -> Option<&String> {
        self.text(Key::Bundle).filter(|_| !self.unreadable.contains(&Key::Bundle))
    }

    fn text(&self, key: Key) -> Option<&String> {
        self.texts.get(&key.to_string())
    }

    fn change(&self, key: Key, text: String) -> Option<Item> {
        (self.text(key) != Some(&text)).then(|| item(key, Some(text)))
    }
}

impl Changes {
    /// Returns false if the text may hold work and cannot be read.
    fn add(&mut self, key: Key, text: Option<&str>) -> bool {
        match (key, text) {
            (Key::Game(id), _) => {
                let saved = text.and_then(|text| serde_json::from_str(text).ok());
                let is_readable = saved.is_some() == text.is_some();
                self.games.push((id, saved));
                return is_readable;
            }
            (Key::Bundle, Some(text)) => match Bundle::decode(text) {
                Ok(bundle) => self.bundle = Some(bundle),
                Err(Unreadable::Newer) => self.is_newer = true,
                Err(Unreadable::Corrupt) => return false,
            },
            (Key::Progress, Some(text)) => {
                self.progress = serde_json::from_str(text).ok();
                return self.progress.is_some();
            }
            (Key::Board, Some(text)) => self.board = serde_json::from_str(text).ok(),
            (Key::Settings, Some(text)) => self.settings = serde_json::from_str(text).ok(),
            _ => {}
        }
        true
    }
}

/// The tab's own copy, which a reload falls back on.
pub fn own_copy(model: &Model) -> Item {
    item(Key::Bundle, Some(encode(&unsaved_work(model))))
}

/// The board with its game, and the games that the storage lacks.
fn unsaved_work(model: &Model) -> Bundle {
    let list = model.games.list();
    let unsaved = list.unsaved().iter().filter_map(|&id| Some((id, list.get(id)?.clone())));
    let id = model.games.id();
    let on_board = list.get(id).cloned().unwrap_or_else(|| model.games.history().clone().into());
    Bundle::new(model.board(), model.settings().clone(), unsaved.chain([(id, on_board)]).collect())
}

fn item(key: Key, text: Option<String>) -> Item {
    Item { key: key.to_string(), text }
}

fn encode(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("saved work is plain data")
}
