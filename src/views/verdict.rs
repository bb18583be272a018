//! The verdict, and the techniques that the solve took.

use super::controls::button;
use crate::{
    html::{Element, View, div, el, live, span, views},
    state::{Action, Move, Place, Solved, State, Status, outline},
    store::Store,
};

pub fn verdict_card() -> Element {
    let store = Store::from_context();
    let is_running = store.select(State::is_busy);
    let class = move || if is_running.get() { "verdict card running" } else { "verdict card" };
    let progress = || {
        div("progress")
            .child(span("spinner"))
            .child(button("Cancel", Action::Cancel).class("quiet accent"))
    };
    let finished = |state: &State| {
        let solved = &state.walk()?.solved;
        solved.outcome()?.micros.map(|_| solved.clone())
    };
    el("div")
        .live_attr("class", move || Some(class().to_owned()))
        .child(store.show(
            |state| (Status::of(state), state.walk().and_then(|walk| walk.rating)),
            |(words, rating)| status(words, rating.map(|rating| rating.label())),
        ))
        .child(live(move || is_running.get().then(progress)))
        .child(store.show(finished, |solved| solved.as_deref().map(techniques)))
}

fn status(status: &Status, rating: Option<String>) -> Element {
    el("div")
        .role("status")
        .child(el("strong").child(status.headline))
        .child(" ")
        .child(span("facts").child(status.facts.join(" · ")))
        .child(" ")
        .child(span("rating").children(rating))
        .child(" ")
        .child(span("detail").children(status.detail.as_deref()))
}

fn techniques(solved: &Solved) -> View {
    let chip = |(name, index): (String, usize)| {
        button(&name, Action::Walk(Move::To(Place::Step(index)))).class("chip")
    };
    views![
        button("Edit puzzle", Action::Cancel).class("quiet accent edit"),
        div("chips").children(outline::techniques(&solved.steps).into_iter().map(chip)),
    ]
}
