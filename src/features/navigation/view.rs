use leptos::prelude::*;

use super::state::{Action, Navigation};
use crate::{
    components::{Button, Icon, Label, Look, Modal},
    model::{Dialog, Panel},
    platform::focus,
    route::{Experiment, LabPart, Route},
    store::use_feature,
};

#[component]
pub fn PageButton(label: &'static str, to: Route, class: &'static str) -> impl IntoView {
    let navigation = use_feature::<Navigation>();
    let page = to.page();
    let is_current = navigation.select(move |_, model| model.route().page() == page);
    view! { <RouteButton label to class attr:aria-current=move || is_current.get().then_some("page") /> }
}

#[component]
pub fn RouteButton(label: &'static str, to: Route, class: &'static str) -> impl IntoView {
    let go = use_feature::<Navigation>().sender(Action::Go(to));
    view! { <Button label class look=Look::Quiet on_press=go /> }
}

#[component]
pub fn LabButton(label: &'static str, part: LabPart) -> impl IntoView {
    let navigation = use_feature::<Navigation>();
    let is_current = navigation.select(move |_, model| model.lab_part() == Some(part));
    let go = move || {
        let experiment = navigation.with_untracked(|_, model| model.experiment().clone());
        navigation.send(Action::Go(Experiment { part, ..experiment }.into()));
    };
    view! { <Button label look=Look::Quiet on_press=go attr:aria-current=move || is_current.get().then_some("page") /> }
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

/// Shows the dialog that is open, with the body that `contents` gives it.
#[component]
pub fn DialogHost(contents: fn(Dialog) -> AnyView) -> impl IntoView {
    let navigation = use_feature::<Navigation>();
    let dialog = navigation.select(|_, model| model.dialog());
    let title = Signal::derive(move || dialog.get().map(Dialog::title));
    // A dialog keeps its body while one of its parts is open.
    let whole = Memo::new(move |_| dialog.get().map(|it| it.beneath().unwrap_or(it)));
    view! {
        <Modal title on_close=navigation.sender(Action::Close(Panel::Dialog))>
            {move || whole.get().map(contents)}
        </Modal>
    }
}

/// Whatever had the keyboard's focus goes with its page or its panel. This finds it a new place.
#[component]
pub fn KeepFocus() -> impl IntoView {
    let shown = use_feature::<Navigation>()
        .select(|_, model| (model.route().clone(), model.top_panel(), model.is_choosing()));
    Effect::watch(move || shown.get(), |_, _, _| request_animation_frame(focus::recover), false);
}
