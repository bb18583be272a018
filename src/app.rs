//! The root. It installs the features, and shows the page that the route names.

use std::rc::Rc;

use leptos::{either::EitherOf3, prelude::*};

use crate::{
    features,
    pages::{Frame, LabPage, LearnPage, SolverPage},
    platform::Browser,
    route::Route,
    store::Store,
};

/// A page stays mounted while the route changes within it, as from one lesson to the next.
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

    let page = store.select(|model| match model.route() {
        Route::Solver | Route::Game(_) => Page::Solver,
        Route::Lesson(_) | Route::Practice(_) => Page::Learn,
        Route::Lab => Page::Lab,
    });
    view! {
        <Frame>
            {move || match page.get() {
                Page::Solver => EitherOf3::A(view! { <SolverPage /> }),
                Page::Learn => EitherOf3::B(view! { <LearnPage /> }),
                Page::Lab => EitherOf3::C(view! { <LabPage /> }),
            }}
        </Frame>
    }
}
