use leptos::prelude::*;
use ninefold_grid::{Cell, CellSet};

use super::state::{Action, Games};
use crate::{
    components::{Button, Icon, Label, Look},
    model::Game,
    store::use_feature,
};

/// Its children stand beside Export all.
#[component]
pub fn RecentList(children: Children) -> impl IntoView {
    let games = use_feature::<Games>();
    let recent = games.select(|_, model| model.recent.games().to_vec());
    view! {
        <p class="remark">
            "A puzzle that leaves the board is kept here with your progress, as is the puzzle of any other tab."
        </p>
        <div class="recents">
            <For each=move || recent.get() key=|game| *game let(game)>
                <Row game />
            </For>
        </div>
        <div class="row">
            <Button label="Export all" on_press=games.sender(Action::ExportAll) />
            {children()}
        </div>
    }
}

#[component]
fn Row(game: Game) -> impl IntoView {
    let games = use_feature::<Games>();
    let is_removed = games.select(move |games, _| games.is_removed(&game));
    let toggle = move || {
        let (label, icon) =
            if is_removed.get() { ("Put back", Icon::Undo) } else { ("Remove", Icon::Close) };
        let on_press = games.sender(Action::ToggleRemoval(game));
        view! { <Button label icon look=Look::Quiet show_label=Label::Never on_press /> }
    };
    let first_row: String = game.givens().to_string().chars().take(9).collect();
    view! {
        <div class="row">
            <button
                type="button"
                class="button recent"
                class:removed=is_removed
                on:click=move |_| games.send(Action::Resume(game))
            >
                <Thumbnail givens=game.givens().filled() entered=game.setup().placed() />
                <span class="label">{game.summary()}</span>
                " "
                <code>{first_row}</code>
            </button>
            {toggle}
        </div>
    }
}

/// The pattern of the clues, and of the player's digits among them.
#[component]
fn Thumbnail(givens: CellSet, entered: CellSet) -> impl IntoView {
    let dot =
        |cell: Cell| format!("M{} {}h3v3h-3z", cell.column().offset() * 4, cell.row().offset() * 4);
    let dots = |cells: CellSet| cells.iter().map(dot).collect::<String>();
    view! {
        <svg viewBox="0 0 35 35" aria-hidden="true">
            <path class="blank" d=dots(CellSet::ALL) />
            <path class="given" d=dots(givens) />
            <path class="entered" d=dots(entered) />
        </svg>
    }
}
