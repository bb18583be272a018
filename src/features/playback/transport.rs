//! The controls under the board while steps are on show.

use std::cmp::Ordering;

use leptos::prelude::*;
use web_sys::PointerEvent;

use super::state::{Action, Stepper};
use crate::{
    components::{Button, Icon, Label, Look},
    model::{Move, Place, Playback},
    platform::dom,
    store::use_feature,
};

/// For a solution.
#[component]
pub fn Transport() -> impl IntoView {
    let stepper = use_feature::<Stepper>();
    let enabled = stepper.select(|_, model| step_count(model.playback()) > 0);
    let button = move |label, icon: Icon, movement| {
        let on_press = stepper.sender(Action::Move(movement));
        view! { <Button label icon show_label=Label::OnWideScreens enabled on_press /> }
    };
    view! {
        <Strip />
        <div class="bar transport" role="group" aria-label="Move through the steps">
            {button("Start", Icon::Start, Move::To(Place::Start))}
            {button("Back", Icon::Back, Move::Back)}
            <Button
                label="Next step"
                look=Look::Main
                enabled
                on_press=stepper.sender(Action::Move(Move::Next))
            />
            {button("Skip singles", Icon::Skip, Move::NextPastSingles)}
            {button("End", Icon::End, Move::To(Place::End))}
        </div>
    }
}

/// For a hint or an answer. Its children come after Apply.
#[component]
pub fn AnswerBar(children: Children) -> impl IntoView {
    let stepper = use_feature::<Stepper>();
    let has_several = stepper.select(|_, model| step_count(model.playback()) > 1);
    let can_apply = stepper
        .select(|_, model| model.playback().is_some_and(|it| !it.steps_to_apply().is_empty()));
    let close = move || view! { <Button label="Close" on_press=stepper.sender(Action::Close) /> };
    view! {
        <div class="bar" role="group" aria-label="What to do next">
            <Show when=move || has_several.get() fallback=close>
                <Button
                    label="Back"
                    icon=Icon::Back
                    show_label=Label::OnWideScreens
                    on_press=stepper.sender(Action::Move(Move::Back))
                />
                <Button label="Next step" on_press=stepper.sender(Action::Move(Move::Next)) />
            </Show>
            <Show when=move || can_apply.get()>
                <Button label="Apply" look=Look::Main class="apply" on_press=stepper.sender(Action::Apply) />
            </Show>
            {children()}
        </div>
    }
}

/// A bar for each step, taller for harder. It is also the scrubber.
#[component]
fn Strip() -> impl IntoView {
    let stepper = use_feature::<Stepper>();
    let playback = stepper.select(|_, model| model.playback().cloned());
    let count = Memo::new(move |_| step_count(playback.read().as_ref()));
    // The scrubber's value: 0 at the start, a step's number, or one more than the last at the end.
    let notch = Memo::new(move |_| match playback.read().as_ref().map(Playback::place) {
        Some(Place::Step(index)) => index + 1,
        Some(Place::End) => count.get() + 1,
        _ => 0,
    });
    let bars = move |side| move || playback.read().as_ref().map(|it| bars(it, notch.get(), side));
    // An iPhone moves a slider only by its thumb, so a finger anywhere on the strip is followed here.
    let follow_finger = move |event: PointerEvent| {
        if event.pointer_type() == "touch" {
            let [share, _] = dom::shares(&event, &event_target(&event));
            let number = (share * (count.get_untracked() + 1) as f64).round() as usize;
            stepper.send(Action::Move(Move::To(Place::numbered(number))));
        }
    };
    // One closure sets `max` and then the value, which an earlier `max` could cut short.
    let scrubber = move || {
        view! {
            <input
                type="range"
                aria-label="Step"
                aria-valuetext=playback.read().as_ref().map(Playback::title)
                min="0"
                max=count.get() + 1
                prop:value=notch.get().to_string()
                on:input:target=move |event| {
                    let number = event.target().value().parse().unwrap_or_default();
                    stepper.send(Action::Move(Move::To(Place::numbered(number))));
                }
            />
        }
    };
    view! {
        <div class="strip" on:pointerdown=follow_finger on:pointermove=follow_finger>
            <svg
                viewBox=move || format!("0 0 {} 100", count.get() * 10 + 10)
                preserveAspectRatio="none"
                aria-hidden="true"
            >
                <path class="behind" d=bars(Ordering::Less) />
                <path class="here" d=bars(Ordering::Equal) />
                <path class="ahead" d=bars(Ordering::Greater) />
            </svg>
            {scrubber}
        </div>
    }
}

fn step_count(playback: Option<&Playback>) -> usize {
    playback.map_or(0, |playback| playback.sequence().steps.len())
}

/// The outline of the bars on one side of the notch.
fn bars(playback: &Playback, notch: usize, side: Ordering) -> String {
    let mut outline = String::new();
    for (number, step) in (1_usize..).zip(&playback.sequence().steps) {
        if number.cmp(&notch) == side {
            let height = 16 + usize::from(step.cost) * 5 / 6;
            outline += &format!("M{} 100h8v-{height}h-8z", number * 10 - 4);
        }
    }
    outline
}
