//! The position as text, to copy or to download.

use leptos::prelude::*;
use ninefold_formats::Format;

use super::controls::{button_that, copy_button, labelled, menu};
use crate::{
    html::{View, div, el, live, views},
    platform,
    state::State,
    store::Store,
};

/// Each form, with its name and the file that it is saved as.
const FORMS: [(Format, &str, &str); 5] = [
    (Format::Link, "Link", "sudoku-link.txt"),
    (Format::Line, "Line", "sudoku.txt"),
    (Format::Grid, "Grid", "sudoku-grid.txt"),
    (Format::Marks, "Pencil marks", "sudoku-marks.txt"),
    (Format::Hodoku, "HoDoKu line", "sudoku-hodoku.txt"),
];

pub fn export() -> View {
    let subject = |state: &State| (*state.sheet(), state.shown_setup(), state.step_link());
    Store::from_context().show(subject, |_| form())
}

fn form() -> View {
    let store = Store::from_context();
    let has_stages = store.peek(|state| {
        state.sheet().position() != state.shown_setup() || state.step_link().is_some()
    });
    let form = RwSignal::new(0);
    // Beside the finished board, it is the puzzle that people want to pass on.
    let stage = RwSignal::new(usize::from(has_stages && store.peek(State::is_at_a_step)));
    let text = move || store.peek(|state| written(state, FORMS[form.get()].0, stage.get() == 1));
    let download = move || _ = platform::files::download(FORMS[form.get()].2, &(text() + "\n"));
    let choice = |label, names: &[&str], chosen: RwSignal<usize>| {
        labelled(label, menu(label, names, move || chosen.get(), move |index| chosen.set(index)))
    };
    let preview = move || {
        let class = if FORMS[form.get()].0.is_tall() { "" } else { "wrapped" };
        el("pre").class(class).attr("tabindex", "0").child(text())
    };
    views![
        has_stages.then(|| choice("Position", &["My position", "As on the board"], stage)),
        choice("Form", &FORMS.map(|(_, name, _)| name), form),
        live(preview),
        div("row")
            .child(copy_button("Copy", "main", Box::new(text)))
            .child(button_that("Download", download)),
    ]
}

fn written(state: &State, format: Format, as_shown: bool) -> String {
    let fragment = match (format, as_shown) {
        (Format::Link, false) => state.sheet().link(),
        (Format::Link, true) => {
            state.step_link().unwrap_or_else(|| format.write(&state.shown_setup()))
        }
        (_, false) => return format.write(&state.sheet().position()),
        (_, true) => return format.write(&state.shown_setup()),
    };
    platform::address() + &fragment
}
