//! The menus of a race, and the buttons that move it.

use leptos::prelude::*;
use ninefold_step::Method;

use super::{
    speed::SPEEDS,
    state::{Action, Jump, Watcher},
};
use crate::{
    components::{AutoplayButton, Button, CloseButton, Field, Icon, Label, Look},
    platform::dom,
    store::use_feature,
};

/// A small screen shows it when asked, and otherwise gives the room to the board.
#[component]
pub fn SetUp() -> impl IntoView {
    let watcher = use_feature::<Watcher>();
    let is_open = RwSignal::new(false);
    let is_other_puzzle = watcher.select(|_, model| model.experiment().puzzle.is_some());
    let methods = Method::ALL.map(|method| (method, method.label().to_owned()));
    let rivals = methods.clone().map(|(method, label)| (Some(method), label));
    view! {
        <Button label="Trees" look=Look::Link class="to-trees" on_press=|| dom::reveal(".figures") />
        <Button
            label="Set-up"
            look=Look::Link
            class="narrow-only"
            on_press=move || is_open.update(|is_open| *is_open = !*is_open)
            attr:aria-expanded=move || is_open.get().to_string()
        />
        <div class="menus" class:folded=move || !is_open.get()>
            <Show when=move || is_other_puzzle.get()>
                <Button label="Use my puzzle" class="my-puzzle" on_press=watcher.sender(Action::WatchMyPuzzle) />
            </Show>
            <Field
                label="Method"
                options=methods.into()
                value=watcher.select(|_, model| model.experiment().method)
                on_change=move |method| watcher.send(Action::SetMethod(method))
            />
            <Field
                label="Against"
                options=[(None, "Nothing".into())].into_iter().chain(rivals).collect()
                value=watcher.select(|_, model| model.experiment().rival)
                on_change=move |rival| watcher.send(Action::SetRival(rival))
            />
            <Field
                label="Speed"
                options=SPEEDS.map(|speed| (speed, speed.name.into())).into()
                value=watcher.select(|watcher, _| watcher.speed())
                on_change=move |speed| watcher.send(Action::SetSpeed(speed))
            />
        </div>
    }
}

#[component]
pub fn Controls() -> impl IntoView {
    let has_node = use_feature::<Watcher>().select(|watcher, _| watcher.has_node());
    view! {
        <Show when=move || has_node.get() fallback=MoveBar>
            <NodeBar />
        </Show>
    }
}

#[component]
fn MoveBar() -> impl IntoView {
    let watcher = use_feature::<Watcher>();
    let has_begun = watcher.select(|_, model| model.experiment().moves > 0);
    let goes_on = watcher.select(|watcher, model| !watcher.is_over(model));
    let is_playing = watcher.select(|_, model| model.is_racing());
    let jump = move |jump| watcher.sender(Action::Jump(jump));
    let show_label = Label::OnWideScreens;
    view! {
        <div class="bar race-bar" role="group" aria-label="Move through the search">
            <Button label="Start" icon=Icon::Start show_label enabled=has_begun on_press=jump(Jump::Start) />
            <Button label="Back" icon=Icon::Back show_label enabled=has_begun on_press=jump(Jump::Back) />
            <Button label="Next move" look=Look::Main enabled=goes_on on_press=jump(Jump::Next) />
            <Button label="Next backtrack" icon=Icon::Skip show_label enabled=goes_on on_press=jump(Jump::Backtrack) />
            <Button label="End" icon=Icon::End show_label enabled=goes_on on_press=watcher.sender(Action::RunToEnd) />
            <AutoplayButton is_playing show_label on_press=watcher.sender(Action::TogglePlay) />
        </div>
    }
}

#[component]
fn NodeBar() -> impl IntoView {
    let watcher = use_feature::<Watcher>();
    let nearby = move |label, offset| {
        let enabled = watcher.select(move |watcher, _| watcher.nearby(offset).is_some());
        view! { <Button label enabled on_press=watcher.sender(Action::ChooseNearby(offset)) /> }
    };
    view! {
        <div class="bar race-bar" role="group" aria-label="Move through the tree">
            {nearby("Earlier", -1)}
            {nearby("Later", 1)}
            <Button label="Watch from here" look=Look::Main is_once=true on_press=watcher.sender(Action::Jump(Jump::Chosen)) />
            <CloseButton label="Close the node" on_press=watcher.sender(Action::CloseNode) />
        </div>
    }
}
