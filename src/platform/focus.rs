//! A button that is pressed may be taken away, and the keyboard's focus would be lost with it.

use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement, Node};

pub(super) fn recover_after_clicks() {
    window_event_listener(ev::click, |event| {
        let Some(target) = event.target().map(JsCast::unchecked_into::<Node>) else { return };
        request_animation_frame(move || {
            if !target.is_connected() {
                recover();
            }
        });
    });
}

/// If nothing has the focus, gives it to the open dialog, or else to what is being read.
/// It never goes to a button, which a second Enter would press.
pub fn recover() {
    // A control that has just been hidden may keep the focus until the browser next looks.
    let is_hidden = |focused: &Element| focused.get_client_rects().length() == 0;
    let focused = document().active_element();
    let is_lost =
        focused.is_some_and(|focused| focused.tag_name() == "BODY" || is_hidden(&focused));
    let find = |selector| document().query_selector(selector).ok().flatten();
    let homes = ["dialog[open]", ".current", "main"];
    if is_lost && let Some(home) = homes.into_iter().find_map(find) {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        _ = home.unchecked_ref::<HtmlElement>().focus_with_options(&options);
    }
}

/// Moves the focus to the element with an id, if it is somewhere in the container already.
pub fn move_within(container: &Element, id: &str) {
    if container.contains(document().active_element().as_deref())
        && let Some(element) = document().get_element_by_id(id)
    {
        _ = element.unchecked_ref::<HtmlElement>().focus();
    }
}
