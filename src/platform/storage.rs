//! localStorage and sessionStorage, and how long the browser keeps them.

use std::{cell::RefCell, rc::Rc};

use gloo_timers::callback::Timeout;
use js_sys::Object;
use leptos::{ev, prelude::*, task::spawn_local};
use web_sys::Storage;

use crate::store::{Area, Denied};

pub(super) fn keys(area: Area) -> Result<Vec<String>, Denied> {
    Ok(Object::keys(&*of(area)?).iter().filter_map(|key| key.as_string()).collect())
}

pub(super) fn read(area: Area, key: &str) -> Result<Option<String>, Denied> {
    of(area)?.get_item(key).map_err(|_| Denied)
}

pub(super) fn write(area: Area, key: &str, text: Option<&str>) -> Result<(), Denied> {
    let written = match text {
        Some(text) => of(area)?.set_item(key, text),
        None => of(area)?.remove_item(key),
    };
    written.map_err(|_| Denied)
}

/// Tells of the keys that another tab has changed, or with none that any may have.
pub(super) fn listen(on_change: impl Fn(Option<Vec<String>>) + Copy + 'static) {
    // An import writes thousands of keys at once, and each has an event of its own.
    let changed = Rc::new(RefCell::new(Vec::new()));
    window_event_listener(ev::storage, move |event| {
        if changed.borrow().is_empty() {
            let changed = changed.clone();
            Timeout::new(20, move || on_change(changed.take().into_iter().collect())).forget();
        }
        changed.borrow_mut().push(event.key());
    });
    // A page that the browser has kept for Back has heard nothing meanwhile.
    window_event_listener(ev::pageshow, move |event| {
        if event.persisted() {
            on_change(None);
        }
    });
}

pub(super) fn persist() {
    let manager = window().navigator().storage();
    // A page that is not served securely has no manager.
    if !manager.is_undefined()
        && let Ok(answer) = manager.persist()
    {
        spawn_local(async { _ = answer.await });
    }
}

/// Safari, and every browser on an iPhone, erases a site's storage after seven days of use without
/// a visit, unless the site is installed. Nothing but the browser's name gives that away.
pub fn expires() -> bool {
    let name = window().navigator().user_agent().unwrap_or_default();
    let installed = window().match_media("(display-mode: standalone)").ok().flatten();
    name.contains("AppleWebKit/")
        && !name.contains("Chrome/")
        && !installed.is_some_and(|query| query.matches())
}

fn of(area: Area) -> Result<Storage, Denied> {
    let storage = match area {
        Area::Shared => window().local_storage(),
        Area::Tab => window().session_storage(),
    };
    storage.ok().flatten().ok_or(Denied)
}
