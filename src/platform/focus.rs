//! A button that is pressed may be replaced, and the keyboard's focus would be lost with it.

use leptos::prelude::{document, request_animation_frame, window};
use wasm_bindgen::JsCast;
use web_sys::{Event, FocusOptions, HtmlElement, Node};

use super::listen;

pub fn connect() {
    listen(&window(), "click", Box::new(after_click));
}

fn after_click(event: Event) {
    let Some(target) = event.target().map(JsCast::unchecked_into::<Node>) else { return };
    request_animation_frame(move || {
        if !target.is_connected() {
            catch();
        }
    });
}

/// If nothing has the focus, gives it to the open dialog, or else to what is being read.
pub fn catch() -> Option<()> {
    document().active_element().filter(|focused| focused.tag_name() == "BODY")?;
    let find = |selector| document().query_selector(selector).ok().flatten();
    let home = find("dialog[open] button").or_else(|| find(".current, .leave button"))?;
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    home.unchecked_ref::<HtmlElement>().focus_with_options(&options).ok()
}
