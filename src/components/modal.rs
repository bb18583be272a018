use leptos::{html::Dialog, prelude::*};

use super::button::CloseButton;

/// A dialog, which is open while it has a title.
#[component]
pub fn Modal(
    title: Signal<Option<&'static str>>,
    on_close: Callback<()>,
    children: Children,
) -> impl IntoView {
    let dialog = NodeRef::<Dialog>::new();
    Effect::new(move || match (dialog.get(), title.get()) {
        (Some(dialog), Some(_)) => _ = dialog.show_modal(),
        (Some(dialog), None) => dialog.close(),
        (None, _) => {}
    });
    view! {
        <dialog
            node_ref=dialog
            aria-labelledby="dialog-title"
            tabindex="-1"
            on:close:target=move |event| {
                // The event comes late, and another dialog may have opened by then.
                if !event.target().open() {
                    on_close.run(());
                }
            }
        >
            <Show when=move || title.get().is_some()>
                <div class="dialog-head">
                    <h2 id="dialog-title">{title}</h2>
                    <CloseButton label="Close" on_press=on_close />
                </div>
            </Show>
            <div class="dialog-body">{children()}</div>
        </dialog>
    }
}
