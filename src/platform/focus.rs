//! A button that is pressed may be replaced, and the keyboard's focus would be lost with it.

use leptos::prelude::{document, request_animation_frame, window};
use wasm_bindgen::JsCast;
use web_sys::{FocusOptions, HtmlElement};

use super::listen;

pub fn connect() {
    listen(
        &window(),
        "click",
        Box::new(|event| {
            let target = event.target();
            request_animation_frame(move || {
                if target
                    .is_some_and(|target| !target.unchecked_ref::<web_sys::Node>().is_connected())
                {
                    catch();
                }
            });
        }),
    );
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
