//! Every step of the solve. A run of singles folds into one row until the walk enters it.

use std::{ops::Range, sync::Arc};

use super::controls::{plain_button, reveal};
use crate::{
    html::{Element, View, el, span},
    state::{Action, Move, Place, Purpose, Solved, State, outline},
    store::Store,
};

pub fn step_list() -> View {
    let listed = |state: &State| {
        let solved = &state.walk()?.solved;
        (solved.purpose != Purpose::Example && solved.steps.len() > 1).then(|| solved.clone())
    };
    Store::from_context().show(listed, |solved| solved.as_ref().map(list))
}

fn current_step(state: &State) -> Option<usize> {
    match state.walk()?.place {
        Place::Step(index) => Some(index),
        _ => None,
    }
}

fn list(solved: &Arc<Solved>) -> Element {
    let store = Store::from_context();
    let rows = outline::rows(solved).into_iter().map(|run| {
        let (solved, steps) = (solved.clone(), run.clone());
        store.show(
            move |state| current_step(state).filter(|index| steps.contains(index)),
            move |&current| item(&solved, run.clone(), current),
        )
    });
    let current = store.select(current_step);
    el("ol").class("step-list").children(rows).effect(move |list: &web_sys::Element| {
        current.track();
        reveal(list, "[aria-current]");
    })
}

fn item(solved: &Solved, run: Range<usize>, current: Option<usize>) -> Element {
    let step = |index: usize| {
        let step = &solved.steps[index];
        let row = row(index, &(index + 1).to_string(), &step.name, &step.effects.to_string());
        let mark = (current == Some(index)).then(|| "step".to_owned());
        el("li").child(row.optional_attr("aria-current", mark))
    };
    let Range { start, end } = run;
    let name = match solved.purpose {
        _ if run.len() == 1 => return step(start),
        Purpose::Alternatives => format!("{} × {}", solved.steps[start].name, run.len()),
        _ => format!("{} singles", run.len()),
    };
    let heading = row(start, &format!("{}–{end}", start + 1), &name, "");
    el("li")
        .child(heading.attr("aria-expanded", current.is_some()))
        .children(current.map(|_| el("ol").children(run.map(step))))
}

fn row(index: usize, number: &str, name: &str, effects: &str) -> Element {
    let store = Store::from_context();
    plain_button()
        .on_click(move || store.send(Action::Walk(Move::To(Place::Step(index)))))
        .child(span("number").child(number))
        .child(" ")
        .child(span("name").child(name))
        .child(" ")
        .child(span("effects").child(effects))
}
