//! The address bar and the browser's history.

use leptos::prelude::window;

use crate::{
    model::Visit,
    store::{Address, AddressChange},
};

/// The page's own address, with no query or fragment.
pub fn of_page() -> String {
    let location = window().location();
    location.origin().unwrap_or_default() + &location.pathname().unwrap_or_default()
}

pub(super) fn visit() -> Visit {
    let state = window().history().and_then(|history| history.state());
    Visit {
        fragment: window().location().hash().ok().filter(|hash| !hash.is_empty()),
        recorded: state.ok().and_then(|state| state.as_string()),
    }
}

pub(super) fn set(Address { change, fragment, record }: &Address) {
    let Ok(history) = window().history() else { return };
    let state = record.into();
    // Browsers refuse too many changes in a short time. The next one makes up for it.
    _ = match change {
        AddressChange::Push => history.push_state_with_url(&state, "", Some(fragment)),
        AddressChange::Replace => history.replace_state_with_url(&state, "", Some(fragment)),
        AddressChange::RecordOnly => history.replace_state(&state, ""),
    };
}

pub(super) fn travel(entries: i32) {
    _ = window().history().and_then(|history| history.go_with_delta(entries));
}
