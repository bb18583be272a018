use leptos::prelude::*;

use super::state::{Action, OwnPath};
use crate::{components::Button, store::use_feature};

#[component]
pub fn PathButton() -> impl IntoView {
    let open = use_feature::<OwnPath>().sender(Action::Open);
    view! { <Button label="My path" on_press=open /> }
}

/// Between the user's path and the shortest, while either is on show.
#[component]
pub fn OtherPathButton() -> impl IntoView {
    let path = use_feature::<OwnPath>();
    let other = path.select(|_, model| match model.own_path() {
        Some(_) => Some(("Shortest path", Action::Compare)),
        None => model.compares_own_path().then_some(("My path", Action::Open)),
    });
    move || {
        let (label, action) = other.get()?;
        Some(view! { <Button label is_once=true on_press=path.sender(action) /> })
    }
}
