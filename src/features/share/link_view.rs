use leptos::prelude::*;
use ninefold_formats::Format;

use super::{
    link::{FORMS, shows_other},
    state::{Action, Share},
};
use crate::{
    components::{Field, ParcelBar, WithPreview},
    platform::{
        address,
        parcel::{Content, Parcel},
    },
    store::use_feature,
};

#[component]
pub fn LinkTab() -> impl IntoView {
    let share = use_feature::<Share>();
    let form = share.select(|share, _| share.link().form);
    let text = share.select(|share, model| share.link().text(&address::of_page(), model));
    let has_forms = share.select(|_, model| model.route().is_solver());
    let has_choice = share.select(|_, model| shows_other(model));
    let parcel = Signal::derive_local(move || {
        let content = if form.get().format == Format::Link { Content::Link } else { Content::Text };
        Some(Parcel { file_name: form.get().file, content: content(text.get()) })
    });
    view! {
        <WithPreview
            remark=share.select(|share, model| share.link().warning(model))
            preview=move || view! { <pre class:wrapped=move || !form.get().format.is_tall()>{text}</pre> }
        >
            <Show when=move || has_forms.get()>
                <Field
                    label="Form"
                    options=FORMS.map(|form| (form, form.name.into())).into()
                    value=form
                    on_change=move |form| share.send(Action::SetForm(form))
                />
            </Show>
            <Show when=move || has_choice.get()>
                <Field
                    label="Position"
                    options=vec![(false, "My position".into()), (true, "On the board".into())]
                    value=share.select(|share, _| share.link().as_shown)
                    on_change=move |as_shown| share.send(Action::SetAsShown(as_shown))
                />
            </Show>
        </WithPreview>
        <ParcelBar parcel />
    }
}
