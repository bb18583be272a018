//! The Lab.

mod compare;
mod watch;

use super::{
    controls::{Button, back_to_puzzle, button},
    puzzle_card::problem,
};
use crate::{
    html::{Element, el},
    state::{Action, LabAction},
};

pub fn lab() -> Element {
    el("main")
        .class("lab")
        .child(back_to_puzzle())
        .child(problem())
        .child(watch::watch())
        .child(compare::compare())
}

fn act(label: &str, action: LabAction) -> Button {
    button(label, Action::Lab(action))
}

fn section(title: &str) -> Element {
    el("section").class("card").label(title).child(el("h2").child(title))
}
