use leptos::prelude::*;
use ninefold_grid::Digit;

use super::button::Button;

/// A row of the buttons 1 to 9. The same digit again would take it away, so a double tap counts once.
#[component]
pub fn DigitKeys(
    #[prop(into)] on_press: Callback<Digit>,
    /// While the keys are switches: the one that is on, if any.
    #[prop(optional, into)]
    chosen: Signal<Option<Option<Digit>>>,
    /// What a screen reader says before each digit, where a page has two such rows.
    #[prop(optional)]
    verb: &'static str,
    /// How many of each digit are still to be placed.
    #[prop(optional, into)]
    counts: Signal<Option<[usize; 9]>>,
) -> impl IntoView {
    let key = |digit: Digit| {
        let left = move || counts.get().map(|counts| counts[digit.index()]);
        view! {
            <Button
                label=digit.to_string()
                class="digit"
                is_once=true
                on_press=move || on_press.run(digit)
                attr:aria-label=format!("{verb}{digit}")
                attr:aria-pressed=move || chosen.get().map(|it| (it == Some(digit)).to_string())
                attr:aria-description=move || left().map(|left| format!("{left} left"))
                attr:data-gloss=move || left().map(|left| if left == 0 { "✓".to_owned() } else { left.to_string() })
            />
        }
    };
    view! { <div class="digit-keys">{Digit::all().map(key).collect_view()}</div> }
}
