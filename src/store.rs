use std::{any::Any, marker::PhantomData, sync::Arc};

use leptos::prelude::*;

use crate::{
    html::{View, live},
    state::{Action, Report, State},
};

/// The app's one signal. Views read slices of it and send it actions.
#[derive(Clone, Copy)]
pub struct Store(RwSignal<State>);

impl Store {
    pub fn new(state: State) -> Self {
        Self(RwSignal::new(state))
    }

    pub fn from_context() -> Self {
        expect_context()
    }

    pub fn send(self, action: Action) {
        self.0.write().apply(action);
    }

    pub fn report(self, report: Report) {
        self.0.write().hear(report);
    }

    pub fn select<T: Part>(self, part: impl Fn(&State) -> T + Send + Sync + 'static) -> Slice<T> {
        Slice(self.memo(Box::new(move |state| Arc::new(part(state)))), PhantomData)
    }

    fn memo(self, part: Box<dyn Fn(&State) -> Erased + Send + Sync>) -> Memo<Erased> {
        Memo::new(move |_| part(&self.0.read()))
    }

    /// A view of a part of the state.
    pub fn show<T: Part, V: Into<View>>(
        self,
        part: impl Fn(&State) -> T + Send + Sync + 'static,
        view: impl Fn(&T) -> V + 'static,
    ) -> View {
        let part = self.select(part);
        live(move || part.with(&view))
    }

    /// Reacts to a part of the state: now, and whenever it has changed while the page lives.
    pub fn watch<T: Part>(
        self,
        part: impl Fn(&State) -> T + Send + Sync + 'static,
        mut react: impl FnMut(&T) + 'static,
    ) {
        let part = self.select(part);
        std::mem::forget(RenderEffect::new(move |_| part.with(&mut react)));
    }

    /// Reads without subscribing, for event handlers.
    pub fn peek<T>(self, read: impl FnOnce(&State) -> T) -> T {
        read(&self.0.read_untracked())
    }
}

/// A part of the state, which notifies only when that part changes.
///
/// All slices share one type of memo, because each further type adds to the download.
pub struct Slice<T>(Memo<Erased>, PhantomData<fn() -> T>);

type Erased = Arc<dyn Part>;

pub trait Part: Any + Send + Sync {
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<T: PartialEq + Any + Send + Sync> Part for T {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

impl PartialEq for dyn Part {
    fn eq(&self, other: &Self) -> bool {
        self.equals(other)
    }
}

impl<T: Part> Slice<T> {
    pub fn with<R>(self, read: impl FnOnce(&T) -> R) -> R {
        let part: &dyn Any = &*self.0.get();
        read(part.downcast_ref().expect("a slice holds the type that it was made with"))
    }

    pub fn get(self) -> T
    where
        T: Clone,
    {
        self.with(T::clone)
    }

    pub fn track(self) {
        self.with(|_| ());
    }
}

impl<T> Clone for Slice<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Slice<T> {}
