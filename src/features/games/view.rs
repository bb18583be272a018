use leptos::prelude::*;
use ninefold_grid::{Cell, CellSet};
use ninefold_step::counted;

use super::{
    row::Row,
    state::{Action, MyPuzzles},
};
use crate::{
    components::{Button, CloseButton, Look, Switch},
    model::GameId,
    platform::{dates, storage},
    store::use_feature,
};

const EXPIRY: &str = "Safari erases saved games after seven days without a visit.";

/// The body of the dialog. Its children stand beside Export all.
#[component]
pub fn GameBrowser(children: Children) -> impl IntoView {
    let games = use_feature::<MyPuzzles>();
    // Thousands of games are sorted and searched again only when one of these changes.
    let inputs =
        games.select(|games, model| (games.query().to_owned(), model.games.list().revision()));
    let found = Memo::new(move |_| {
        inputs.with(|_| games.with_untracked(|games, model| games.found(model, dates::local)))
    });
    let most = games.select(|games, _| games.most_shown());
    let shown = move || Vec::from_iter(found.read().iter().copied().take(most.get()));
    let has_more = move || found.read().len() > most.get();
    view! {
        <StorageAdvice />
        <input
            class="search"
            type="search"
            aria-label="Search"
            placeholder="Search: hard, finished, Dec…"
            autocomplete="off"
            on:input:target=move |event| games.send(Action::Search(event.target().value()))
        />
        <Selection found />
        <div class="games">
            <ul>
                <For each=shown key=|id| *id let(id)>
                    <GameRow id />
                </For>
            </ul>
            <Show when=has_more>
                <Button label="Show more" on_press=games.sender(Action::ShowMore) />
            </Show>
        </div>
        <p class="remark" aria-live="polite">{games.select(|games, _| games.import_report())}</p>
        <div class="row">
            <Button label="Export all" is_once=true on_press=games.sender(Action::ExportAll) />
            {children()}
        </div>
    }
}

#[component]
fn StorageAdvice() -> impl IntoView {
    let is_full = use_feature::<MyPuzzles>().select(|_, model| model.messages.is_storage_full);
    let expiry = storage::expires().then(|| {
        view! {
            <p class="remark">
                {EXPIRY}
                " To keep them, export them, add Ninefold to your Home Screen or Dock, and import them there."
            </p>
        }
    });
    view! {
        <Show when=move || is_full.get()>
            <p class="warning">
                "This browser's storage is full, so your latest work is not saved. Export all, and then remove some games."
            </p>
        </Show>
        {expiry}
    }
}

/// Selecting all that the search has found, removing what is selected, and putting it back.
#[component]
fn Selection(found: Memo<Vec<GameId>>) -> impl IntoView {
    let games = use_feature::<MyPuzzles>();
    let selected = games.select(|games, _| games.selected().len());
    let removed = games.select(|games, _| games.removed_count());
    let are_all_selected = games.select(move |games, model| {
        let is_selected = |id: &GameId| games.selected().contains(id) || *id == model.games.id();
        !games.selected().is_empty() && found.read().iter().all(is_selected)
    });
    let count = move || match selected.get() {
        0 => counted(found.read().len(), "game"),
        selected => format!("{selected} selected"),
    };
    let put_back = move || {
        let label = format!("Put back {}", Some(removed.get()).filter(|&count| count > 0)?);
        Some(view! { <Button label look=Look::Link on_press=games.sender(Action::PutBack) /> })
    };
    view! {
        <div class="selection">
            <Switch
                label="All"
                is_on=are_all_selected
                on_change=move |is_on| games.send(Action::Select(found.get_untracked(), is_on))
            />
            <span class="remark" aria-live="polite">{count}</span>
            {put_back}
            <Button
                label="Remove"
                enabled=Signal::derive(move || selected.get() != 0)
                on_press=games.sender(Action::RemoveSelected)
            />
        </div>
    }
}

#[component]
fn GameRow(id: GameId) -> impl IntoView {
    let games = use_feature::<MyPuzzles>();
    let row = games.select(move |_, model| {
        model.games.list().get(id).map(|saved| Row::new(saved, dates::local)).unwrap_or_default()
    });
    let is_on_board = games.select(move |_, model| model.games.id() == id);
    let summary = move || {
        let Row { title, progress, date, givens, entered } = row.get();
        let when = if is_on_board.get() { "On the board".to_owned() } else { date };
        view! {
            <Thumbnail givens entered />
            <strong>{title}</strong>
            " "
            <span>{progress}</span>
            " "
            <span>{when}</span>
        }
    };
    view! {
        <li>
            <label class="switch">
                <input
                    type="checkbox"
                    aria-label=move || format!("Select {}, {}", row.read().title, row.read().progress)
                    disabled=is_on_board
                    prop:checked=games.select(move |games, _| games.selected().contains(&id))
                    on:change:target=move |event| {
                        games.send(Action::Select(vec![id], event.target().checked()));
                    }
                />
            </label>
            <button type="button" class="game" on:click=move |_| games.send(Action::Resume(id))>
                {summary}
            </button>
        </li>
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
            <path class="blank" d=dots(!(givens | entered)) />
            <path class="given" d=dots(givens) />
            <path class="entered" d=dots(entered) />
        </svg>
    }
}

/// Tells someone with games to lose that their browser will erase them, until they dismiss it. Its
/// children lead to the remedy.
#[component]
pub fn ExpiryAdvice(children: ChildrenFn) -> impl IntoView {
    let games = use_feature::<MyPuzzles>();
    let expires = storage::expires();
    let is_due = games.select(move |_, model| {
        expires && !model.settings().knows_of_expiry && model.games.list().has_work()
    });
    view! {
        <Show when=move || is_due.get()>
            <div class="notice" role="note">
                <p>{EXPIRY}</p>
                {children()}
                <CloseButton label="Dismiss notice" on_press=games.sender(Action::DismissExpiry) />
            </div>
        </Show>
    }
}
