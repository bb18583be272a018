//! The page, one flow from left to right: puzzle, board, steps.

mod controls;
mod course;
mod desk;
mod dialogs;
mod explanation;
mod export;
mod icon;
mod lab;
mod notices;
mod pad;
mod puzzle_card;
mod recent;
mod scan;
mod settings;
mod step_list;
mod steps;
mod transport;
mod verdict;

use self::{controls::button, icon::Icon};
use crate::{
    html::{Element, View, el, views},
    state::{Action, Dialog, LabAction},
    store::Store,
};

pub fn app() -> View {
    let page = |&is_in_lab: &bool| if is_in_lab { lab::lab() } else { desk::desk() };
    views![
        header(),
        Store::from_context().show(|state| state.lab.is_open, page),
        notices::notices(),
        dialogs::dialogs(),
    ]
}

fn header() -> Element {
    let show = |label, dialog| button(label, Action::Show(Some(dialog)));
    el("header")
        .class("top")
        .child(el("h1").child("Ninefold"))
        .child(el("p").class("tagline").child("A sudoku solver that teaches"))
        .child(show("Shortcuts", Dialog::Shortcuts).class("quiet wide-only"))
        .child(button("Learn", Action::Study("rules".to_owned(), None)).class("quiet"))
        .child(button("Lab", Action::Lab(LabAction::Open)).class("quiet"))
        .child(show("Export", Dialog::Export).icon(Icon::Share).class("quiet compact"))
        .child(show("Settings", Dialog::Settings).icon(Icon::Sliders).class("quiet compact"))
}
