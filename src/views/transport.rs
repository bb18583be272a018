//! Moving through a solve: the strip of steps, which is the scrubber, and the buttons.

use std::cmp::Ordering;

use leptos::prelude::event_target_value;
use web_sys::{Event, HtmlInputElement};

use super::{
    Icon,
    controls::{button, group, offers, plain_button},
    pad::digit_keys,
};
use crate::{
    html::{Element, View, div, el, svg, views},
    state::{Action, Move, Place, State, Walk},
    store::Store,
};

pub fn transport() -> View {
    let store = Store::from_context();
    let has_steps =
        store.select(|state| state.walk().is_some_and(|walk| !walk.solved.steps.is_empty()));
    let go = |label, movement| button(label, Action::Walk(movement)).enabled(has_steps);
    let buttons = group("transport", "Move through the steps")
        .child(go("Start", Move::To(Place::Start)).icon(Icon::Start).class("compact"))
        .child(go("Back", Move::Back).icon(Icon::Back).class("compact"))
        .child(go("Next step", Move::Next).class("main"))
        .child(go("Next key step", Move::NextKey).icon(Icon::Skip).class("compact"))
        .child(go("End", Move::To(Place::End)).icon(Icon::End).class("compact"));
    views![store.show(|state| state.walk().cloned(), |walk| walk.as_ref().map(strip)), buttons]
}

/// The buttons for a hint, an answer, a lesson or practice.
pub fn bar() -> View {
    let store = Store::from_context();
    let answers = store.show(
        |state| state.study.as_ref().is_some_and(|study| study.is_open_question()),
        |is_asked| is_asked.then(|| group("answers", "Digit pad").children(digit_keys())),
    );
    let buttons = store.show(State::bar, |bar| bar.as_deref().map(offers));
    views![answers, group("transport bar", "What to do next").child(buttons)]
}

fn strip(walk: &Walk) -> Element {
    let store = Store::from_context();
    let count = walk.solved.steps.len();
    // The scrubber's value: 0 at the start, a step's number, or one more than the last at the end.
    let notch = match walk.place {
        Place::Start => 0,
        Place::Step(index) => index + 1,
        Place::End => count + 1,
    };
    let scrub = move |event: &Event| {
        let notch: usize = event_target_value(event).parse().unwrap_or_default();
        store.send(Action::Walk(Move::To(notch.checked_sub(1).map_or(Place::Start, Place::Step))));
    };
    let scrubber = el("input")
        .attr("type", "range")
        .label("Step")
        .attr("aria-valuetext", walk.title())
        .attr("min", "0")
        .attr("max", count + 1)
        .effect(move |input: &HtmlInputElement| input.set_value(&notch.to_string()))
        .on("input", scrub);
    let chart = svg("svg")
        .attr("viewBox", format!("0 0 {} 100", count * 10 + 10))
        .attr("preserveAspectRatio", "none")
        .decorative()
        .child(bars(walk, notch, Ordering::Less).class("behind"))
        .child(bars(walk, notch, Ordering::Equal).class("here"))
        .child(bars(walk, notch, Ordering::Greater).class("ahead"));
    let (label, icon) = if walk.autoplay { ("Pause", Icon::Pause) } else { ("Play", Icon::Play) };
    let play = plain_button()
        .class("button quiet bare")
        .label(label)
        .on_click(move || store.send(Action::Walk(Move::ToggleAutoplay)))
        .child(icon);
    div("strip").child(play).child(div("track").child(chart).child(scrubber))
}

/// One bar for each step on a side of the notch, taller for harder.
fn bars(walk: &Walk, notch: usize, side: Ordering) -> Element {
    let mut outline = String::new();
    for (number, step) in (1_usize..).zip(&walk.solved.steps) {
        if number.cmp(&notch) == side {
            let height = 16 + usize::from(step.cost) * 5 / 6;
            outline += &format!("M{} 100h8v-{height}h-8z", number * 10 - 4);
        }
    }
    svg("path").attr("d", outline)
}
