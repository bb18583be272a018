use leptos::prelude::*;

use super::{
    ending::remedies,
    state::{Action, Solver},
    status::techniques,
};
use crate::{
    components::{Button, Look},
    store::use_feature,
};

#[component]
pub fn SolveButton() -> impl IntoView {
    let solve = use_feature::<Solver>().sender(Action::Solve);
    view! { <Button label="Solve" look=Look::Main on_press=solve /> }
}

/// The state of the game or the verdict on it, and the techniques that the solve took.
#[component]
pub fn VerdictCard() -> impl IntoView {
    let solver = use_feature::<Solver>();
    let status = solver.select(Solver::status);
    let is_working = solver.select(|_, model| model.activity().is_solving());
    let solution = solver.select(|_, model| {
        let playback = model.activity().playback()?;
        playback.outcome()?.micros.map(|_| playback.sequence().clone())
    });
    let chips = move || solution.get().map(|it| techniques(&it.steps)).unwrap_or_default();
    let leave = solver.sender(Action::ReturnToPuzzle);
    view! {
        <div class="verdict card" class:running=is_working>
            <div role="status">
                <strong>{move || status.read().headline}</strong>
                " "
                <span class="facts">{move || status.read().facts.clone()}</span>
                " "
                <span class="rating">{move || status.read().rating.clone()}</span>
                " "
                <span class="detail">{move || status.read().detail.clone()}</span>
            </div>
            <Show when=move || is_working.get()>
                <div class="progress">
                    <span class="spinner" />
                    <Button label="Cancel" look=Look::Link on_press=leave />
                </div>
            </Show>
            <Show when=move || solution.read().is_some()>
                <Button label="Edit puzzle" look=Look::Link class="edit" on_press=leave />
                <div class="chips">
                    <For each=chips key=Clone::clone let((name, index))>
                        <Button
                            label=name
                            look=Look::Chip
                            on_press=solver.sender(Action::GoToStep(index))
                        />
                    </For>
                </div>
            </Show>
        </div>
    }
}

/// The buttons under the advice on a bad puzzle.
#[component]
pub fn Remedies() -> impl IntoView {
    let solver = use_feature::<Solver>();
    let remedies = solver.select(|_, model| remedies(model));
    view! {
        <For each=move || remedies.get() key=|remedy| *remedy let(remedy)>
            <Button label=remedy.label() on_press=solver.sender(Action::Remedy(remedy)) />
        </For>
    }
}
