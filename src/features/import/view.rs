use leptos::prelude::*;

use super::state::{Action, Import};
use crate::{components::Select, store::use_feature};

#[component]
pub fn PuzzleBox() -> impl IntoView {
    let import = use_feature::<Import>();
    // With `inputmode`, a phone's keyboard does not cover the board. The box still takes a paste.
    view! {
        <textarea
            class="puzzle-box"
            aria-label="Puzzle"
            placeholder="Paste a puzzle here"
            rows="3"
            inputmode="none"
            spellcheck="false"
            autocomplete="off"
            prop:value=import.select(Import::box_text)
            on:input:target=move |event| import.send(Action::Read(event.target().value()))
        />
    }
}

/// The puzzles of a file or a paste that held several.
#[component]
pub fn PuzzleList() -> impl IntoView {
    let import = use_feature::<Import>();
    let collection = import.select(|_, model| model.collection.clone());
    let chosen = import.select(|import, _| import.chosen());
    move || {
        let collection = collection.get()?;
        let names = collection.puzzles.iter().map(|(name, _)| name.clone());
        Some(view! {
            <div class="list">
                {format!("{} puzzles", collection.puzzles.len())}
                <Select
                    label="Choose from the list"
                    options=names.enumerate().collect()
                    value=chosen
                    on_change=move |index| import.send(Action::Choose(index))
                />
            </div>
        })
    }
}
