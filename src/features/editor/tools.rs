//! The editor's part of the workbench.

use leptos::prelude::*;

use super::state::{Action, Editor};
use crate::{
    components::{Button, Swatch},
    model::{InputMode, MarkRule, Paint},
    store::use_feature,
};

#[component]
pub fn EntrySwitches() -> impl IntoView {
    let editor = use_feature::<Editor>();
    view! {
        <Button
            label="Digit first"
            pressed=editor.select(|_, model| model.settings().digit_first)
            on_press=editor.sender(Action::ToggleDigitFirst)
        />
        <Button
            label="Select many"
            pressed=editor.select(|editor, _| editor.selects_many())
            on_press=editor.sender(Action::ToggleSelectMany)
        />
    }
}

#[component]
pub fn RuleSwitch() -> impl IntoView {
    let editor = use_feature::<Editor>();
    let button = move |(label, gloss, rule): (&'static str, &'static str, MarkRule)| {
        view! {
            <Button
                label
                pressed=editor.select(move |_, model| model.game().rule() == rule)
                on_press=editor.sender(Action::SetRule(rule))
                attr:aria-label=label
                attr:aria-description=gloss
                attr:data-gloss=gloss
            />
        }
    };
    let rules = [
        ("Notes", "reminders", MarkRule::Notes),
        ("Candidates", "all it can be", MarkRule::Candidates),
        ("Auto", "filled in", MarkRule::Automatic),
    ];
    view! { <div class="modes" role="group" aria-label="Centre marks are">{rules.map(button)}</div> }
}

#[component]
pub fn Palette() -> impl IntoView {
    let editor = use_feature::<Editor>();
    let digit = editor.select(|editor, model| editor.coloured(model));
    let swatch = move |paint| {
        let pressed = editor.select(move |editor, model| {
            let is_down = model.input_mode == InputMode::Colours && editor.brush() == Some(paint);
            editor.holds_keys(model).then_some(is_down)
        });
        view! { <Swatch paint digit pressed on_press=editor.sender(Action::Paint(paint)) /> }
    };
    view! {
        <div class="palette" role="group" aria-label="Colours">
            {Paint::all().map(swatch).collect_view()}
            <Button
                label="Clear"
                class="digit"
                enabled=editor.select(|_, model| !model.game().colours.is_empty())
                on_press=editor.sender(Action::ClearColours)
                attr:aria-label="Clear colours"
            />
        </div>
    }
}
