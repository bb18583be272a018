use leptos::prelude::*;

use super::state::{Action, WhatIf, has_moves};
use crate::{
    components::{Button, DigitKeys, Icon, Label, Look},
    store::use_feature,
};

#[component]
pub fn WhatIfButton() -> impl IntoView {
    let open = use_feature::<WhatIf>().sender(Action::Open);
    view! { <Button label="What if" on_press=open /> }
}

/// What stands under the board while the scratch layer is on it.
#[component]
pub fn WhatIfControls() -> impl IntoView {
    let what_if = use_feature::<WhatIf>();
    let has_moves = what_if.select(|_, model| has_moves(model));
    let is_striking = what_if.select(WhatIf::is_striking);
    let mode = move || is_striking.get().then_some("marks");
    view! {
        <div class="pad" data-mode=mode role="group" aria-label="Digit pad">
            <DigitKeys on_press=move |digit| what_if.send(Action::Press(digit)) />
        </div>
        <div class="bar" role="group" aria-label="What to do next">
            <Button
                label="Undo"
                icon=Icon::Undo
                show_label=Label::OnWideScreens
                enabled=has_moves
                on_press=what_if.sender(Action::Undo)
            />
            <Button
                label="Strike out"
                pressed=is_striking
                enabled=has_moves
                on_press=move || what_if.send(Action::SetStriking(!is_striking.get_untracked()))
            />
            <Button label="Return" on_press=what_if.sender(Action::Return) />
            <Button
                label="Keep"
                look=Look::Main
                class="apply"
                enabled=what_if.select(|it, _| it.can_keep())
                on_press=what_if.sender(Action::Keep)
            />
        </div>
    }
}
