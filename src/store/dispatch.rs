//! The [`Store`], and the [`Handle`] through which a feature's views reach it.

use std::{
    cell::{Cell, RefCell},
    iter,
    rc::Rc,
};

use leptos::prelude::*;

use super::{
    command::Command,
    feature::Feature,
    host::{Host, Task},
    storage,
};
use crate::model::{Event, KeyPress, Model, Shortcut};

#[derive(Clone, Copy)]
pub struct Store {
    /// Notifies once after each action and all that follows from it, whatever has changed. Views
    /// see no state in between, and their memos pass on only what differs.
    model: RwSignal<Model>,
    runtime: StoredValue<Rc<Runtime>, LocalStorage>,
}

struct Runtime {
    host: Rc<dyn Host>,
    /// In the order of their installation.
    features: RefCell<Vec<Box<dyn Listener>>>,
    is_dispatching: Cell<bool>,
}

/// What the store needs of a feature, whatever its type.
trait Listener {
    fn hear(&self, event: &Event);
    /// Returns whether it had a use for the key.
    fn press(&self, press: &KeyPress) -> bool;
    fn shortcuts(&self) -> &'static [Shortcut];
}

pub fn use_store() -> Store {
    expect_context()
}

pub fn use_feature<F: Feature>() -> Handle<F> {
    expect_context()
}

impl Store {
    /// Makes a store, and provides it as context.
    pub fn provide(host: Rc<dyn Host>) -> Self {
        let seed = (u64::from(host.random()) << 16) ^ u64::from(host.random());
        let runtime =
            Runtime { host, features: RefCell::default(), is_dispatching: Cell::new(false) };
        let model = RwSignal::new(Model::new(seed));
        let store = Self { model, runtime: StoredValue::new_local(Rc::new(runtime)) };
        provide_context(store);
        store
    }

    /// Starts a feature, and provides its handle as context.
    pub fn install<F: Feature>(self) {
        let tasks = StoredValue::new_local(Tasks::default());
        let handle = Handle::<F> { store: self, state: StoredValue::default(), tasks };
        self.runtime.get_value().features.borrow_mut().push(Box::new(handle));
        provide_context(handle);
    }

    /// A slice of the model, which notifies only when it changes. It is taken again after every
    /// action, so costly work belongs in a memo that follows it.
    pub fn select<T: PartialEq + Send + Sync + 'static>(
        self,
        slice: impl Fn(&Model) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| slice(&self.model.read()))
    }

    /// Tells every feature of something that has happened outside.
    pub fn announce(self, event: Event) {
        self.dispatch(Box::new(move || self.model.write_untracked().raise(event)));
    }

    /// Returns whether a feature had a use for the key.
    pub fn press(self, press: &KeyPress) -> bool {
        self.runtime.get_value().features.borrow().iter().any(|feature| feature.press(press))
    }

    pub fn shortcuts(self) -> Vec<Shortcut> {
        let runtime = self.runtime.get_value();
        runtime.features.borrow().iter().flat_map(|feature| feature.shortcuts()).copied().collect()
    }

    /// Makes a change, and then lets the features hear of it. What they do in turn comes through
    /// here too, and its events join the same queue. The change is boxed so that this is compiled
    /// once, and not once for each feature.
    fn dispatch(self, change: Box<dyn FnOnce()>) {
        let runtime = self.runtime.get_value();
        let is_nested = runtime.is_dispatching.replace(true);
        if !is_nested {
            self.model.write_untracked().set_time(runtime.host.now());
        }
        change();
        if is_nested {
            return;
        }
        let next_event = || self.model.write_untracked().next_event();
        let tell = |event| runtime.features.borrow().iter().for_each(|it| it.hear(&event));
        // What a feature does on hearing `Settled` may raise more.
        loop {
            iter::from_fn(next_event).for_each(tell);
            tell(Event::Settled);
            let Some(event) = next_event() else { break };
            tell(event);
        }
        runtime.is_dispatching.set(false);
        self.model.notify();
    }
}

/// One feature in the store. Views read slices of it, and send it actions.
pub struct Handle<F> {
    store: Store,
    state: StoredValue<F>,
    tasks: StoredValue<Tasks, LocalStorage>,
}

#[derive(Default)]
struct Tasks {
    job: Option<Task>,
    timer: Option<Task>,
}

impl<F> Clone for Handle<F> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<F> Copy for Handle<F> {}

impl<F: Feature> Handle<F> {
    pub fn send(self, action: F::Action) {
        self.store.dispatch(Box::new(move || {
            let commands =
                self.state.write_value().update(action, &mut self.store.model.write_untracked());
            commands.into_iter().for_each(|command| self.run(command));
        }));
    }

    /// A callback that sends an action, such as a button takes.
    pub fn sender(self, action: F::Action) -> Callback<()>
    where
        F::Action: Clone + Send + Sync,
    {
        Callback::new(move |()| self.send(action.clone()))
    }

    /// A slice of the feature and the model, which notifies only when it changes.
    pub fn select<T: PartialEq + Send + Sync + 'static>(
        self,
        slice: impl Fn(&F, &Model) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| self.with(&slice))
    }

    /// Reads and subscribes, for a memo that draws on several features.
    pub fn with<T>(self, read: impl FnOnce(&F, &Model) -> T) -> T {
        read(&self.state.read_value(), &self.store.model.read())
    }

    pub fn with_untracked<T>(self, read: impl FnOnce(&F, &Model) -> T) -> T {
        read(&self.state.read_value(), &self.store.model.read_untracked())
    }

    fn run(self, command: Command<F::Action>) {
        let host = &*self.store.runtime.get_value().host;
        match command {
            Command::Ask { request, then } => {
                // Ending the last job first frees its place among the workers.
                self.tasks.write_value().job = None;
                let job = host.ask(request, Rc::new(move |bytes| self.send(then(bytes))));
                self.tasks.write_value().job = Some(job);
            }
            Command::CancelJob => self.tasks.write_value().job = None,
            Command::After { millis, action } => {
                let timer = host.after(millis, Box::new(move || self.send(action)));
                self.tasks.write_value().timer = Some(timer);
            }
            Command::Fetch { file, then } => {
                host.fetch(file, Box::new(move |text| self.send(then(text))));
            }
            Command::Read { area, keys, then } => self.send(then(storage::read(host, area, keys))),
            Command::Write { area, items, then } => {
                self.send(then(storage::write(host, area, items)));
            }
            Command::Persist => host.persist(),
            Command::Navigate(route) => self.store.model.write_untracked().navigate(route),
            Command::SetAddress(address) => host.set_address(&address),
            Command::Travel(entries) => host.travel(entries),
            Command::Download { name, text } => host.download(name, &text),
            Command::UpdateApp => host.update_app(),
        }
    }
}

impl<F: Feature> Listener for Handle<F> {
    fn hear(&self, event: &Event) {
        if let Some(action) = self.with_untracked(|state, model| state.on_event(event, model)) {
            self.send(action);
        }
    }

    fn press(&self, press: &KeyPress) -> bool {
        let action = self.with_untracked(|state, model| {
            (model.dialog() == F::DIALOG).then(|| state.on_key(press, model)).flatten()
        });
        action.map(|action| self.send(action)).is_some()
    }

    fn shortcuts(&self) -> &'static [Shortcut] {
        F::SHORTCUTS
    }
}
