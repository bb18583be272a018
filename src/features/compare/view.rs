use leptos::prelude::*;
use ninefold_comparison::{Axis, Chart, Run, Table};

use super::{
    results::{LineChart, ResultTable},
    state::{Action, Comparer, Sample},
};
use crate::{
    components::{Button, Field, Look},
    store::use_feature,
};

const PUZZLES_PER_LEVEL: [usize; 5] = [1, 5, 20, 50, 100];
/// The rows of the table of single boards. The CSV has them all.
const MOST_ROWS: usize = 600;

/// Its children let the user bring puzzles of their own.
#[component]
pub fn CompareCard(children: ChildrenFn) -> impl IntoView {
    let comparer = use_feature::<Comparer>();
    let sample = comparer.select(|comparer, _| comparer.sample());
    let samples = PUZZLES_PER_LEVEL.map(|n| (Sample::PerLevel(n), format!("{n} of each level")));
    let own_source = comparer.select(|_, model| match &model.collection {
        Some(collection) => format!("The {} puzzles that you opened.", collection.puzzles.len()),
        None => "The puzzle on your board, or open a file of several.".to_owned(),
    });
    let has_results = comparer.select(|comparer, _| comparer.results().is_some());
    view! {
        <section class="card" aria-label="Compare">
            <h2>"Compare"</h2>
            <Field
                label="Puzzles"
                options=samples.into_iter().chain([(Sample::Own, "My own".into())]).collect()
                value=sample
                on_change=move |sample| comparer.send(Action::SetSample(sample))
            />
            <Show when=move || sample.get() == Sample::Own>
                <p class="remark">{own_source}</p>
                <div class="row">{children()}</div>
            </Show>
            <div class="row">
                <Button
                    label="Cancel"
                    enabled=comparer.select(|comparer, _| comparer.is_running())
                    on_press=comparer.sender(Action::Cancel)
                />
                <Button label="Compare" look=Look::Main on_press=comparer.sender(Action::Compare) />
            </div>
            <p class="remark">
                "Fast is Ninefold's own search, which deduces before it guesses: its nodes are guesses. Human is the explaining solver: its nodes are steps."
            </p>
            <Show when=move || has_results.get()>
                <Results />
            </Show>
        </section>
    }
}

#[component]
fn Results() -> impl IntoView {
    let comparer = use_feature::<Comparer>();
    let results = comparer.select(|comparer, _| comparer.results().cloned());
    let is_running = comparer.select(|comparer, _| comparer.is_running());
    let chart = |axis| {
        Memo::new(move |_| Chart::new(results.read().as_ref().map_or(&[], |it| &it.runs), axis))
    };
    let table = |make: fn(&[Run]) -> Table| {
        Memo::new(move |_| make(results.read().as_ref().map_or(&[], |it| &it.runs)))
    };
    view! {
        <p class="tally" aria-live="polite">{comparer.select(|comparer, _| comparer.tally())}</p>
        <Show when=move || is_running.get()>
            <progress
                aria-label="Progress"
                max=move || results.get().map(|results| results.total)
                value=move || results.get().map(|results| results.done)
            />
        </Show>
        <div class="charts">
            <LineChart chart=chart(Axis::Nodes) />
            <LineChart chart=chart(Axis::Time) />
        </div>
        <ResultTable name="Summary" table=table(Table::summary) />
        <details>
            <summary>"Each board"</summary>
            <ResultTable
                name="Each board"
                table=table(|runs| Table::per_board(&runs[..runs.len().min(MOST_ROWS)]))
            />
        </details>
        <div class="row">
            <Button label="Export CSV" on_press=comparer.sender(Action::ExportCsv) />
        </div>
    }
}
