//! The second half of a double tap must not land on a control that the first has brought there.
//!
//! If a control gives way to something else straight after a tap, an unseen shield covers the spot
//! for a moment. The same control may be tapped again at once, unless it is marked `data-once`.

use std::{cell::Cell, rc::Rc};

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlElement, MouseEvent, MutationObserver, MutationObserverInit};

use super::dom;

const CONTROLS: &str = "button, label, select, summary, textarea, input, [role=gridcell]";
/// The longest gap that systems take for a double click by default.
const MILLIS: u32 = 500;
/// A second tap may land this many pixels from the first.
const REACH: f64 = 32.0;

/// Watches the place of one tap, until it is dropped.
struct Watch {
    shield: HtmlElement,
    observer: MutationObserver,
    _on_change: Closure<dyn Fn()>,
}

pub(super) fn guard() {
    let watch = Rc::new(Cell::new(None));
    let mut timer = None;
    let on_click = move |event: &Event| {
        // A click that a key has made has no place.
        let tap = event.dyn_ref::<MouseEvent>().filter(|click| click.detail() > 0);
        if let (Some(tap), Some(control)) = (tap, dom::closest(event, CONTROLS)) {
            watch.set(Watch::start(tap.client_x().into(), tap.client_y().into(), &control).ok());
            let watch = watch.clone();
            timer.replace(Timeout::new(MILLIS, move || watch.set(None)));
        }
    };
    // In this phase the control still has the label that the user saw.
    let options = EventListenerOptions::run_in_capture_phase();
    EventListener::new_with_options(&window(), "click", options, on_click).forget();
}

impl Watch {
    fn start(x: f64, y: f64, tapped: &Element) -> Result<Self, JsValue> {
        let name = name_of(tapped);
        let shield: HtmlElement = document().create_element("div")?.unchecked_into();
        shield.set_class_name("shield");
        let on_change = Closure::<dyn Fn()>::new({
            let shield = shield.clone();
            move || {
                let stack = document().elements_from_point(x as f32, y as f32).into_iter();
                let under = stack.map(Element::unchecked_from_js).find(|it| *it != *shield);
                let control = under.and_then(|under| under.closest(CONTROLS).ok()?);
                match control.filter(|control| name_of(control) == name) {
                    None => cover([x - REACH, y - REACH, 2.0 * REACH, 2.0 * REACH], &shield),
                    Some(same) if same.has_attribute("data-once") => {
                        let area = same.get_bounding_client_rect();
                        cover([area.x(), area.y(), area.width(), area.height()], &shield);
                    }
                    Some(_) => {}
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
        Ok(Self { shield, observer, _on_change: on_change })
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.observer.disconnect();
        self.shield.remove();
    }
}

fn cover(area: [f64; 4], shield: &HtmlElement) {
    for (property, pixels) in ["left", "top", "width", "height"].into_iter().zip(area) {
        _ = shield.style().set_property(property, &format!("{}px", pixels.round() as i32));
    }
    // Nothing outside an open dialog can lie over it.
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
