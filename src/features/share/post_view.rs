use leptos::prelude::*;
use ninefold_post::Markup;
use ninefold_step::Step;

use super::{
    state::{Action, Share},
    view::TitleField,
};
use crate::{
    components::{Field, ParcelBar, WithPreview},
    platform::parcel::{Content, Parcel},
    store::use_feature,
};

#[component]
pub fn PostTab(
    /// What a chain that the user is building proves.
    checked: Memo<Option<Step>>,
) -> impl IntoView {
    let share = use_feature::<Share>();
    let markup = share.select(|share, _| share.post().markup);
    let text = share.select(move |share, model| share.post().text(checked.read().as_ref(), model));
    let offered =
        share.select(move |share, model| share.post().offered(checked.read().as_ref(), model));
    let scope =
        share.select(move |share, model| share.post().scope(checked.read().as_ref(), model));
    let parcel = Signal::derive_local(move || {
        let file_name =
            if markup.get() == Markup::Forum { "sudoku-post.txt" } else { "sudoku-post.md" };
        Some(Parcel { file_name, content: Content::Text(text.get()?) })
    });
    // Sentences wrap, and the grid must not.
    let grid_width = move || {
        let rule = |text: &String| text.lines().find(|line| line.starts_with("+-")).map(str::len);
        format!("{}ch", text.read().as_ref().and_then(rule).unwrap_or_default() + 1)
    };
    view! {
        <WithPreview
            remark=share.select(move |share, model| share.post().remark(checked.read().as_ref(), model))
            preview=move || view! { <pre class="post" style:min-width=grid_width>{text}</pre> }
        >
            {move || view! {
                <Field
                    label="What to post"
                    options=offered.get().into_iter().map(|it| (it, it.name().into())).collect()
                    value=scope
                    on_change=move |scope| share.send(Action::SetScope(scope))
                />
            }}
            <Field
                label="Form"
                options=vec![(Markup::Forum, "Forum".into()), (Markup::Markdown, "Markdown".into())]
                value=markup
                on_change=move |markup| share.send(Action::SetMarkup(markup))
            />
            <TitleField />
        </WithPreview>
        <ParcelBar parcel />
    }
}
