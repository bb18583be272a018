//! The second half of a double tap must not land on a control that the first has brought there.
//!
//! If a control gives way to something else straight after a tap, an unseen shield covers the spot
//! for a moment. The same control may be tapped again at once, unless it is marked `data-once`.

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement, MouseEvent, MutationObserver, MutationObserverInit};

use super::dom;

const CONTROLS: &str = "button, label, select, summary, textarea, input, [role=gridcell]";
/// Longer than the gap in a double tap, and shorter than it takes to read a label.
const MILLIS: u32 = 400;

pub(super) fn guard() {
    // In this phase the control still has the label that the user saw.
    let options = EventListenerOptions::run_in_capture_phase();
    let on_click = |event: &web_sys::Event| {
        // A click that a key has made has no place.
        let tap = event.dyn_ref::<MouseEvent>().filter(|click| click.detail() > 0);
        if let (Some(tap), Some(control)) = (tap, dom::closest(event, CONTROLS)) {
            _ = watch(tap.client_x(), tap.client_y(), &control);
        }
    };
    EventListener::new_with_options(&window(), "click", options, on_click).forget();
}

fn watch(x: i32, y: i32, tapped: &Element) -> Result<(), JsValue> {
    let repeatable = (!tapped.has_attribute("data-once")).then(|| name_of(tapped));
    let shield: HtmlElement = document().create_element("div")?.unchecked_into();
    shield.set_class_name("shield");
    shield.style().set_property("inset", &format!("{y}px auto auto {x}px"))?;
    let on_change = Closure::<dyn Fn()>::new({
        let shield = shield.clone();
        move || {
            let under = document().element_from_point(x as f32, y as f32);
            let control = under.and_then(|under| under.closest(CONTROLS).ok()?);
            if repeatable.is_none() || control.as_ref().map(name_of) != repeatable {
                lay_on_top(&shield);
            }
        }
    });
    let observer = MutationObserver::new(on_change.as_ref().unchecked_ref())?;
    let changes = MutationObserverInit::new();
    changes.set_subtree(true);
    changes.set_child_list(true);
    changes.set_character_data(true);
    changes.set_attribute_filter(&js_sys::Array::of2(&"class".into(), &"open".into()));
    observer.observe_with_options(&document(), &changes)?;
    let finish = move || {
        observer.disconnect();
        drop(on_change);
        shield.remove();
    };
    Timeout::new(MILLIS, finish).forget();
    Ok(())
}

/// Nothing outside an open dialog can lie over it.
fn lay_on_top(shield: &Element) {
    let find = |selector| document().query_selector(selector).ok().flatten();
    let top = find("dialog[open]").or_else(|| find("body"));
    if let Some(top) = top.filter(|top| shield.parent_element().as_ref() != Some(top)) {
        _ = top.append_child(shield);
    }
}

/// Leptos redraws a button in place, so the node does not say whether it is still the same one.
fn name_of(control: &Element) -> String {
    Some(control.id()).filter(|id| !id.is_empty()).or(control.text_content()).unwrap_or_default()
}
