use std::mem::discriminant;

use leptos::prelude::*;

use super::state::{Action, Navigation};
use crate::{
    components::{Button, Icon, Label, Look, Modal},
    model::{Dialog, Panel, Playback},
    platform::{dom, focus},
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
    let open = use_feature::<Navigation>().sender(Action::ShowDialog(opens));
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
        <Modal title on_close=navigation.sender(Action::Close(Panel::Dialog))>
            {move || dialog.get().map(contents)}
        </Modal>
    }
}

/// Keeps the board in sight and the keyboard's focus in the page, as what is shown changes.
#[component]
pub fn KeepInView() -> impl IntoView {
    let navigation = use_feature::<Navigation>();
    // On a phone, the button that brings something new to the board may be far below it.
    // The route is left out: a new entry of the history starts at the top, and Back restores its own.
    let subject = navigation.select(|_, model| {
        let is_answered =
            matches!(model.route(), Route::Practice(_)) && model.lesson_steps.is_some();
        let place = model.activity().playback().map(Playback::place);
        (discriminant(model.activity()), place, is_answered)
    });
    Effect::watch(move || subject.get(), |_, _, _| dom::scroll_to_top(), false);
    // Whatever had the focus goes with its page.
    let route = navigation.select(|_, model| model.route().clone());
    Effect::watch(move || route.get(), |_, _, _| request_animation_frame(focus::recover), false);
}
