use std::{cell::Cell, rc::Rc};

use leptos::{ev, prelude::window_event_listener};
use web_sys::KeyboardEvent;

use super::dom::is_within;
use crate::model::KeyPress;

/// Offers each key that the focused control has no use for. `take` returns whether it had one.
pub fn listen(take: impl Fn(&KeyPress) -> bool + 'static) {
    // A button keeps the focus after a click, but the user has not gone there to press it by key.
    let is_focus_by_pointer = Rc::new(Cell::new(false));
    window_event_listener(ev::pointerdown, {
        let is_focus_by_pointer = is_focus_by_pointer.clone();
        move |_| is_focus_by_pointer.set(true)
    });
    window_event_listener(ev::keydown, move |event| {
        let key = name_of(&event);
        if key == "tab" || key == "enter" {
            is_focus_by_pointer.set(false);
        }
        let is_stray_space =
            key == " " && is_focus_by_pointer.get() && is_within(&event, "main button");
        if event.alt_key() || (is_for_control(&key, &event) && !is_stray_space) {
            return;
        }
        let press = KeyPress {
            is_shifted_digit: event.shift_key() && event.key() == key,
            name: if event.ctrl_key() || event.meta_key() { format!("ctrl+{key}") } else { key },
            shift: event.shift_key(),
            is_on_board: is_within(&event, "[role=grid], [role=listbox]"),
        };
        if take(&press) || is_stray_space {
            event.prevent_default();
        }
    });
}

/// A letter of another alphabet counts as the Latin one in its place on the keyboard. A key of the
/// digits' row counts as its digit, whatever Shift or the layout makes of it, but for a `?` that is
/// typed off the board.
fn name_of(event: &KeyboardEvent) -> String {
    let (key, code) = (event.key(), event.code());
    match (code.strip_prefix("Key"), code.strip_prefix("Digit")) {
        (Some(letter), _) if !key.is_ascii() => letter.to_ascii_lowercase(),
        (_, Some(digit)) if digit != "0" && (key != "?" || is_within(event, "[role=grid]")) => {
            digit.to_owned()
        }
        _ => key.to_ascii_lowercase(),
    }
}

fn is_for_control(key: &str, event: &KeyboardEvent) -> bool {
    let has_modifier = event.ctrl_key() || event.meta_key();
    let controls = match key.as_bytes() {
        b"escape" => "select",
        b" " => "textarea, select, input, button, summary",
        [b'a'..=b'z'] if !has_modifier && is_within(event, "[data-shortcuts]") => return false,
        // A slider has a use only for keys with names, such as the arrows.
        [_] => "textarea, select, input:not([type=range])",
        _ => "textarea, select, input",
    };
    is_within(event, controls)
}
