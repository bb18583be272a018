use leptos::prelude::*;
use ninefold_comparison::{Chart, Figure, Measurement, Table, remarks};
use ninefold_step::{Level, counted, grouped};

use super::{
    choice::{name, puzzle_count},
    results::{ResultChart, ResultTable},
    state::{Action, Comparer},
};
use crate::{
    components::{Button, Field, Look},
    route::Sample,
    store::use_feature,
};

const PUZZLES_PER_LEVEL: [usize; 5] = [1, 5, 20, 50, Level::IN_BANK];
const BUDGETS: [u64; 5] = [10_000, 100_000, 1_000_000, 10_000_000, 100_000_000];
const FIGURES: [(Figure, &str); 3] =
    [(Figure::Nodes, "Nodes"), (Figure::Backtracks, "Backtracks"), (Figure::Time, "Time")];
/// Of the table of single puzzles. The CSV has them all.
const MOST_ROWS: usize = 500;

/// Its children let the user bring puzzles of their own.
#[component]
pub fn CompareCard(children: Children) -> impl IntoView {
    let comparer = use_feature::<Comparer>();
    let is_running = comparer.select(|comparer, _| comparer.is_running());
    let has_puzzles = comparer.select(|_, model| puzzle_count(model) > 0);
    let has_results = comparer.select(|comparer, _| comparer.results().is_some());
    let own = comparer.select(|_, model| match model.experiment().own.len() {
        _ if model.experiment().sample != Sample::Own => None,
        0 => Some("Open a file of puzzles, or paste them. Your board stays as it is.".to_owned()),
        count => Some(format!("{} to compare on.", counted(count, "puzzle"))),
    });
    view! {
        <section class="compare" aria-label="Compare">
            <div class="menus">
                <Menus />
                <div class="row">
                    {children()}
                    <Button label="Cancel" enabled=is_running on_press=comparer.sender(Action::Cancel) />
                    <Button label="Run" look=Look::Main enabled=has_puzzles on_press=comparer.sender(Action::Compare) />
                </div>
            </div>
            <p class="remark" aria-live="polite">{own}</p>
            <Show when=move || has_results.get()>
                <Results />
            </Show>
            <p class="remark">
                "Each method runs as far as a puzzle's first solution. For most, a node is a digit placed. Norvig and Fast, which is Ninefold's own search, deduce before they guess, and only their guesses are nodes. Human is the explaining solver: its nodes are steps, and it does not finish a puzzle that has several solutions."
            </p>
        </section>
    }
}

/// A link may ask for a number that is not on offer, and then its menu has that too.
#[component]
fn Menus() -> impl IntoView {
    let comparer = use_feature::<Comparer>();
    let sample = comparer.select(|_, model| model.experiment().sample);
    let budget = comparer.select(|_, model| model.experiment().budget);
    let usual = PUZZLES_PER_LEVEL.map(Sample::PerLevel).into_iter();
    let samples = offered(usual.chain([Sample::Watched, Sample::Own]).collect(), sample);
    let budgets = offered(BUDGETS.into(), budget);
    view! {
        {move || view! {
            <Field
                label="Puzzles"
                options=samples.get().into_iter().map(|it| (it, name(it))).collect()
                value=sample
                on_change=move |sample| comparer.send(Action::SetSample(sample))
            />
        }}
        {move || view! {
            <Field
                label="Budget, in nodes"
                options=budgets.get().into_iter().map(|it| (it, grouped(it))).collect()
                value=budget
                on_change=move |budget| comparer.send(Action::SetBudget(budget))
            />
        }}
    }
}

fn offered<T: Copy + PartialEq + Send + Sync + 'static>(
    usual: Vec<T>,
    value: Memo<T>,
) -> Memo<Vec<T>> {
    Memo::new(move |before: Option<&Vec<T>>| {
        let mut all = before.unwrap_or(&usual).clone();
        all.extend(Some(value.get()).filter(|value| !all.contains(value)));
        all
    })
}

#[component]
fn Results() -> impl IntoView {
    let comparer = use_feature::<Comparer>();
    let results = comparer.select(|comparer, _| comparer.results().cloned());
    let figure = comparer.select(|comparer, _| comparer.figure());
    let is_running = comparer.select(|comparer, _| comparer.is_running());
    let is_outdated = comparer.select(Comparer::is_outdated);
    let is_unsaved = comparer.select(|comparer, _| comparer.is_unsaved());
    let measurements = Memo::new(move |_| {
        results.read().as_ref().map(|results| results.measurements.clone()).unwrap_or_default()
    });
    let chart = move |draw: fn(&[Measurement], Figure) -> Chart| {
        Memo::new(move |_| draw(&measurements.read(), figure.get()))
    };
    let table = |make: fn(&[Measurement], Figure) -> Table| {
        Memo::new(move |_| make(&measurements.read(), figure.get()))
    };
    let remarks = move || {
        let unsaved = "The browser would not keep this, so export it before you reload.";
        let outdated = "These results are not for what is now chosen above. Press Run for that.";
        let all = is_outdated.get().then(|| outdated.to_owned()).into_iter();
        let all = all.chain(remarks(&measurements.read()));
        let all = all.chain(is_unsaved.get().then(|| unsaved.to_owned()));
        all.map(|remark| view! { <li>{remark}</li> }).collect_view()
    };
    let has_several = Memo::new(move |_| results.read().as_ref().is_some_and(|it| it.total > 1));
    let is_cut = Memo::new(move |_| measurements.read().len() > MOST_ROWS);
    view! {
        <div class="card results">
            <div class="results-top">
                <div>
                    <p class="tally" aria-live="polite">{comparer.select(|comparer, _| comparer.tally())}</p>
                    <p class="remark">{move || results.get().map(|results| results.set_up.clone())}</p>
                </div>
                <Field
                    label="Show"
                    options=FIGURES.map(|(figure, name)| (figure, name.to_owned())).into()
                    value=figure
                    on_change=move |figure| comparer.send(Action::SetFigure(figure))
                />
                <Button label="Export CSV" is_once=true on_press=comparer.sender(Action::ExportCsv) />
            </div>
            <Show when=move || is_running.get()>
                <progress
                    aria-label="Progress"
                    max=move || results.get().map(|results| results.total)
                    value=move || measurements.read().len()
                />
            </Show>
            <ul class="apart">{remarks}</ul>
            <div class="charts">
                <ResultChart chart=chart(Chart::spread) />
                <div>
                    <ResultTable name="Spread" table=table(Table::spread) />
                    <p class="remark">
                        "Worst tenth is the share of the total that the costliest tenth of the puzzles take. Where it is large, the mean says little of a usual puzzle."
                    </p>
                </div>
                <Show when=move || has_several.get()>
                    <ResultChart chart=chart(Chart::by_level) />
                </Show>
            </div>
            <details class="by-level">
                <summary>"Each level"</summary>
                <ResultTable name="Each level" table=table(|all, _| Table::summary(all)) />
            </details>
            <details>
                <summary>"Each puzzle"</summary>
                <ResultTable
                    name="Each puzzle"
                    table=table(|all, figure| Table::per_puzzle(&all[..all.len().min(MOST_ROWS)], figure))
                    on_watch=move |place| comparer.send(Action::Watch(place))
                />
                <Show when=move || is_cut.get()>
                    <p class="remark">"These are the first " {MOST_ROWS} ". The CSV has them all."</p>
                </Show>
            </details>
        </div>
    }
}
