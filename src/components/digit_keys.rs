use leptos::prelude::*;
use ninefold_grid::Digit;

use super::button::Button;

/// A row of the buttons 1 to 9. The same digit again would take it away, so a double tap counts once.
#[component]
pub fn DigitKeys(#[prop(into)] on_press: Callback<Digit>) -> impl IntoView {
    let key = |digit: Digit| {
        view! { <Button label=digit.to_string() class="digit" is_once=true on_press=move || on_press.run(digit) /> }
    };
    view! { <div class="digit-keys">{Digit::all().map(key).collect_view()}</div> }
}
