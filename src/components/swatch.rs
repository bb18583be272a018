use leptos::prelude::*;
use ninefold_grid::Digit;

use crate::model::Paint;

/// The shape behind a mark of this colour, about the origin: a disc, a square, a diamond, a hexagon
/// or a shield.
pub fn outline(paint: Paint) -> &'static str {
    [
        "M-15 0a15 15 0 1030 0a15 15 0 10-30 0",
        "M-13-14h26v28h-26z",
        "M0-19L17 0 0 19-17 0z",
        "M-9-15H9L17 0 9 15H-9L-17 0z",
        "M-14-15h28V5L0 19-14 5z",
    ][paint.index()]
}

/// A button that looks like what it makes: a coloured cell or, with a digit, a coloured mark.
#[component]
pub fn Swatch(
    paint: Paint,
    digit: Memo<Option<Digit>>,
    pressed: Memo<Option<bool>>,
    on_press: Callback<()>,
) -> impl IntoView {
    let mark = move |digit: Digit| {
        view! {
            <svg viewBox="-22 -22 44 44" aria-hidden="true">
                <path class="paint" d=outline(paint) />
                <text>{digit.to_char()}</text>
            </svg>
        }
    };
    view! {
        <button
            type="button"
            class=format!("button digit swatch {}", paint.name())
            class:painted=move || digit.get().is_none()
            aria-label=paint.name()
            aria-pressed=move || pressed.get().map(|pressed| pressed.to_string())
            title=paint.name()
            data-once
            on:click=move |_| on_press.run(())
        >
            {move || digit.get().map(mark)}
        </button>
    }
}
