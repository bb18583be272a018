use leptos::prelude::*;

use super::state::{Action, OwnPath};
use crate::{components::Button, store::use_feature};

#[component]
pub fn PathButton() -> impl IntoView {
    let open = use_feature::<OwnPath>().sender(Action::Open);
    view! { <Button label="My path" on_press=open /> }
}
