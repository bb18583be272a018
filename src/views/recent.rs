//! Earlier puzzles, with the work done on them.

use super::{
    controls::{button, button_that, close_button, remark},
    puzzle_card::open_file,
};
use crate::{
    html::{Element, View, div, views},
    platform,
    state::{Action, Sheet},
    store::Store,
};

pub fn recent() -> View {
    let store = Store::from_context();
    let list = store.show(
        |state| state.recent.clone(),
        |recent| div("recents").children(recent.sheets().iter().enumerate().map(row)),
    );
    let export = move || {
        let file = store.peek(|state| state.recent.export(*state.sheet()));
        platform::files::download("ninefold-puzzles.json", &file);
    };
    views![
        remark(
            "A puzzle that leaves the board is kept here with your progress, and is listed by its first row."
        ),
        list,
        div("row").child(button_that("Export all", export)).child(open_file("Import")),
    ]
}

fn row((index, sheet): (usize, &Sheet)) -> Element {
    let start: String = sheet.setup.givens().to_string().chars().take(9).collect();
    let label = format!("{start}  {}", sheet.summary());
    div("row")
        .child(button(&label, Action::Resume(index)).class("recent"))
        .child(close_button("Remove", Action::Forget(index)))
}
