use leptos::prelude::*;

use super::dialogs::Dialogs;
use crate::{
    components::{Icon, Label, Look},
    features::{
        import,
        navigation::{self, DialogButton, PageButton},
        notices, settings,
    },
    model::Dialog,
    route::Route,
};

/// What every page has around it.
#[component]
pub fn Frame(children: Children) -> impl IntoView {
    view! {
        <settings::FollowTheme />
        <import::TakePastesAndDrops />
        <navigation::KeepInView />
        <Header />
        {children()}
        <notices::NoticeBar>
            <DialogButton label="Make room" opens=Dialog::MyPuzzles />
        </notices::NoticeBar>
        <Dialogs />
    }
}

#[component]
fn Header() -> impl IntoView {
    let look = Look::Quiet;
    let show_label = Label::OnWideScreens;
    view! {
        <header class="top">
            <h1>"Ninefold"</h1>
            <p class="tagline">"A sudoku solver that teaches"</p>
            <DialogButton label="Shortcuts" opens=Dialog::Shortcuts look class="wide-only" />
            <PageButton label="Learn" to=Route::first_lesson() />
            <PageButton label="Lab" to=Route::Lab />
            <DialogButton label="Export" opens=Dialog::Export icon=Icon::Share look show_label />
            <DialogButton label="Settings" opens=Dialog::Settings icon=Icon::Sliders look show_label />
        </header>
    }
}
