use leptos::prelude::*;

use super::state::{Action, Export, FORMS, shows_other};
use crate::{
    components::{Button, CopyButton, Field, Look},
    platform::address,
    store::use_feature,
};

#[component]
pub fn ExportForm() -> impl IntoView {
    let export = use_feature::<Export>();
    let form = export.select(|export, _| export.form());
    let text = export.select(|export, model| export.text(&address::of_page(), model));
    let has_choice = export.select(|_, model| shows_other(model));
    view! {
        <Show when=move || has_choice.get()>
            <Field
                label="Position"
                options=vec![(false, "My position".into()), (true, "As on the board".into())]
                value=export.select(|export, _| export.is_as_shown())
                on_change=move |as_shown| export.send(Action::SetAsShown(as_shown))
            />
        </Show>
        <Field
            label="Form"
            options=FORMS.map(|form| (form, form.name.into())).into()
            value=form
            on_change=move |form| export.send(Action::SetForm(form))
        />
        <p class="warning" aria-live="polite">{export.select(Export::warning)}</p>
        <pre class="preview" class:wrapped=move || !form.get().format.is_tall() tabindex="0">
            {text}
        </pre>
        <div class="row">
            <CopyButton label="Copy" look=Look::Main text />
            <Button
                label="Download"
                on_press=export.sender(Action::Download { page: address::of_page() })
            />
        </div>
    }
}
