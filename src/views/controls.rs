//! Buttons, menus and the other small parts that views share.

use leptos::{prelude::*, task::spawn_local};
use web_sys::{Event, HtmlSelectElement};

use super::Icon;
use crate::{
    html::{Element, View, div, el, live, span, views},
    platform,
    state::{Action, Offer, State},
    store::{Slice, Store},
};

/// A button in the making. With the class `compact`, a phone shows only its icon; with `bare`,
/// every screen does.
pub struct Button {
    element: Element,
    label: String,
    class: &'static str,
    icon: Option<Icon>,
}

/// A button that sends an action.
pub fn button(label: &str, action: Action) -> Button {
    let store = Store::from_context();
    button_that(label, move || store.send(action.clone()))
}

pub fn button_that(label: &str, press: impl Fn() + 'static) -> Button {
    Button { element: plain_button().on_click(press), label: label.into(), class: "", icon: None }
}

#[track_caller]
pub fn plain_button() -> Element {
    el("button").attr("type", "button")
}

pub fn close_button(label: &str, action: Action) -> Button {
    button(label, action).icon(Icon::Close).class("quiet bare")
}

/// The way out of a lesson or the Lab.
pub fn back_to_puzzle() -> Element {
    let back = button("My puzzle", Action::BackToPuzzle).icon(Icon::Back).class("quiet accent");
    div("leave").child(back)
}

impl Button {
    pub fn class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// Makes it a switch.
    pub fn pressed(self, is_pressed: Slice<bool>) -> Self {
        let state = move || Some(is_pressed.get().to_string());
        Self { element: self.element.live_attr("aria-pressed", state), ..self }
    }

    pub fn enabled(self, is_enabled: Slice<bool>) -> Self {
        // `disabled` would drop the keyboard's focus when, say, the last undo is used.
        let state = move || (!is_enabled.get()).then(|| "true".to_owned());
        Self { element: self.element.live_attr("aria-disabled", state), ..self }
    }
}

impl From<Button> for View {
    fn from(Button { element, label, class, icon }: Button) -> Self {
        element
            .class(&format!("button {class}"))
            .optional_attr("title", icon.map(|_| label.clone()))
            .children(icon)
            .child(span("label").child(label))
            .into()
    }
}

pub fn offers(offers: &[Offer]) -> Vec<View> {
    let offer = |Offer { label, action, is_main }: &Offer| {
        button(label, action.clone()).class(if *is_main { "main" } else { "" }).into()
    };
    offers.iter().map(offer).collect()
}

/// Copies text, and says beside itself whether that worked.
pub fn copy_button(label: &str, class: &'static str, text: Box<dyn Fn() -> String>) -> View {
    let outcome = RwSignal::new("");
    let copy = move || {
        let text = text();
        spawn_local(async move {
            let copied = platform::copy(&text).await;
            outcome.try_set(if copied { "Copied" } else { "Select it to copy" });
        });
    };
    views![
        span("outcome").attr("aria-live", "polite").child(live(move || outcome.get())),
        button_that(label, copy).icon(Icon::Copy).class(class),
    ]
}

/// A menu of named choices, which are known by their index.
pub fn menu(
    label: &str,
    names: &[&str],
    chosen: impl Fn() -> usize + 'static,
    choose: impl Fn(usize) + 'static,
) -> Element {
    let option = |(index, &name): (usize, &&str)| el("option").attr("value", index).child(name);
    el("select")
        .label(label)
        .children(names.iter().enumerate().map(option))
        .effect(move |menu: &HtmlSelectElement| menu.set_selected_index(chosen() as i32))
        .on("change", move |event: &Event| _ = event_target_value(event).parse().map(&choose))
}

/// A menu over a part of the state.
pub fn state_menu(
    label: &str,
    names: &[&str],
    chosen: fn(&State) -> usize,
    choose: fn(usize) -> Action,
) -> Element {
    let store = Store::from_context();
    let chosen = store.select(chosen);
    menu(label, names, move || chosen.get(), move |index| store.send(choose(index)))
}

/// The same, after its label.
pub fn setting(
    label: &str,
    names: &[&str],
    chosen: fn(&State) -> usize,
    choose: fn(usize) -> Action,
) -> Element {
    labelled(label, state_menu(label, names, chosen, choose))
}

pub fn labelled(label: &str, control: Element) -> Element {
    el("label").class("setting").child(label).child(control)
}

#[track_caller]
pub fn group(class: &str, label: &str) -> Element {
    div(class).role("group").label(label)
}

pub fn column_title(title: &str) -> Element {
    el("h2").class("column-title").child(title)
}

pub fn remark(text: &str) -> Element {
    el("p").class("remark").child(text)
}

/// Scrolls a list to one of its rows. `scrollIntoView` would move the page, and the board with it.
pub fn reveal(list: &web_sys::Element, selector: &'static str) {
    let list = list.clone();
    // By the next frame, the rows are up to date.
    request_animation_frame(move || {
        let Ok(Some(row)) = list.query_selector(selector) else { return };
        let (row, frame) = (row.get_bounding_client_rect(), list.get_bounding_client_rect());
        let (above, below) = (frame.top() - row.top(), row.bottom() - frame.bottom());
        if above > -row.height() || below > -row.height() {
            list.scroll_by_with_x_and_y(0.0, (below - above) / 2.0);
        }
    });
}
