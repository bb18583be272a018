//! The Share dialog, which is handed what the page behind it shows.

use leptos::prelude::*;

use super::{learn, precedence};
use crate::{
    features::{chain, lessons, print, share},
    model::ShareTab,
    route::Route,
    store::{use_feature, use_store},
};

#[component]
pub fn ShareDialog() -> impl IntoView {
    view! { <share::ShareTabs contents /> }
}

fn contents(tab: ShareTab) -> AnyView {
    match tab {
        ShareTab::Link => view! { <share::LinkTab /> }.into_any(),
        ShareTab::Picture => view! { <Picture /> }.into_any(),
        ShareTab::Post => {
            let checked = use_feature::<chain::ChainChecker>().select(chain::ChainChecker::step);
            view! { <share::PostTab checked /> }.into_any()
        }
        ShareTab::Print => view! { <print::PrintTab title=share::TitleField /> }.into_any(),
    }
}

/// The dialog closes with its page, so the route is read once.
#[component]
fn Picture() -> impl IntoView {
    let lesson = || use_feature::<lessons::Lessons>().select(lessons::Lessons::caption);
    let (scene, caption) = match use_store().select(|model| model.route().clone()).get_untracked() {
        Route::Lesson(_) => (learn::lesson_scene(), lesson()),
        Route::Practice(_) => (learn::practice_scene(), Memo::new(|_| Default::default())),
        _ => (precedence::scene(), precedence::caption()),
    };
    view! { <share::PictureTab scene caption /> }
}
