use leptos::prelude::*;

/// Some choices, and a preview of what they give.
#[component]
pub fn WithPreview(
    #[prop(into)] preview: ViewFnOnce,
    /// What the user should know before they take it. It may be empty.
    #[prop(into)]
    remark: Signal<String>,
    children: Children,
) -> impl IntoView {
    view! {
        <div class="with-preview">
            <div class="choices">{children()}<p class="remark" aria-live="polite">{remark}</p></div>
            <div class="preview" role="group" aria-label="Preview" tabindex="0">{preview.run()}</div>
        </div>
    }
}
