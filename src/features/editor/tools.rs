//! The editor's part of the workbench.

use leptos::prelude::*;

use super::{action::Action, state::Editor};
use crate::{
    components::{Button, Swatches},
    model::{InputMode, MarkRule},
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
    let chosen = editor.select(|editor, model| {
        let brush = editor.brush().filter(|_| model.input_mode == InputMode::Colours);
        editor.holds_keys(model).then_some(brush)
    });
    view! {
        <Swatches
            digit=editor.select(|editor, model| editor.coloured(model))
            chosen
            can_clear=editor.select(|_, model| !model.game().colours().is_empty())
            on_press=move |paint| editor.send(Action::Paint(paint))
            on_clear=editor.sender(Action::ClearColours)
        />
    }
}
