//! Keeps the address in step with the state, so that Back and Forward work.
//!
//! Each entry of the history also holds its fragment as state. That marks it as our own, and lets
//! the first visit keep a bare address, fit for a bookmark.

use leptos::prelude::*;

use super::listen;
use crate::{state::Action, store::Store};

pub fn connect(store: Store) {
    if own_fragment().is_none_or(|own| store.peek(|state| state.was_left_at(&own))) {
        follow(store);
    }
    let on_travel = move |_| match own_fragment() {
        Some(own) => store.send(Action::Return(own)),
        None => follow(store),
    };
    listen(&window(), "popstate", Box::new(on_travel));

    let mut latest_visit = None;
    let record = move |(visits, fragment): &(u32, String)| {
        let earlier = latest_visit.replace(*visits);
        let is_bare = earlier.is_none() && hash().is_none();
        let address = (!is_bare).then_some(fragment.as_str());
        if let Ok(history) = window().history() {
            let _ = match earlier.is_some_and(|earlier| earlier != *visits) {
                true => history.push_state_with_url(&fragment.as_str().into(), "", address),
                false => history.replace_state_with_url(&fragment.as_str().into(), "", address),
            };
        }
    };
    store.watch(|state| (state.visits, state.fragment()), record);
}

/// Whether the page was reloaded or returned to, and not opened afresh.
pub fn is_revisit() -> bool {
    own_fragment().is_some()
}

fn hash() -> Option<String> {
    window().location().hash().ok().filter(|hash| !hash.is_empty())
}

fn own_fragment() -> Option<String> {
    window().history().ok()?.state().ok()?.as_string()
}

fn follow(store: Store) {
    if let Some(fragment) = hash().or_else(own_fragment) {
        store.send(Action::FollowLink(fragment));
    }
}
