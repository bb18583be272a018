use leptos::prelude::*;

use super::state::{Action, Navigation};
use crate::{
    components::{Button, Icon, Label, Look, Modal},
    model::Dialog,
    route::Route,
    store::use_feature,
};

#[component]
pub fn PageButton(label: &'static str, to: Route) -> impl IntoView {
    let go = use_feature::<Navigation>().sender(Action::Go(to));
    view! { <Button label look=Look::Quiet on_press=go /> }
}

#[component]
pub fn DialogButton(
    label: &'static str,
    opens: Dialog,
    #[prop(optional)] look: Look,
    #[prop(optional)] icon: Option<Icon>,
    #[prop(optional)] show_label: Label,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    let open = use_feature::<Navigation>().sender(Action::ShowDialog(Some(opens)));
    view! { <Button label look nostrip:icon=icon show_label class on_press=open /> }
}

/// The way out of a lesson or the Lab.
#[component]
pub fn BackToPuzzle() -> impl IntoView {
    let back = use_feature::<Navigation>().sender(Action::Go(Route::Solver));
    view! {
        <div class="leave">
            <Button label="My puzzle" icon=Icon::Back look=Look::Link on_press=back />
        </div>
    }
}

/// Shows the dialog that is open, with the body that `contents` gives it.
#[component]
pub fn DialogHost(contents: fn(Dialog) -> AnyView) -> impl IntoView {
    let navigation = use_feature::<Navigation>();
    let dialog = navigation.select(|_, model| model.dialog());
    let title = Signal::derive(move || dialog.get().map(Dialog::title));
    view! {
        <Modal title on_close=navigation.sender(Action::ShowDialog(None))>
            {move || dialog.get().map(contents)}
        </Modal>
    }
}
