use leptos::prelude::*;

use super::state::{Action, Notices};
use crate::{
    components::{Button, CloseButton, Look},
    store::use_feature,
};

/// Why the last thing that the user asked for did not happen.
#[component]
pub fn Problem() -> impl IntoView {
    let notices = use_feature::<Notices>();
    let problem = notices.select(|_, model| model.messages.problem().map(str::to_owned));
    view! {
        <Show when=move || problem.read().is_some()>
            <div class="problem">
                <p role="alert">{problem}</p>
                <CloseButton label="Dismiss" on_press=notices.sender(Action::DismissProblem) />
            </div>
        </Show>
    }
}

/// What the app has to say about itself: trouble with storage, and new versions.
#[component]
pub fn NoticeBar() -> impl IntoView {
    let notices = use_feature::<Notices>();
    let notice = notices.select(|_, model| model.messages.notice.clone());
    let offers_update = notices.select(|notices, _| notices.offers_update());
    view! {
        <aside class="notices" aria-label="Notices" aria-live="polite">
            <Show when=move || notice.read().is_some()>
                <div class="notice">
                    <p>{notice}</p>
                    <CloseButton
                        label="Dismiss notice"
                        on_press=notices.sender(Action::DismissNotice)
                    />
                </div>
            </Show>
            <Show when=move || offers_update.get()>
                <div class="notice">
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
