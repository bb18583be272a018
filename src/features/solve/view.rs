use leptos::prelude::*;

use super::{
    ending::{Remedy, remedies},
    state::{Action, Solver},
    status::techniques,
};
use crate::{
    components::{Button, Look},
    model::Place,
    store::use_feature,
};

#[component]
pub fn SolveButton() -> impl IntoView {
    let solve = use_feature::<Solver>().sender(Action::Solve);
    view! { <Button label="Solve" class="solve" on_press=solve /> }
}

/// The state of the game, or the verdict on it.
#[component]
pub fn StatusLine() -> impl IntoView {
    let status = use_feature::<Solver>().select(Solver::status);
    view! {
        <div class="status" role="status">
            <strong>{move || status.read().headline}</strong>
            " "
            <span class="facts">{move || status.read().facts.clone()}</span>
            " "
            <span class="unseen">{move || status.read().detail.clone()}</span>
        </div>
    }
}

/// What stands under the words of a solve: the way to stop it, what it took, or the remedies for a
/// bad puzzle.
#[component]
pub fn SolveActions() -> impl IntoView {
    let solver = use_feature::<Solver>();
    let is_working = solver.select(|_, model| model.activity().is_solving());
    let remedies = solver.select(|_, model| {
        let labelled = |remedy: Remedy| (remedy, model.settings().notation.write(&remedy.label()));
        remedies(model).into_iter().map(labelled).collect::<Vec<_>>()
    });
    let finished = solver.select(|_, model| {
        let solution = model.solution().filter(|solution| solution.place() == Place::End)?;
        solution.outcome()?.verdict.solution()?;
        Some(solution.sequence().clone()).filter(|sequence| !sequence.is_partial())
    });
    let chips = move || finished.get().map(|it| techniques(&it.steps)).unwrap_or_default();
    view! {
        <Show when=move || is_working.get()>
            <div class="progress">
                <span class="spinner" />
                <Button label="Cancel" look=Look::Link on_press=solver.sender(Action::Cancel) />
            </div>
        </Show>
        <PathChoice />
        <For each=move || remedies.get() key=Clone::clone let((remedy, label))>
            <Button label on_press=solver.sender(Action::Remedy(remedy)) />
        </For>
        <Show when=move || finished.read().is_some()>
            <p class="detail remark">{solver.select(|solver, model| solver.status(model).detail)}</p>
            <For each=chips key=Clone::clone let((name, index))>
                <Button label=name look=Look::Chip on_press=solver.sender(Action::GoToStep(index)) />
            </For>
        </Show>
    }
}

/// Easiest or Shortest, the search for the shortest, and what it saved.
#[component]
fn PathChoice() -> impl IntoView {
    let solver = use_feature::<Solver>();
    let is_offered = solver.select(Solver::offers_paths);
    let percent = solver.select(Solver::search_percent);
    let is_searching = Memo::new(move |_| percent.get().is_some());
    let remark = solver.select(|solver, _| solver.shortest_remark().unwrap_or_default());
    let option = move |label: &'static str, is_shortest: bool| {
        let pressed = solver.select(move |_, it| it.settings().choices.shortest == is_shortest);
        view! { <Button label pressed on_press=solver.sender(Action::TakeShortest(is_shortest)) /> }
    };
    // It is one row, so that a short phone shows Cancel without scrolling.
    view! {
        <Show when=move || is_offered.get() || is_searching.get()>
            <div class="path-choice" role="group" aria-label="Kind of path">
                <Show when=move || is_offered.get()>
                    {option("Easiest", false)}
                    {option("Shortest", true)}
                    <span class="remark" aria-live="polite">{remark}</span>
                </Show>
                <Show when=move || is_searching.get()>
                    <div class="progress">
                        <label>
                            "Searching"
                            <progress max="100" value=move || percent.get().unwrap_or(100) />
                        </label>
                        <Button label="Cancel" look=Look::Link on_press=solver.sender(Action::Cancel) />
                    </div>
                </Show>
            </div>
        </Show>
    }
}
