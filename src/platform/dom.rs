//! Scrolling, and where an event came from.

use leptos::prelude::{document, request_animation_frame};
use wasm_bindgen::JsCast;
use web_sys::{
    Element, Event, MouseEvent, ScrollIntoViewOptions, ScrollLogicalPosition, TouchEvent,
};

/// The nearest such element that an event came from.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

pub fn is_within(event: &Event, selector: &str) -> bool {
    closest(event, selector).is_some()
}

/// For each `touchmove` of a drag. Whatever `touch-action` says, Chromium goes on from a quick drag
/// with an unseen fling, and takes the next tap for a wish to stop it.
pub fn prevent_fling(event: &TouchEvent) {
    // Two fingers may still zoom.
    if event.touches().length() == 1 {
        event.prevent_default();
    }
}

/// How far across and down an element the pointer is, from 0 to 1.
pub fn shares(event: &MouseEvent, element: &Element) -> [f64; 2] {
    let area = element.get_bounding_client_rect();
    [
        (f64::from(event.client_x()) - area.left()) / area.width(),
        (f64::from(event.client_y()) - area.top()) / area.height(),
    ]
}

/// Likewise for a click. One that a key has made has no place.
pub fn place_of(click: &MouseEvent, element: &Element) -> Option<[f64; 2]> {
    (click.detail() > 0).then(|| shares(click, element))
}

/// Scrolls as little as will show an element, once the views are up to date.
pub fn reveal(selector: &'static str) {
    request_animation_frame(move || {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        if let Ok(Some(element)) = document().query_selector(selector) {
            element.scroll_into_view_with_scroll_into_view_options(&options);
        }
    });
}

/// Centres a row in its list, if it is at an edge or beyond. `scrollIntoView` would move the page,
/// and the board with it.
pub fn scroll_to_row(list: &Element, selector: &'static str) {
    let list = list.clone();
    // By the next frame, the rows are up to date.
    request_animation_frame(move || {
        let Ok(Some(row)) = list.query_selector(selector) else { return };
        let row = row.get_bounding_client_rect();
        let frame = list.get_bounding_client_rect();
        let above = frame.top() - row.top();
        let below = row.bottom() - frame.bottom();
        if above.max(below) > -row.height() {
            list.scroll_by_with_x_and_y(0.0, (below - above) / 2.0);
        }
    });
}
