//! The root. It installs the features, and shows the page that the route names.

use std::{mem::discriminant, rc::Rc};

use leptos::{either::EitherOf3, prelude::*};

use crate::{
    features::{self, import, notices, settings},
    model::Playback,
    pages::{Dialogs, Header, LabPage, LearnPage, SolverPage},
    platform::{self, Browser},
    route::Route,
    store::Store,
};

#[derive(Clone, Copy, PartialEq)]
enum Page {
    Solver,
    Learn,
    Lab,
}

#[component]
pub fn App() -> impl IntoView {
    let browser = Rc::new(Browser::default());
    let store = Store::provide(browser.clone());
    features::install(store);
    browser.connect(store);
    import::take_pastes_and_drops();
    settings::follow_theme();
    keep_board_in_view(store);

    let page = store.select(|model| match model.route() {
        Route::Solver | Route::Game(_) => Page::Solver,
        Route::Lesson(_) | Route::Practice(_) => Page::Learn,
        Route::Lab => Page::Lab,
    });
    // The button that had the focus goes with its page.
    Effect::watch(
        move || page.get(),
        |_, _, _| request_animation_frame(platform::focus::recover),
        false,
    );

    view! {
        <Header />
        {move || match page.get() {
            Page::Solver => EitherOf3::A(view! { <SolverPage /> }),
            Page::Learn => EitherOf3::B(view! { <LearnPage /> }),
            Page::Lab => EitherOf3::C(view! { <LabPage /> }),
        }}
        <notices::NoticeBar />
        <Dialogs />
    }
}

/// On a phone, the button that brings something new to the board may be far below it.
fn keep_board_in_view(store: Store) {
    let subject = store
        .select(|model| (discriminant(model.activity()), model.playback().map(Playback::place)));
    Effect::watch(move || subject.get(), |_, _, _| platform::dom::scroll_to_top(), false);
}
