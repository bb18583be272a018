//! The second half of a double tap must not land on a control that the first has brought there.
//!
//! For a moment after each tap, whatever control comes to lie under the finger takes no pointer
//! input. The same control may be tapped again at once, unless it is marked `data-once`.

use std::{cell::RefCell, rc::Rc};

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;
use web_sys::{Element, MouseEvent, MutationObserver, MutationObserverInit};

use super::dom;

const CONTROLS: &str = "button, label, select, summary, textarea, input, [role=gridcell]";
/// `src/style.css` takes pointer events away from an element with this attribute.
const SHIELDED: &str = "data-shielded";
/// Longer than the gap in a double tap, and shorter than it takes to read a label.
const MILLIS: u32 = 400;

pub(super) fn guard() {
    // In this phase the control still has the label that the user saw.
    let options = EventListenerOptions::run_in_capture_phase();
    let on_click = |event: &web_sys::Event| {
        // A click that a key has made has no place.
        let tap = event.dyn_ref::<MouseEvent>().filter(|click| click.detail() > 0);
        if let (Some(tap), Some(control)) = (tap, dom::closest(event, CONTROLS)) {
            _ = watch(tap.client_x() as f32, tap.client_y() as f32, &control);
        }
    };
    EventListener::new_with_options(&window(), "click", options, on_click).forget();
}

fn watch(x: f32, y: f32, tapped: &Element) -> Result<(), JsValue> {
    let repeatable = (!tapped.has_attribute("data-once")).then(|| name_of(tapped));
    let shielded = Rc::new(RefCell::new(Vec::new()));
    let on_change = Closure::<dyn Fn()>::new({
        let shielded = shielded.clone();
        move || {
            let under = document().element_from_point(x, y);
            let control = under.and_then(|under| under.closest(CONTROLS).ok()?);
            if let Some(control) = control.filter(|it| Some(name_of(it)) != repeatable) {
                _ = control.set_attribute(SHIELDED, "");
                shielded.borrow_mut().push(control);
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
        shielded.take().iter().for_each(|control| _ = control.remove_attribute(SHIELDED));
    };
    Timeout::new(MILLIS, finish).forget();
    Ok(())
}

/// Leptos redraws a button in place, so the node does not say whether it is still the same one.
fn name_of(control: &Element) -> String {
    Some(control.id()).filter(|id| !id.is_empty()).or(control.text_content()).unwrap_or_default()
}
