//! One step in words.
//!
//! These take plain values. When the step changes, Leptos rebuilds them in place, so the nodes and
//! the keyboard's focus stay.

use leptos::{either::Either, prelude::*};

use super::{
    narration::{Choice, Line, StepText},
    state::{Action, Stepper},
};
use crate::{
    components::{CopyButton, Glyph, Icon, Label, Look, Words},
    model::{Move, Phrase},
    store::use_feature,
};

#[component]
pub fn StepCard(step: StepText) -> impl IntoView {
    let badge = match step.is_proved {
        true => Either::Left(view! {
            <span class="badge"><Glyph icon=Icon::Check />"proof checked"</span>
        }),
        false => Either::Right(view! { <span class="badge search">"search, not logic"</span> }),
    };
    view! {
        <p class="eyebrow">{step.number}{badge}</p>
        {step.name.map(|name| view! { <h3>{name}</h3> })}
        <Lines lines=step.lines />
        {step.shorthand.map(|text| view! { <Shorthand text /> })}
    }
}

#[component]
fn Lines(lines: Vec<Line>) -> impl IntoView {
    let line = |Line { phrases, choice }| match choice {
        None => Either::Left(view! { <p><Words phrases /></p> }),
        Some(choice) => Either::Right(view! { <Passage phrases choice /> }),
    };
    // The details of a line are lines again, and a recursive view needs its type erased.
    lines.into_iter().map(line).collect_view().into_any()
}

/// A line that lights its part of the board when it is chosen, or opens its details.
#[component]
fn Passage(phrases: Vec<Phrase>, choice: Choice) -> impl IntoView {
    let stepper = use_feature::<Stepper>();
    let Choice { path, is_chosen, has_details, details } = choice;
    let state = if is_chosen { "true" } else { "false" };
    view! {
        <button
            type="button"
            class="passage"
            aria-expanded=has_details.then_some(state)
            aria-pressed=(!has_details).then_some(state)
            on:click=move |_| stepper.send(Action::Move(Move::Choose(path.clone())))
        >
            <Words phrases />
        </button>
        {(!details.is_empty()).then(|| view! { <div class="details"><Lines lines=details /></div> })}
    }
}

#[component]
fn Shorthand(text: String) -> impl IntoView {
    view! {
        <div class="notation">
            <code>{text.clone()}</code>
            <CopyButton label="Copy notation" look=Look::Quiet show_label=Label::Never text />
        </div>
    }
}
