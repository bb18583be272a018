//! The digit pad, under the board while a puzzle is edited.

use ninefold_grid::Digit;

use super::{
    Icon,
    controls::{Button, button, group},
};
use crate::{
    html::Element,
    state::{Action, Edit, Pen, State},
    store::Store,
};

fn key(label: &str, edit: Edit) -> Button {
    button(label, Action::Edit(edit))
}

pub fn digit_keys() -> impl Iterator<Item = Button> {
    Digit::all().map(|digit| key(&digit.to_string(), Edit::Type(Some(digit))).class("digit"))
}

pub fn pad() -> Element {
    let store = Store::from_context();
    let is_automatic = store.select(|state| state.sheet().automatic);
    let spare = store.show(
        |state| state.pen == Pen::Clues,
        move |writes_clues| match writes_clues {
            true => key("Blank", Edit::Type(None)).class("spare"),
            false => key("Auto marks", Edit::ToggleAutomatic).class("spare").pressed(is_automatic),
        },
    );
    let pen = |label, pen| {
        key(label, Edit::Use(pen)).pressed(store.select(move |state| state.pen == pen))
    };
    let pens = group("pens", "What to write")
        .child(pen("Clues", Pen::Clues))
        .child(pen("My digits", Pen::Digits))
        .child(pen("Marks", Pen::Marks));
    let tool = |label, edit, icon| key(label, edit).icon(icon).class("tool bare");
    group("pad", "Digit pad")
        .children(digit_keys())
        .child(pens)
        .child(spare)
        .child(tool("Erase", Edit::Backspace, Icon::Erase))
        .child(tool("Undo", Edit::Undo, Icon::Undo).enabled(store.select(State::can_undo)))
        .child(tool("Redo", Edit::Redo, Icon::Redo).enabled(store.select(State::can_redo)))
}
