//! The root. It installs the features, and shows the page that the route names.

use std::rc::Rc;

use leptos::{either::EitherOf3, prelude::*};

use crate::{
    features,
    pages::{Frame, LabPage, LearnPage, SolverPage},
    platform::Browser,
    route::Page,
    store::Store,
};

#[component]
pub fn App() -> impl IntoView {
    let browser = Rc::new(Browser::default());
    let store = Store::provide(browser.clone());
    features::install(store);
    browser.connect(store);

    let page = store.select(|model| model.route().page());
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
