//! Every step. A run of singles folds into one row until the user enters it.

use std::{ops::Range, sync::Arc};

use leptos::{either::Either, html::Ol, prelude::*};
use ninefold_step::StepKind;

use super::state::{Action, Player};
use crate::{
    model::{Move, Place, Purpose, Sequence},
    platform::dom,
    store::use_feature,
};

#[component]
pub fn StepList() -> impl IntoView {
    let listed = use_feature::<Player>().select(|_, model| {
        let sequence = model.playback()?.sequence();
        (sequence.purpose != Purpose::Example && sequence.steps.len() > 1).then(|| sequence.clone())
    });
    move || listed.get().map(|sequence| view! { <Runs sequence /> })
}

#[component]
fn Runs(sequence: Arc<Sequence>) -> impl IntoView {
    let current = use_feature::<Player>().select(|_, model| model.playback()?.place().step_index());
    let list = NodeRef::<Ol>::new();
    Effect::new(move || {
        current.track();
        list.get().inspect(|list| dom::scroll_to_row(list, "[aria-current]"));
    });
    let run = |steps: Range<usize>| match steps.len() {
        1 => {
            Either::Left(view! { <StepRow sequence=sequence.clone() index=steps.start current /> })
        }
        _ => Either::Right(view! { <FoldedRun sequence=sequence.clone() steps current /> }),
    };
    let runs = runs(&sequence).into_iter().map(run).collect_view();
    view! { <ol node_ref=list class="step-list">{runs}</ol> }
}

/// The steps of each row. Singles share one, as do alternatives of one technique.
fn runs(sequence: &Sequence) -> Vec<Range<usize>> {
    let runs = sequence.steps.chunk_by(|a, b| match sequence.purpose {
        Purpose::Alternatives => a.technique == b.technique,
        _ => a.kind == StepKind::Single && b.kind == StepKind::Single,
    });
    let mut end = 0;
    runs.map(|run| {
        end += run.len();
        end - run.len()..end
    })
    .collect()
}

#[component]
fn FoldedRun(
    sequence: Arc<Sequence>,
    steps: Range<usize>,
    current: Memo<Option<usize>>,
) -> impl IntoView {
    let player = use_feature::<Player>();
    let Range { start, end } = steps;
    let is_open = Memo::new(move |_| current.get().is_some_and(|at| (start..end).contains(&at)));
    let name = match sequence.purpose {
        Purpose::Alternatives => format!("{} × {}", sequence.steps[start].name, steps.len()),
        _ => format!("{} singles", steps.len()),
    };
    let rows = move || {
        let row = |index| view! { <StepRow sequence=sequence.clone() index current /> };
        is_open.get().then(|| view! { <ol>{(start..end).map(row).collect_view()}</ol> })
    };
    view! {
        <li>
            <button
                type="button"
                aria-expanded=move || is_open.get().to_string()
                on:click=move |_| player.send(go_to(start))
            >
                <RowText number=format!("{}–{end}", start + 1) name effects=String::new() />
            </button>
            {rows}
        </li>
    }
}

#[component]
fn StepRow(sequence: Arc<Sequence>, index: usize, current: Memo<Option<usize>>) -> impl IntoView {
    let player = use_feature::<Player>();
    let step = &sequence.steps[index];
    view! {
        <li>
            <button
                type="button"
                aria-current=move || (current.get() == Some(index)).then_some("step")
                on:click=move |_| player.send(go_to(index))
            >
                <RowText
                    number=(index + 1).to_string()
                    name=step.name.to_string()
                    effects=step.effects.to_string()
                />
            </button>
        </li>
    }
}

#[component]
fn RowText(number: String, name: String, effects: String) -> impl IntoView {
    view! {
        <span class="number">{number}</span>
        " "
        <span class="name">{name}</span>
        " "
        <span class="effects">{effects}</span>
    }
}

fn go_to(index: usize) -> Action {
    Action::Move(Move::To(Place::Step(index)))
}
