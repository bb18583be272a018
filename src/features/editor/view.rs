use leptos::prelude::*;
use ninefold_grid::CellSet;

use super::state::{Action, Editor};
use crate::{
    components::{Board, Button, DigitKeys, Icon, Label},
    model::{InputMode, Scene},
    store::use_feature,
};

/// The board, with the game's cursor on it.
#[component]
pub fn GameBoard(scene: Memo<Scene>, spotlight: ReadSignal<CellSet>) -> impl IntoView {
    let editor = use_feature::<Editor>();
    view! {
        <Board
            scene
            spotlight
            cursor=editor.select(|_, model| model.cursor)
            notation=editor.select(|_, model| model.settings().notation)
            on_select=move |cell| editor.send(Action::Select(cell))
        />
    }
}

#[component]
pub fn Pad() -> impl IntoView {
    let editor = use_feature::<Editor>();
    let writes_clues = editor.select(|_, model| model.input_mode == InputMode::Clues);
    let is_automatic = editor.select(|_, model| model.game().has_automatic_marks());
    // The keys look like what they write, since a short screen may hide the switch.
    let mode = editor.select(|_, model| match model.input_mode {
        InputMode::Clues => "clues",
        InputMode::Digits => "digits",
        InputMode::Marks => "marks",
    });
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
        <div class="pad" data-mode=mode role="group" aria-label="Digit pad">
            <DigitKeys on_press=move |digit| editor.send(Action::Type(Some(digit))) />
            <div class="pad-tools">
                <div class="modes" role="group" aria-label="What to write">
                    <ModeButton label="Clues" mode=InputMode::Clues />
                    <ModeButton label="My digits" mode=InputMode::Digits />
                    <ModeButton label="Marks" mode=InputMode::Marks />
                </div>
                {spare_key}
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

#[component]
pub fn UndoButtons() -> impl IntoView {
    let editor = use_feature::<Editor>();
    view! {
        <Button
            label="Undo"
            icon=Icon::Undo
            show_label=Label::Never
            enabled=editor.select(|_, model| model.games.can_undo())
            on_press=editor.sender(Action::Undo)
        />
        <Button
            label="Redo"
            icon=Icon::Redo
            show_label=Label::Never
            class="redo"
            enabled=editor.select(|_, model| model.games.can_redo())
            on_press=editor.sender(Action::Redo)
        />
    }
}

/// Puts the pad in place of the Puzzle box.
#[component]
pub fn PlayButton() -> impl IntoView {
    let play = use_feature::<Editor>().sender(Action::Play);
    view! { <Button label="Play" class="play" on_press=play /> }
}

#[component]
fn ModeButton(label: &'static str, mode: InputMode) -> impl IntoView {
    let editor = use_feature::<Editor>();
    let pressed = editor.select(move |_, model| model.input_mode == mode);
    view! { <Button label pressed on_press=editor.sender(Action::SetMode(mode)) /> }
}

#[component]
pub fn ExampleButton() -> impl IntoView {
    let load = use_feature::<Editor>().sender(Action::LoadExample);
    view! { <Button label="Example" on_press=load /> }
}

/// On a small screen it also brings the pad, and is named for that.
#[component]
pub fn ClearButton() -> impl IntoView {
    let clear = use_feature::<Editor>().sender(Action::Clear);
    view! {
        <Button label="Clear" class="wide-only" on_press=clear />
        <Button label="Type in" class="narrow-only" on_press=clear />
    }
}
