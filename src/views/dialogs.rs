//! The frame of every dialog, and the list of shortcuts.

use leptos::prelude::event_target;
use web_sys::{Event, HtmlDialogElement};

use super::{controls::close_button, export, recent, scan, settings};
use crate::{
    html::{Element, View, div, el, live, views},
    state::{Action, Dialog, keys::SHORTCUTS},
    store::Store,
};

pub fn dialogs() -> Element {
    let store = Store::from_context();
    let shown = store.select(|state| state.dialog);
    // The event comes late, and another dialog may have opened by then.
    let on_close = move |event: &Event| {
        if !event_target::<web_sys::Element>(event).has_attribute("open") {
            store.send(Action::Show(None));
        }
    };
    el("dialog")
        .attr("aria-labelledby", "dialog-title")
        .on("close", on_close)
        .child(live(move || shown.get().map(contents)))
        .effect(move |dialog: &HtmlDialogElement| match shown.get() {
            Some(_) => _ = dialog.show_modal(),
            None => dialog.close(),
        })
}

fn contents(dialog: Dialog) -> View {
    let (title, body) = match dialog {
        Dialog::Export => ("Export", export::export()),
        Dialog::Recent => ("Recent puzzles", recent::recent()),
        Dialog::Scan => ("Check the reading", scan::scan()),
        Dialog::Settings => ("Settings", settings::settings()),
        Dialog::Shortcuts => ("Shortcuts", shortcuts()),
    };
    let head = div("dialog-head")
        .child(el("h2").attr("id", "dialog-title").child(title))
        .child(close_button("Close", Action::Show(None)));
    views![head, body]
}

fn shortcuts() -> View {
    let row = |&(key, does): &(&str, &str)| {
        views![el("dt").child(el("kbd").child(key)), el("dd").child(does)]
    };
    let group = |(title, keys): (&str, &[(&str, &str)])| {
        views![el("h3").child(title), el("dl").children(keys.iter().map(row))]
    };
    View::List(SHORTCUTS.map(group).into())
}
