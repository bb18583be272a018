//! Earlier puzzles, with the work done on them.

use ninefold_grid::{Cell, CellSet, Setup};

use super::{
    Icon,
    controls::{button, button_that, plain_button, remark},
    puzzle_card::open_file,
};
use crate::{
    html::{Element, View, div, el, span, svg, views},
    platform,
    state::{Action, Sheet},
    store::Store,
};

pub fn recent() -> View {
    let store = Store::from_context();
    let list = store.show(
        |state| (state.recent.clone(), state.removals.clone()),
        |(recent, removals)| {
            let rows = recent.sheets().iter().enumerate();
            div("recents")
                .children(rows.map(|(index, sheet)| row(index, sheet, removals.contains(sheet))))
        },
    );
    let export = move || {
        let file = store.peek(|state| state.recent.export(*state.sheet()));
        platform::files::download("ninefold-puzzles.json", &file);
    };
    views![
        remark(
            "A puzzle that leaves the board is kept here with your progress, as is the puzzle of any other tab."
        ),
        list,
        div("row").child(button_that("Export all", export)).child(open_file("Import")),
    ]
}

fn row(index: usize, sheet: &Sheet, is_removed: bool) -> Element {
    let store = Store::from_context();
    let first_row: String = sheet.setup.givens().to_string().chars().take(9).collect();
    let resume = plain_button()
        .class(if is_removed { "button recent removed" } else { "button recent" })
        .on_click(move || store.send(Action::Resume(index)))
        .child(thumbnail(&sheet.setup))
        .child(span("label").child(sheet.summary()))
        .child(" ")
        .child(el("code").child(first_row));
    let (label, icon) = if is_removed { ("Put back", Icon::Undo) } else { ("Remove", Icon::Close) };
    let toggle = button(label, Action::ToggleRemoval(index)).icon(icon).class("quiet bare");
    div("row").child(resume).child(toggle)
}

/// The pattern of the clues, and of the player's digits among them.
fn thumbnail(setup: &Setup) -> Element {
    let dots = |class: &str, cells: CellSet| {
        let dot = |cell: Cell| {
            format!("M{} {}h3v3h-3z", cell.column().offset() * 4, cell.row().offset() * 4)
        };
        svg("path").class(class).attr("d", cells.iter().map(dot).collect::<String>())
    };
    svg("svg")
        .attr("viewBox", "0 0 35 35")
        .decorative()
        .child(dots("blank", CellSet::ALL))
        .child(dots("given", setup.givens().filled()))
        .child(dots("entered", setup.placed()))
}
