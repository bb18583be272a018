//! What was read, cell by cell.

use leptos::{html::Div, prelude::*};
use ninefold_grid::{Cell, Digit};

use super::{
    reading::Content,
    state::{Action, Scanner},
};
use crate::store::use_feature;

#[component]
pub fn ReadBoard() -> impl IntoView {
    let cursor = use_feature::<Scanner>().select(|scanner, _| scanner.cursor());
    // The focus would stay on Close, where Enter throws the reading away.
    let board = NodeRef::<Div>::new();
    board.on_load(|board| request_animation_frame(move || _ = board.focus()));
    view! {
        <div
            node_ref=board
            class="small-board"
            role="listbox"
            aria-label="What was read"
            aria-activedescendant=move || id_of(cursor.get())
            tabindex="0"
        >
            {Cell::all().map(|cell| view! { <ReadCell cell cursor /> }).collect_view()}
        </div>
    }
}

#[component]
fn ReadCell(cell: Cell, cursor: Memo<Cell>) -> impl IntoView {
    let scanner = use_feature::<Scanner>();
    let content = scanner
        .select(move |scanner, _| scanner.reading().map(|it| it.content(cell)).unwrap_or_default());
    let is_doubtful = scanner
        .select(move |scanner, _| scanner.reading().is_some_and(|it| it.doubtful().contains(cell)));
    let name = scanner.select(move |_, model| model.settings().notation.write(&cell.into()));
    let label = move || {
        let doubt = if is_doubtful.get() { ", doubtful" } else { "" };
        format!("{}: {}{doubt}", name.read(), in_words(content.get()))
    };
    view! {
        <div
            id=id_of(cell)
            role="option"
            class:doubtful=is_doubtful
            aria-label=label
            aria-selected=move || (cursor.get() == cell).to_string()
            on:click=move |_| scanner.send(Action::Select(cell))
        >
            <span class=move || class_of(content.get())>{move || text_of(content.get())}</span>
        </div>
    }
}

fn id_of(cell: Cell) -> String {
    format!("read-{cell}")
}

fn in_words(content: Content) -> String {
    match content {
        Content::Blank => "blank".to_owned(),
        Content::Clue(digit) => format!("clue {digit}"),
        Content::Entry(digit) => format!("your {digit}"),
        Content::Marks(digits) => {
            digits.iter().fold("marks".to_owned(), |words, digit| format!("{words} {digit}"))
        }
    }
}

fn class_of(content: Content) -> &'static str {
    match content {
        Content::Blank => "",
        Content::Clue(_) => "given",
        Content::Entry(_) => "entered",
        Content::Marks(_) => "read-marks",
    }
}

/// Marks keep their places, in three lines of three.
fn text_of(content: Content) -> String {
    match content {
        Content::Blank => String::new(),
        Content::Clue(digit) | Content::Entry(digit) => digit.to_string(),
        Content::Marks(digits) => {
            let slot = |digit: Digit| {
                let after = if [3, 6].contains(&digit.value()) { "\n" } else { "" };
                format!("{}{after}", if digits.contains(digit) { digit.to_char() } else { ' ' })
            };
            Digit::all().map(slot).collect()
        }
    }
}
