//! The header, and the menu that holds what a small screen has no room for.

use leptos::prelude::*;

use crate::{
    components::{Icon, Label, Look},
    features::{
        import,
        navigation::{DialogButton, PageButton, RouteButton},
        review, settings, solve, timer,
    },
    model::Dialog,
    route::Route,
    store::use_store,
};

#[component]
pub fn Header() -> impl IntoView {
    let store = use_store();
    let is_solver = store.select(|model| model.route().is_solver());
    let is_lesson =
        store.select(|model| model.route().is_learning() && *model.route() != Route::Map);
    let look = Look::Quiet;
    view! {
        <header class="top">
            <div class="title">
                <h1>"Ninefold"</h1>
                <Show when=move || is_solver.get()>
                    <solve::StatusLine />
                </Show>
            </div>
            <nav aria-label="Pages">
                <Show when=move || is_solver.get()>
                    <import::NewButton />
                </Show>
                <Pages />
                <Show when=move || is_lesson.get()>
                    <RouteButton label="Learn" to=Route::Map class="narrow-only" />
                </Show>
            </nav>
            <div class="tools">
                <Show when=move || is_solver.get()>
                    <timer::TimerButton />
                </Show>
                <DialogButton
                    label="My puzzles"
                    opens=Dialog::MyPuzzles
                    icon=Icon::Grids
                    show_label=Label::OnWideScreens
                    look
                />
                <Tools />
                <DialogButton
                    label="Menu"
                    opens=Dialog::Menu
                    icon=Icon::Menu
                    show_label=Label::Never
                    look
                    class="narrow-only"
                />
            </div>
        </header>
    }
}

#[component]
pub fn Menu() -> impl IntoView {
    let is_solver = use_store().select(|model| model.route().is_solver());
    view! {
        <div class="menu">
            <Pages />
            <Show when=move || is_solver.get()>
                <review::ReviewButton look=Look::Quiet />
                <settings::WorkbenchButton />
            </Show>
            <Tools />
        </div>
    }
}

#[component]
fn Pages() -> impl IntoView {
    view! {
        <PageButton label="Puzzle" to=Route::Solver class="to-puzzle" />
        <PageButton label="Learn" to=Route::Map class="to-learn" />
        <PageButton label="Lab" to=Route::Lab class="in-menu" />
    }
}

#[component]
fn Tools() -> impl IntoView {
    let tool = |opens: Dialog| {
        view! { <DialogButton label=opens.title() opens look=Look::Quiet class="in-menu" /> }
    };
    [Dialog::Share, Dialog::Settings, Dialog::Shortcuts].map(tool)
}
