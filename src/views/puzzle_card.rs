//! Getting a puzzle in, and asking for it to be solved.

use leptos::prelude::{event_target, event_target_value};
use ninefold_step::{FAMOUS, Level};
use ninefold_worker::Collection;
use web_sys::{Event, HtmlInputElement, HtmlTextAreaElement};

use super::{
    Icon,
    controls::{Button, button, button_that, close_button, column_title, state_menu},
};
use crate::{
    html::{Element, View, div, el, views},
    platform,
    state::{Action, Dialog, Edit, State},
    store::Store,
};

pub fn puzzle_card() -> Element {
    let store = Store::from_context();
    let pick = move || store.send(Action::Pick { seed: platform::random_seed() });
    let sources = div("row sources")
        .child(open_file("Open"))
        .child(button("Example", Action::Edit(Edit::Example)))
        .child(button("Clear", Action::Edit(Edit::Clear)))
        .child(
            button("Recent", Action::Show(Some(Dialog::Recent))).icon(Icon::Clock).class("bare"),
        );
    // For pictures, a phone offers its camera too.
    let photo = chooser("Photo", "image/*").icon(Icon::Camera).class("bare");
    let list = store.show(
        |state| state.list.as_ref().map(|list| list.0.clone()),
        |collection| collection.as_deref().map(list),
    );
    let card = div("card")
        .child(puzzle_box())
        .child(problem())
        .child(list)
        .child(div("row pick").child(button_that("Pick one", pick)).child(levels()).child(photo))
        .child(sources)
        .child(
            div("row go")
                .child(button("Hint", Action::Hint))
                .child(button("Solve", Action::Solve).class("main")),
        );
    div("puzzle").child(column_title("1 · Puzzle")).child(card)
}

fn puzzle_box() -> Element {
    let store = Store::from_context();
    let text = store.select(State::puzzle_text);
    el("textarea")
        .label("Puzzle")
        .attr("placeholder", "Paste a puzzle here")
        .attr("rows", "3")
        // A phone's keyboard would cover the board; the box still takes a paste.
        .attr("inputmode", "none")
        .attr("spellcheck", "false")
        .attr("autocomplete", "off")
        .effect(move |area: &HtmlTextAreaElement| text.with(|text| area.set_value(text)))
        .on("input", move |event: &Event| store.send(Action::Read(event_target_value(event))))
}

/// The levels, and after them the famous puzzles.
fn levels() -> Element {
    let famous = FAMOUS.iter().map(|famous| format!("{}, by {}", famous.name, famous.maker));
    let famous: Vec<String> = famous.collect();
    let levels = Level::ALL.iter().map(|level| level.name());
    state_menu(
        "Level",
        &Vec::from_iter(levels.chain(famous.iter().map(String::as_str))),
        |state| state.famous.map_or(state.settings.level as usize, |at| Level::ALL.len() + at),
        |index| match Level::ALL.get(index) {
            Some(&level) => Action::SetLevel(level),
            None => Action::SetFamous(index - Level::ALL.len()),
        },
    )
}

fn chooser(label: &str, kinds: &'static str) -> Button {
    button_that(label, move || _ = platform::files::choose(kinds))
}

pub fn open_file(label: &str) -> View {
    let store = Store::from_context();
    let on_change = move |event: &Event| {
        let picker: HtmlInputElement = event_target(event);
        platform::files::open(store, picker.files());
        // Otherwise the same file could not be opened twice running.
        picker.set_value("");
    };
    let picker = el("input").attr("type", "file").attr("hidden", "").on("change", on_change);
    views![chooser(label, ""), picker]
}

/// The puzzles of a file or a paste that held several.
fn list(collection: &Collection) -> Element {
    let names = Vec::from_iter(collection.puzzles.iter().map(|(name, _)| &**name));
    let menu = state_menu(
        "Choose from the list",
        &names,
        |state| state.list.as_ref().map_or(0, |list| list.1),
        Action::Choose,
    );
    div("list").child(format!("{} puzzles", names.len())).child(menu)
}

pub fn problem() -> View {
    let alert = |problem: &str| {
        div("problem")
            .child(el("p").role("alert").child(problem))
            .child(close_button("Dismiss", Action::DismissProblem))
    };
    Store::from_context()
        .show(|state| state.problem.clone(), move |text| text.as_deref().map(alert))
}
