//! One tab of the app, with every feature installed.

use std::{cell::RefMut, rc::Rc, sync::LazyLock};

use leptos::prelude::Owner;
use ninefold_grid::Candidate;

use super::browser::{FakeBrowser, Storage};
use crate::{
    features,
    model::{
        Caption, Dialog, Event, Game, GameId, KeyPress, Model, Move, Place, Playback, SavedGame,
        Visit,
    },
    store::{Command, Feature, Handle, Store, use_feature},
};

static COURSE: LazyLock<String> = LazyLock::new(|| {
    use ninefold_course::source::{LESSONS, POSITIONS, PUZZLES};
    let course = ninefold_course::compile(LESSONS, POSITIONS, PUZZLES);
    serde_json::to_string(&course.unwrap()).unwrap()
});

/// Unless a method says otherwise, it lets workers and downloads finish before it returns.
pub struct Tab {
    pub browser: Rc<FakeBrowser>,
    pub store: Store,
    owner: Owner,
}

/// Lets a test change the model as another feature would.
#[derive(Default)]
struct Driver;

impl Feature for Driver {
    type Action = Box<dyn FnOnce(&mut Model)>;

    fn update(&mut self, change: Self::Action, model: &mut Model) -> Vec<Command<Self::Action>> {
        change(model);
        Vec::new()
    }
}

impl Tab {
    /// A first visit.
    pub fn open() -> Self {
        Self::open_at("")
    }

    pub fn open_at(fragment: &str) -> Self {
        Self::open_in(FakeBrowser::default(), fragment)
    }

    pub fn with_puzzle(cells: &str) -> Self {
        Self::open_at(&format!("#p={cells}"))
    }

    /// With the workbench open.
    pub fn at_workbench(cells: &str) -> Self {
        let tab = Self::with_puzzle(cells);
        tab.change(|model| model.change_settings(|it| it.workbench = true));
        tab
    }

    /// With this text under the key of format 1.
    pub fn with_stored(text: &str) -> Self {
        Self::with_storage(Storage::holding(text))
    }

    pub fn with_storage(storage: Storage) -> Self {
        let browser = FakeBrowser::default();
        browser.local.replace(storage);
        Self::open_in(browser, "")
    }

    /// Another tab of the same browser.
    pub fn new_tab(&self, fragment: &str) -> Self {
        let mut browser = FakeBrowser::default();
        browser.local = self.browser.local.clone();
        Self::open_in(browser, fragment)
    }

    pub fn reload(&self) -> Self {
        let mut browser = FakeBrowser::default();
        browser.local = self.browser.local.clone();
        browser.own = self.browser.own.clone();
        browser.history = self.browser.history.clone();
        Self::start(browser)
    }

    fn open_in(browser: FakeBrowser, fragment: &str) -> Self {
        browser.history.borrow_mut().push(typed(fragment));
        Self::start(browser)
    }

    fn start(browser: FakeBrowser) -> Self {
        let browser = Rc::new(browser);
        let owner = Owner::new();
        let store = owner.with(|| {
            let store = Store::provide(browser.clone());
            features::install(store);
            store.install::<Driver>();
            store
        });
        let visit = browser.history.borrow().current();
        let tab = Self { browser, store, owner };
        tab.announce(Event::Started(visit));
        tab
    }

    /// Runs code as a component would, with the store as its context.
    pub fn as_component<T>(&self, run: impl FnOnce() -> T) -> T {
        self.owner.with(run)
    }

    /// Its `send` does not wait for workers.
    pub fn feature<F: Feature>(&self) -> Handle<F> {
        self.as_component(use_feature)
    }

    pub fn send<F: Feature>(&self, action: F::Action) -> &Self {
        self.feature::<F>().send(action);
        self.wait()
    }

    pub fn announce(&self, event: Event) -> &Self {
        self.store.announce(event);
        self.wait()
    }

    pub fn change(&self, change: impl FnOnce(&mut Model) + 'static) -> &Self {
        self.send::<Driver>(Box::new(change))
    }

    pub fn wait(&self) -> &Self {
        self.browser.fetches.take().into_iter().for_each(|then| then(Some(COURSE.clone())));
        while let Some(job) = self.browser.jobs().first() {
            self.browser.advance(job);
        }
        self
    }

    /// Presses keys, with commas between, while the board has the focus.
    pub fn press(&self, keys: &str) -> &Self {
        for key in keys.split(',') {
            assert!(self.press_without_waiting(key, true), "nothing takes {key}");
            self.wait();
        }
        self
    }

    /// Returns whether a feature took the key.
    pub fn press_without_waiting(&self, key: &str, is_on_board: bool) -> bool {
        let name = key.trim_start_matches("shift+").to_owned();
        self.store.press(&KeyPress {
            shift: name != key,
            name,
            is_on_board,
            is_shifted_digit: false,
        })
    }

    /// Writes candidates such as `r1c3=4`, in the input mode at hand.
    pub fn write(&self, entries: &str) -> &Self {
        for Candidate { cell, digit } in entries.split(' ').map(|entry| entry.parse().unwrap()) {
            self.change(move |model| model.cursor = cell).press(&digit.to_string());
        }
        self
    }

    /// Moves the cursor to a cell such as `r1c3`.
    pub fn at(&self, cell: &str) -> &Self {
        let cell = cell.parse().unwrap();
        self.change(move |model| model.cursor = cell)
    }

    pub fn load(&self, cells: &str) -> &Self {
        let setup = ninefold_formats::read_one(cells).unwrap();
        self.change(move |model| model.load_puzzle(setup))
    }

    pub fn go_to_step(&self, index: usize) -> &Self {
        self.change(move |model| model.move_playback(Move::To(Place::Step(index))))
    }

    /// Types a fragment into the address bar.
    pub fn visit(&self, fragment: &str) -> &Self {
        self.browser.history.borrow_mut().push(typed(fragment));
        self.travel(0)
    }

    /// Goes Back, or with a positive number Forward, if the history reaches that far.
    pub fn travel(&self, entries: i32) -> &Self {
        let mut history = self.browser.history.borrow_mut();
        let at = history.at.checked_add_signed(entries as isize);
        let Some(at) = at.filter(|&at| at < history.entries.len()) else { return self };
        history.at = at;
        let visit = history.current();
        drop(history);
        self.announce(Event::AddressChanged(visit));
        self.browser.journey.take().map_or(self, |entries| self.travel(entries))
    }

    /// Hears of all that other tabs have written.
    pub fn catch_up(&self) -> &Self {
        self.announce(Event::StorageChanged(None))
    }

    pub fn show(&self, dialog: Option<Dialog>) -> &Self {
        self.change(move |model| model.show_dialog(dialog))
    }

    pub fn storage(&self) -> RefMut<'_, Storage> {
        self.browser.local.borrow_mut()
    }

    pub fn read<F: Feature, T>(&self, read: impl FnOnce(&F, &Model) -> T) -> T {
        self.feature::<F>().with_untracked(read)
    }

    pub fn model<T>(&self, read: impl FnOnce(&Model) -> T) -> T {
        self.read(|Driver, model| read(model))
    }

    pub fn game(&self) -> Game {
        self.model(|model| *model.game())
    }

    /// The game's digits, as 81 characters.
    pub fn line(&self) -> String {
        self.game().digits().to_string()
    }

    /// Every listed game, latest first.
    pub fn saved(&self) -> Vec<(GameId, SavedGame)> {
        let owned = |(id, saved): (_, &SavedGame)| (id, saved.clone());
        self.model(|model| model.games.list().latest_first().into_iter().map(owned).collect())
    }

    /// The listed games that have work on them, latest first.
    pub fn played(&self) -> Vec<Game> {
        self.saved().iter().map(|(_, saved)| *saved.game()).filter(Game::has_work).collect()
    }

    pub fn playback(&self) -> Option<Playback> {
        self.model(|model| model.playback().cloned())
    }

    pub fn place(&self) -> Option<Place> {
        self.playback().map(|playback| playback.place())
    }

    /// Empty if there is none, as is `notice`.
    pub fn problem(&self) -> String {
        self.model(|model| model.messages.problem().unwrap_or_default().to_owned())
    }

    pub fn notice(&self) -> String {
        self.model(|model| model.messages.notices().join(" "))
    }
}

fn typed(fragment: &str) -> Visit {
    Visit { fragment: Some(fragment.to_owned()).filter(|it| !it.is_empty()), recorded: None }
}

/// The title and the paragraphs, with bars between.
pub fn said(caption: Caption) -> String {
    let paragraphs = caption.paragraphs.iter().map(ToString::to_string);
    Vec::from_iter(caption.title.into_iter().chain(paragraphs)).join(" | ")
}
