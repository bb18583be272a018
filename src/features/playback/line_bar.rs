//! The buttons for following a step line by line.

use leptos::prelude::*;

use super::state::{Action, Stepper};
use crate::{
    components::{Button, Look},
    model::{LineMove, Move, Playback},
    store::use_feature,
};

#[component]
pub fn LineBar() -> impl IntoView {
    let stepper = use_feature::<Stepper>();
    let has_frames = stepper.select(|_, model| model.playback().is_some_and(Playback::has_frames));
    let is_at_line = stepper.select(|_, model| model.is_at_line());
    let has_next = stepper.select(|_, model| {
        model.playback().is_some_and(|it| {
            let last = it.line_cursor().lines(it.passages()).pop().map(|(path, _)| path);
            it.line_cursor().current() != last.as_ref()
        })
    });
    let button = move |label, movement, enabled: Memo<bool>| {
        let on_press = stepper.sender(Action::Move(Move::Line(movement)));
        view! { <Button label look=Look::Link enabled on_press /> }
    };
    view! {
        <Show when=move || has_frames.get()>
            <div class="line-bar" role="group" aria-label="Move through the lines">
                {button("Previous line", LineMove::Previous, is_at_line)}
                {button("Next line", LineMove::Next, has_next)}
                {button("All lines", LineMove::All, is_at_line)}
            </div>
        </Show>
    }
}
