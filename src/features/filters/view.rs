use leptos::prelude::*;

use super::state::{Action, Filters};
use crate::{
    components::{Button, DigitKeys},
    store::use_feature,
};

/// For a wide screen. On a small one, the pad's own keys do this.
#[component]
pub fn FilterDigits() -> impl IntoView {
    let filters = use_feature::<Filters>();
    view! {
        <DigitKeys
            verb="Show "
            chosen=filters.select(|_, model| Some(model.filter.digit))
            on_press=move |digit| filters.send(Action::Digit(digit))
        />
    }
}

#[component]
pub fn FilterSwitches() -> impl IntoView {
    let filters = use_feature::<Filters>();
    view! {
        <Button
            label="Two-mark cells"
            pressed=filters.select(|_, model| model.filter.two_mark_cells)
            on_press=filters.sender(Action::TwoMarkCells)
        />
        <Button
            label="Strong links"
            pressed=filters.select(|_, model| model.filter.strong_links)
            on_press=filters.sender(Action::StrongLinks)
        />
    }
}
