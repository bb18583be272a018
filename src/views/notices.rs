//! What the app has to say about itself: trouble with storage, and new versions.

use super::controls::{button_that, close_button};
use crate::{
    html::{Element, div, el},
    platform::updates,
    state::Action,
    store::Store,
};

pub fn notices() -> Element {
    let store = Store::from_context();
    let message =
        |text: &str| notice(text).child(close_button("Dismiss notice", Action::DismissNotice));
    let offer = || {
        notice("A new version of Ninefold is ready.")
            .child(button_that("Update", updates::accept).class("main"))
            .child(close_button("Later", Action::PostponeUpdate))
    };
    el("aside")
        .class("notices")
        .label("Notices")
        .attr("aria-live", "polite")
        .child(store.show(|state| state.notice.clone(), move |text| text.as_deref().map(message)))
        .child(store.show(|state| state.update_ready, move |is_ready| is_ready.then(offer)))
}

fn notice(text: &str) -> Element {
    div("notice").child(el("p").child(text))
}
