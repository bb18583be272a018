use leptos::{prelude::*, task::spawn_local};

use super::{
    button::{Button, Look},
    icon::Icon,
};
use crate::platform::parcel::Parcel;

/// The ways to pass something on. They wait until there is something.
#[component]
pub fn ParcelBar(parcel: Signal<Option<Parcel>, LocalStorage>) -> impl IntoView {
    // Each parcel has an outcome of its own, so that "Copied" never stands beside another.
    let outcome =
        Memo::new_with_compare(move |_| parcel.with(|_| ArcRwSignal::new("")), |_, _| true);
    let enabled = Signal::derive(move || parcel.read().is_some());
    // The button stays while the next parcel is made, so that the others keep their places.
    let has_sheet = Memo::new(move |had: Option<&bool>| {
        parcel.read().as_ref().map_or(had == Some(&true), Parcel::can_be_sent)
    });
    let copy = move || {
        let Some(parcel) = parcel.get_untracked() else { return };
        let outcome = outcome.get_untracked();
        spawn_local(async move {
            let refusal = "The browser refused. Copy it from the preview, or download it.";
            outcome.set(if parcel.copy().await { "Copied" } else { refusal });
        });
    };
    let send = move || {
        let Some(parcel) = parcel.get_untracked() else { return };
        let outcome = outcome.get_untracked();
        spawn_local(async move {
            let refusal = "It could not be sent. Copy or download it.";
            outcome.set(if parcel.send().await { "" } else { refusal });
        });
    };
    let download = move || parcel.read_untracked().iter().for_each(Parcel::download);
    view! {
        <div class="row parcel-bar">
            <span class="outcome" aria-live="polite">{move || outcome.read().get()}</span>
            <Button label="Copy" icon=Icon::Copy look=Look::Main enabled on_press=copy />
            <Button label="Download" enabled is_once=true on_press=download />
            <Show when=move || has_sheet.get()>
                <Button label="Send…" enabled is_once=true on_press=send />
            </Show>
        </div>
    }
}
