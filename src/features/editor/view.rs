use leptos::prelude::*;
use ninefold_grid::CellSet;

use super::{action::Action, state::Editor};
use crate::{
    components::{Board, Button, Drag, Icon, Label},
    model::Scene,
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
            on_select=move |cell| editor.send(Action::Focus(cell))
            on_tap=move |tap| editor.send(Action::Tap(tap))
            on_drag=move |Drag { cell, adds }| editor.send(Action::Drag { cell, adds })
            takes_drags=editor.select(|_, model| {
                model.has_workbench() && !model.activity().is_reasoning() && model.playback().is_none()
            })
            taps_toggle=editor.select(|editor, model| editor.holds_keys(model) && !model.activity().is_reasoning())
        />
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
pub fn ExampleButton() -> impl IntoView {
    let load = use_feature::<Editor>().sender(Action::LoadExample);
    view! { <Button label="Example" on_press=load /> }
}

/// Puts an empty board in place of the game, with the pad ready for its clues.
#[component]
pub fn TypeInButton() -> impl IntoView {
    let clear = use_feature::<Editor>().sender(Action::Clear);
    view! { <Button label="Type in" on_press=clear /> }
}
