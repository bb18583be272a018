//! Draws the charts and tables that `ninefold-comparison` lays out.

use leptos::prelude::*;
use ninefold_comparison::{Chart, Label, Series, Table};

#[component]
pub fn LineChart(chart: Memo<Chart>) -> impl IntoView {
    let series = |Series { line, dashes, markers }| {
        view! {
            <path d=line stroke-dasharray=dashes />
            <path class="markers" d=markers />
        }
    };
    let label = |Label { x, y, anchor, text }| {
        view! { <text x=x y=y text-anchor=anchor.keyword()>{text}</text> }
    };
    view! {
        <svg class="chart" viewBox=Chart::VIEW_BOX role="img" aria-label=move || chart.read().title>
            <path class="gridlines" d=move || chart.read().gridlines.clone() />
            <For each=move || chart.read().series.clone() key=Series::clone children=series />
            <For each=move || chart.read().labels.clone() key=Label::clone children=label />
        </svg>
    }
}

#[component]
pub fn ResultTable(name: &'static str, table: Memo<Table>) -> impl IntoView {
    let headings = table.read_untracked().headings.iter();
    let row = |cells: Vec<String>| {
        view! { <tr>{cells.into_iter().map(|text| view! { <td>{text}</td> }).collect_view()}</tr> }
    };
    view! {
        <div class="table" role="group" aria-label=name tabindex="0">
            <table>
                <thead>
                    <tr>{headings.map(|&text| view! { <th>{text}</th> }).collect_view()}</tr>
                </thead>
                <tbody>
                    <For each=move || table.read().rows.clone() key=Vec::clone children=row />
                </tbody>
            </table>
        </div>
    }
}
