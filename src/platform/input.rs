//! Input that works anywhere on the page: keys and pasting.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Element, Event, KeyboardEvent};

use super::listen;
use crate::{
    state::{
        Action,
        keys::{Focus, KeyPress},
    },
    store::Store,
};

pub fn connect(store: Store) {
    listen(&window(), "keydown", Box::new(move |event| on_key(store, event.unchecked_ref())));
    listen(&window(), "paste", Box::new(move |event| on_paste(store, event.unchecked_ref())));
}

fn is_within(event: &Event, selector: &str) -> bool {
    let element = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    element.is_some_and(|element| element.closest(selector).is_ok_and(|found| found.is_some()))
}

fn on_key(store: Store, event: &KeyboardEvent) {
    let key = event.key();
    // The scrubber has a use only for keys with names, such as the arrows.
    let fields = match key.as_str() {
        "Escape" => "select",
        _ if key.len() == 1 => "textarea, select, input:not([type=range])",
        _ => "textarea, select, input",
    };
    if event.alt_key() || is_within(event, fields) {
        return;
    }
    let press = KeyPress {
        key: &key,
        command: event.ctrl_key() || event.meta_key(),
        shift: event.shift_key(),
        focus: if is_within(event, "[role=grid]") { Focus::Board } else { Focus::Elsewhere },
    };
    if let Some(action) = store.peek(|state| state.action_for(press)) {
        event.prevent_default();
        store.send(action);
    }
}

/// A whole puzzle replaces the box's text, wherever the caret is. A scrap is left to the box.
fn on_paste(store: Store, event: &ClipboardEvent) {
    const LONGEST_SCRAP: usize = 40;
    let Some(data) = event.clipboard_data() else { return };
    let text = data.get_data("text").unwrap_or_default();
    // A spreadsheet copies a picture of its cells too, so the text comes first.
    if text.is_empty() && super::files::open(store, data.files()) {
        return event.prevent_default();
    }
    if text.len() > LONGEST_SCRAP || !(text.is_empty() || is_within(event, "textarea")) {
        event.prevent_default();
        store.send(Action::Read(text));
    }
}
