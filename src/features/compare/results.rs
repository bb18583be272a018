//! Draws the charts and tables that `ninefold-comparison` lays out.

use leptos::prelude::*;
use ninefold_comparison::{Chart, Label, Pen, Stroke, Table};

use crate::components::{Button, Look};

#[component]
pub fn ResultChart(chart: Memo<Chart>) -> impl IntoView {
    let stroke = |Stroke { outline, pen: Pen { colour, width, dashes, opacity } }| {
        view! { <path d=outline stroke=colour stroke-width=width stroke-dasharray=dashes opacity=opacity /> }
    };
    let label = |Label { x, y, anchor, text }| {
        view! { <text x=x y=y text-anchor=anchor.keyword()>{text}</text> }
    };
    view! {
        <svg class="chart" viewBox=move || chart.read().view_box() role="img" aria-label=move || chart.read().title.clone()>
            <g>{move || chart.get().strokes.into_iter().map(stroke).collect_view()}</g>
            <g>{move || chart.get().labels.into_iter().map(label).collect_view()}</g>
        </svg>
    }
}

#[component]
pub fn ResultTable(
    name: &'static str,
    table: Memo<Table>,
    /// Gives each row a button, which passes on the row's place.
    #[prop(optional, into)]
    on_watch: Option<Callback<usize>>,
) -> impl IntoView {
    let Table { headings, labels, .. } = table.get_untracked();
    let heading = |(column, text)| view! { <th class:name={column < labels}>{text}</th> };
    let row = move |(place, cells): (usize, Vec<String>)| {
        let button = move |on_watch: Callback<usize>| {
            let name = format!("Watch puzzle {}", place + 1);
            view! { <Button label="Watch" look=Look::Link on_press=move || on_watch.run(place) attr:aria-label=name /> }
        };
        let cell = |(column, text)| {
            view! { <td class:name={column < labels}>{text}{on_watch.filter(|_| column == 0).map(button)}</td> }
        };
        view! { <tr>{cells.into_iter().enumerate().map(cell).collect_view()}</tr> }
    };
    view! {
        <div class="table" role="group" aria-label=name tabindex="0">
            <table>
                <thead>
                    <tr>{headings.into_iter().enumerate().map(heading).collect_view()}</tr>
                </thead>
                <tbody>
                    <For each=move || table.get().rows.into_iter().enumerate() key=Clone::clone children=row />
                </tbody>
            </table>
        </div>
    }
}
