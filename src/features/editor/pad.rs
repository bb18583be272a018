//! The digits under the board, and the switch for what they write.

use leptos::{either::Either, prelude::*};
use ninefold_grid::Digit;

use super::{action::Action, state::Editor, view::UndoButtons};
use crate::{
    components::{Button, DigitKeys, Icon, Label},
    model::{InputMode, Model},
    store::use_feature,
};

#[component]
pub fn Pad() -> impl IntoView {
    let editor = use_feature::<Editor>();
    let has_workbench = editor.select(|_, model| model.has_workbench());
    let chosen = editor.select(|editor, model| {
        let are_switches = matches!(model.input_mode, InputMode::Colours | InputMode::Filter);
        (are_switches || editor.holds_keys(model)).then(|| editor.held(model))
    });
    let counts = editor.select(|_, model| model.has_workbench().then(|| counts(model)));
    let is_won = editor.select(|_, model| model.has_workbench() && model.game().is_won());
    // The keys look like what they write, since a short screen may hide the switch.
    let mode = editor.select(|_, model| model.input_mode.id());
    view! {
        <div class="pad" class:won=is_won data-mode=mode role="group" aria-label="Digit pad">
            <DigitKeys chosen counts on_press=move |digit| editor.send(Action::Type(Some(digit))) />
            <div class="pad-tools">
                {move || match has_workbench.get() {
                    true => Either::Left(view! { <WorkbenchModes /> }),
                    false => Either::Right(view! { <PlainModes /> }),
                }}
                <Button
                    label="Erase"
                    icon=Icon::Erase
                    show_label=Label::Never
                    on_press=editor.sender(Action::Delete)
                />
                <div class="wide-only">
                    <UndoButtons />
                </div>
            </div>
        </div>
    }
}

/// How many of each digit are still to be placed.
fn counts(model: &Model) -> [usize; 9] {
    let digits = model.game().digits();
    let placed = |digit| digits.entries().filter(|entry| entry.digit == digit).count();
    std::array::from_fn(|index| 9_usize.saturating_sub(placed(Digit::from_index(index))))
}

#[component]
fn PlainModes() -> impl IntoView {
    let editor = use_feature::<Editor>();
    let writes_clues = editor.select(|_, model| model.input_mode == InputMode::Clues);
    let is_automatic = editor.select(|_, model| model.game().has_automatic_marks());
    let spare_key = move || match writes_clues.get() {
        true => view! {
            <Button label="Blank" class="spare" on_press=editor.sender(Action::Type(None)) />
        },
        false => view! {
            <Button
                label="Auto marks"
                class="spare"
                pressed=is_automatic
                on_press=editor.sender(Action::ToggleAutomaticMarks)
            />
        },
    };
    view! {
        <div class="modes" role="group" aria-label="What to write">
            <ModeButton label="Clues" mode=InputMode::Clues />
            <ModeButton label="My digits" mode=InputMode::Digits />
            <ModeButton label="Marks" mode=InputMode::Marks />
        </div>
        {spare_key}
    }
}

#[component]
fn WorkbenchModes() -> impl IntoView {
    view! {
        <div class="modes" role="group" aria-label="What to write">
            <ModeButton label="Digit" mode=InputMode::Digits />
            <ModeButton label="Corner" mode=InputMode::Corner />
            <ModeButton label="Centre" mode=InputMode::Marks />
            <ModeButton label="Colour" mode=InputMode::Colours />
            <ModeButton label="Filter" mode=InputMode::Filter />
        </div>
    }
}

#[component]
fn ModeButton(label: &'static str, mode: InputMode) -> impl IntoView {
    let editor = use_feature::<Editor>();
    let pressed = editor.select(move |_, model| model.input_mode == mode);
    view! { <Button label pressed on_press=editor.sender(Action::SetMode(mode)) /> }
}
