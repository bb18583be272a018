//! The learning column: the current step, and under it the list of them all.

use leptos::prelude::*;
use ninefold_grid::CellSet;
use web_sys::{Event, HtmlElement};

use super::{
    controls::{column_title, offers},
    explanation::{Narrator, named_cells},
    step_list::step_list,
};
use crate::{
    board::Scene,
    html::{Element, View, div, el, views},
    platform::focus,
    state::{Notation, Panel, State, Walk},
    store::{Slice, Store},
};

pub fn steps(scene: Slice<Scene>, spotlight: RwSignal<CellSet>) -> Element {
    let store = Store::from_context();
    let announced = store.show(State::announcement, String::clone);
    let card = el("section").class("steps card").label("Steps");
    div("steps-column")
        .child(column_title("3 · Steps"))
        .child(card.child(current(scene, spotlight)).child(step_list()))
        .child(div("unseen").attr("aria-live", "polite").child(announced))
}

fn current(scene: Slice<Scene>, spotlight: RwSignal<CellSet>) -> Element {
    let store = Store::from_context();
    let words = store.show(
        |state| (state.panel(), state.walk().cloned(), state.settings.notation),
        move |(panel, walk, notation): &(Option<Panel>, Option<Walk>, Notation)| {
            scene.with(|scene| {
                let narrator = Narrator { scene, notation: *notation, lit: &[] };
                views![
                    panel.as_ref().map(|panel| show_panel(panel, narrator)),
                    walk.as_ref().and_then(|walk| narrator.step(walk)),
                ]
            })
        },
    );
    let subject = store.select(|state| (state.panel(), state.walk().map(|walk| walk.place)));
    let mut is_first = true;
    let start_at_the_top = move |current: &HtmlElement| {
        subject.track();
        // The name that was pointed at goes without a mouse-out event.
        spotlight.set(CellSet::EMPTY);
        if !std::mem::take(&mut is_first) {
            let current = current.clone();
            // Scrolling now would lay the page out an extra time.
            request_animation_frame(move || {
                current.set_scroll_top(0);
                focus::catch();
            });
        }
    };
    div("current")
        .attr("tabindex", "0")
        .on("mouseover", move |event: &Event| spotlight.set(named_cells(event).unwrap_or_default()))
        .on("mouseout", move |_: &Event| spotlight.set(CellSet::EMPTY))
        .effect(start_at_the_top)
        .child(words)
        .child(div("offers small").child(store.show(State::step_offers, |all| offers(all))))
}

fn show_panel(panel: &Panel, narrator: Narrator) -> View {
    views![
        (!panel.title.is_empty()).then(|| el("h3").child(&*panel.title)),
        View::List(panel.paragraphs.iter().map(|words| narrator.paragraph(words).into()).collect()),
        div("offers").children(offers(&panel.offers)),
    ]
}
