use leptos::prelude::*;

use super::state::{Action, Notices};
use crate::{
    components::{Button, CloseButton, Look},
    model::Dialog,
    store::use_feature,
};

/// Why the last thing that the user asked for did not happen.
#[component]
pub fn Problem(
    /// The dialog that it is in. The page's own shows nothing behind a dialog.
    #[prop(optional)]
    within: Option<Dialog>,
) -> impl IntoView {
    let notices = use_feature::<Notices>();
    let problem = notices.select(move |_, model| {
        model.messages.problem().filter(|_| model.dialog() == within).map(str::to_owned)
    });
    view! {
        <Show when=move || problem.read().is_some()>
            <div class="problem">
                <p role="alert">{problem}</p>
                <CloseButton label="Dismiss" on_press=notices.sender(Action::DismissProblem) />
            </div>
        </Show>
    }
}

/// What the app has to say about itself: trouble with storage, and new versions. Its children are
/// the way out of a full storage.
#[component]
pub fn NoticeBar(children: ChildrenFn) -> impl IntoView {
    let notices = use_feature::<Notices>();
    let texts = notices.select(|_, model| model.messages.notices().to_vec());
    let is_full = notices.select(Notices::warns_of_full_storage);
    let offers_update = notices.select(|notices, _| notices.offers_update());
    let notice = move |text: String| {
        let on_press = notices.sender(Action::DismissNotice(text.clone()));
        view! {
            <div class="notice">
                <p>{text}</p>
                <CloseButton label="Dismiss notice" on_press />
            </div>
        }
    };
    view! {
        <aside class="notices" aria-label="Notices" aria-live="polite">
            <For each=move || texts.get() key=String::clone children=notice />
            <Show when=move || is_full.get()>
                <div class="notice urgent">
                    <p>"Not saved: this browser's storage is full."</p>
                    {children()}
                    <CloseButton
                        label="Dismiss notice"
                        on_press=notices.sender(Action::HideFullStorage(true))
                    />
                </div>
            </Show>
            <Show when=move || offers_update.get()>
                <div class="notice update">
                    <p>"A new version of Ninefold is ready."</p>
                    <Button
                        label="Update"
                        look=Look::Main
                        on_press=notices.sender(Action::AcceptUpdate)
                    />
                    <CloseButton label="Later" on_press=notices.sender(Action::OfferUpdate(false)) />
                </div>
            </Show>
        </aside>
    }
}
