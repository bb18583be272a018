use leptos::prelude::*;

use super::state::{Action, Share};
use crate::{
    components::{Button, TextField},
    model::ShareTab,
    store::use_feature,
};

/// Shows the part that is open, with the body that `contents` gives it.
#[component]
pub fn ShareTabs(contents: fn(ShareTab) -> AnyView) -> impl IntoView {
    let share = use_feature::<Share>();
    let open = share.select(|_, model| model.open_share_tab());
    let offered = share.with_untracked(|_, model| ShareTab::offered_at(model.route()));
    let button = |&tab: &ShareTab| {
        let pressed = Signal::derive(move || open.get() == Some(tab));
        view! { <Button label=tab.name() pressed on_press=share.sender(Action::SetTab(tab)) /> }
    };
    view! {
        <div class="row media" role="group" aria-label="Ways to share">
            {offered.iter().map(button).collect_view()}
        </div>
        {move || open.get().map(contents)}
    }
}

#[component]
pub fn TitleField() -> impl IntoView {
    let share = use_feature::<Share>();
    share.with_untracked(|_, model| model.route().is_solver()).then(|| {
        view! {
            <TextField
                label="Title"
                value=share.select(|_, model| model.title().to_owned())
                on_change=move |title| share.send(Action::SetTitle(title))
            />
        }
    })
}
