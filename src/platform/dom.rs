//! Scrolling, and where an event came from.

use leptos::prelude::{request_animation_frame, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event};

pub fn is_within(event: &Event, selector: &str) -> bool {
    let element = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    element.is_some_and(|element| element.closest(selector).is_ok_and(|found| found.is_some()))
}

pub fn scroll_to_top() {
    // Scrolling now would lay the page out an extra time.
    request_animation_frame(|| window().scroll_to_with_x_and_y(0.0, 0.0));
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
