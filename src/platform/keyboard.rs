use leptos::{ev, prelude::window_event_listener};

use super::dom::is_within;
use crate::model::KeyPress;

/// Offers each key that a field has no use for. `take` returns whether it had one.
pub fn listen(take: impl Fn(&KeyPress) -> bool + 'static) {
    window_event_listener(ev::keydown, move |event| {
        let key = event.key().to_ascii_lowercase();
        let fields = match key.as_str() {
            "escape" => "select",
            // A slider has a use only for keys with names, such as the arrows.
            _ if key.len() == 1 => "textarea, select, input:not([type=range])",
            _ => "textarea, select, input",
        };
        if event.alt_key() || is_within(&event, fields) {
            return;
        }
        let press = KeyPress {
            name: if event.ctrl_key() || event.meta_key() { format!("ctrl+{key}") } else { key },
            shift: event.shift_key(),
            is_on_board: is_within(&event, "[role=grid]"),
        };
        if take(&press) {
            event.prevent_default();
        }
    });
}
