use leptos::prelude::*;

use super::state::{Action, Timer, is_shown, reading};
use crate::{
    components::{Glyph, Icon},
    store::use_feature,
};

/// The time, which pauses when it is pressed.
#[component]
pub fn TimerButton() -> impl IntoView {
    let timer = use_feature::<Timer>();
    let is_shown = timer.select(|_, model| is_shown(model));
    let is_paused = timer.select(|timer, _| timer.is_paused());
    let is_over = timer.select(|_, model| model.game().is_finished());
    let reading = timer.select(|_, model| reading(model));
    view! {
        <Show when=move || is_shown.get()>
            <button
                type="button"
                class="button quiet timer"
                title="Pause the timer"
                disabled=is_over
                aria-pressed=move || is_paused.get().to_string()
                on:click=move |_| timer.send(Action::SetPaused(!is_paused.get_untracked()))
            >
                <span class="unseen">"Pause the timer at "</span>
                <span role="timer">{reading}</span>
                <Glyph icon=Icon::Pause />
            </button>
        </Show>
    }
}
