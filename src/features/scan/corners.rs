//! The picture, with handles to drag to the corners of its grid.

use leptos::{html::Div, prelude::*};
use web_sys::{KeyboardEvent, PointerEvent};

use super::state::{Action, Scanner};
use crate::{
    components::{Button, Look},
    platform::dom,
    store::use_feature,
};

const NAMES: [&str; 4] = ["First corner", "Second corner", "Third corner", "Fourth corner"];
/// How far an arrow key moves a handle, as a share of the picture.
const KEY_STEP: f32 = 0.01;

#[component]
pub fn CornerEditor() -> impl IntoView {
    let scanner = use_feature::<Scanner>();
    let picture = scanner.select(|scanner, _| scanner.picture().to_owned());
    let has_reading = scanner.select(|scanner, _| scanner.grid_count() > 0);
    let frame = NodeRef::new();
    view! {
        <div node_ref=frame class="photo">
            <img src=picture alt="Your picture" draggable="false" />
            {(0..NAMES.len()).map(|index| view! { <CornerHandle index frame /> }).collect_view()}
        </div>
        <div class="row">
            <Show when=move || has_reading.get()>
                <Button label="Cancel" on_press=scanner.sender(Action::StopAdjusting) />
            </Show>
            <Button label="Read again" look=Look::Main on_press=scanner.sender(Action::ReadAgain) />
        </div>
    }
}

#[component]
fn CornerHandle(index: usize, frame: NodeRef<Div>) -> impl IntoView {
    let scanner = use_feature::<Scanner>();
    let place = scanner.select(move |scanner, _| scanner.corners()[index]);
    let drag = move |event: PointerEvent| {
        let Some(frame) = frame.get_untracked().filter(|_| event.buttons() != 0) else { return };
        let place = dom::shares(&event, &frame).map(|share| share as f32);
        scanner.send(Action::MoveCorner(index, place));
    };
    let nudge = move |event: KeyboardEvent| {
        let [x, y] = place.get_untracked();
        let place = match event.key().as_str() {
            "ArrowLeft" => [x - KEY_STEP, y],
            "ArrowRight" => [x + KEY_STEP, y],
            "ArrowUp" => [x, y - KEY_STEP],
            "ArrowDown" => [x, y + KEY_STEP],
            _ => return,
        };
        event.prevent_default();
        scanner.send(Action::MoveCorner(index, place));
    };
    let offset = move |axis: usize| move || format!("{}%", place.get()[axis] * 100.0);
    view! {
        <button
            type="button"
            class="handle"
            aria-label=NAMES[index]
            style:left=offset(0)
            style:top=offset(1)
            on:pointerdown:target=|event| _ = event.target().set_pointer_capture(event.pointer_id())
            on:pointermove=drag
            on:touchmove=|event| dom::prevent_fling(&event)
            on:keydown=nudge
        />
    }
}
