//! Every step. A run of singles folds into one row until the user enters it.

use std::borrow::Cow;

use leptos::{either::Either, html::Ol, prelude::*};
use ninefold_step::{Effects, Step, StepKind, Words, or, say};

use super::state::{Action, Stepper};
use crate::{
    model::{Move, Notation, Place, Purpose, Sequence},
    platform::dom,
    store::use_feature,
};

/// Neighbouring steps that share a row: singles, or alternatives of one technique.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Run {
    name: String,
    entries: Vec<Entry>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Entry {
    index: usize,
    name: Cow<'static, str>,
    effects: String,
    remark: String,
}

#[component]
pub fn StepList(head: ViewFn) -> impl IntoView {
    let stepper = use_feature::<Stepper>();
    let listed = stepper.select(|_, model| {
        let sequence = model.playback()?.sequence();
        (sequence.purpose != Purpose::Example && sequence.steps.len() > 1).then(|| sequence.clone())
    });
    let current = stepper.select(|_, model| model.playback()?.place().step_index());
    let list = NodeRef::<Ol>::new();
    Effect::new(move || {
        current.track();
        if let Some(list) = list.get() {
            dom::scroll_to_row(&list, "[aria-current]");
        }
    });
    let row = move |mut run: Run| match run.entries.len() {
        1 => Either::Left(view! { <StepRow entry=run.entries.remove(0) current /> }),
        _ => Either::Right(view! { <FoldedRun run current /> }),
    };
    let notation = stepper.select(|_, model| model.settings().notation);
    let runs =
        move || listed.read().as_deref().map(|it| runs(it, notation.get())).unwrap_or_default();
    view! {
        <Show when=move || listed.read().is_some()>
            <ol node_ref=list class="step-list">
                {head.run()}
                <For each=runs key=Run::clone children=row />
            </ol>
        </Show>
    }
}

fn runs(sequence: &Sequence, notation: Notation) -> Vec<Run> {
    let are_alternatives = sequence.purpose == Purpose::Alternatives;
    let steps: Vec<(usize, &Step)> = sequence.steps.iter().enumerate().collect();
    let runs = steps.chunk_by(|&(one, a), &(other, b)| {
        let singles = a.kind == StepKind::Single && b.kind == StepKind::Single;
        let are_alike = if are_alternatives { a.technique == b.technique } else { singles };
        are_alike && sequence.remarks.get(one) == sequence.remarks.get(other)
    });
    let entry = |&(index, step): &(usize, &Step)| Entry {
        index,
        name: step.name.clone(),
        effects: notation.write(&summary(step.effects)),
        remark: sequence.remarks.get(index).cloned().unwrap_or_default(),
    };
    let run = |steps: &[(usize, &Step)]| Run {
        name: match are_alternatives {
            true => format!("{} × {}", steps[0].1.technique().name, steps.len()),
            false => format!("{} singles", steps.len()),
        },
        entries: steps.iter().map(entry).collect(),
    };
    runs.map(run).collect()
}

/// Such as "r1c2 is 3", or "r4c5, r4c6 not 7".
fn summary(effects: Effects) -> Words {
    let Effects { placements, eliminations } = effects.essential();
    let placed = placements.blocks().map(|(cells, digit)| say!("{cells} is {digit}", cells, digit));
    let struck = eliminations.blocks().map(|(cells, digits)| {
        let cells =
            cells.iter().map(Words::from).reduce(|one, other| say!("{one}, {other}", one, other));
        say!("{cells} not {digits}", cells = cells.unwrap_or_default(), digits = or(digits))
    });
    placed.chain(struck).reduce(|one, other| say!("{one}; {other}", one, other)).unwrap_or_default()
}

#[component]
fn FoldedRun(run: Run, current: Memo<Option<usize>>) -> impl IntoView {
    let stepper = use_feature::<Stepper>();
    let Run { name, entries } = run;
    let start = entries[0].index;
    let end = start + entries.len();
    let remark = entries[0].remark.clone();
    let is_open = Memo::new(move |_| current.get().is_some_and(|at| (start..end).contains(&at)));
    let rows = move || {
        let row = |entry| view! { <StepRow entry current /> };
        is_open.get().then(|| view! { <ol>{entries.iter().cloned().map(row).collect_view()}</ol> })
    };
    view! {
        <li>
            <button
                type="button"
                aria-expanded=move || is_open.get().to_string()
                on:click=move |_| stepper.send(go_to(start))
            >
                <RowText number=format!("{}–{end}", start + 1) name effects=String::new() remark />
            </button>
            {rows}
        </li>
    }
}

#[component]
fn StepRow(entry: Entry, current: Memo<Option<usize>>) -> impl IntoView {
    let stepper = use_feature::<Stepper>();
    let Entry { index, name, effects, remark } = entry;
    view! {
        <li>
            <button
                type="button"
                aria-current=move || (current.get() == Some(index)).then_some("step")
                on:click=move |_| stepper.send(go_to(index))
            >
                <RowText number=(index + 1).to_string() name=name.into() effects remark />
            </button>
        </li>
    }
}

#[component]
fn RowText(number: String, name: String, effects: String, remark: String) -> impl IntoView {
    view! {
        <span class="number">{number}</span>
        " "
        <span class="name">{name}</span>
        " "
        <span class="effects">{effects}</span>
        {(!remark.is_empty()).then(|| view! { " " <span class="gain">{remark}</span> })}
    }
}

fn go_to(index: usize) -> Action {
    Action::Move(Move::To(Place::Step(index)))
}
