//! Every method on many puzzles, in charts and tables.

use std::sync::Arc;

use ninefold_worker::Comparison;

use super::{act, section};
use crate::{
    html::{Element, View, div, el, views},
    platform,
    state::{Action, LabAction, PUZZLES_PER_LEVEL, State},
    store::Store,
    views::{
        controls::{button_that, group, remark, setting},
        puzzle_card::open_file,
    },
};

pub fn compare() -> Element {
    let store = Store::from_context();
    let samples = PUZZLES_PER_LEVEL.map(|count| format!("{count} of each level"));
    let samples: Vec<&str> = samples.iter().map(String::as_str).chain(["My own"]).collect();
    let choose = |index| Action::Lab(LabAction::SetSample(index));
    let source = store.show(own_source, |words| {
        Some(views![remark(words.as_ref()?), div("row").child(open_file("Open a file"))])
    });
    let buttons = div("row")
        .child(act("Cancel", LabAction::Cancel).enabled(store.select(State::is_comparing)))
        .child(act("Compare", LabAction::Compare).class("main"));
    let results = store.show(
        |state| (state.lab.comparison.clone(), state.is_comparing()),
        |(comparison, is_running)| Some(results(comparison.clone()?, *is_running)),
    );
    section("Compare")
        .child(setting("Puzzles", &samples, |state| state.lab.sample, choose))
        .child(source)
        .child(buttons)
        .child(remark(
            "Fast is Ninefold's own search, which deduces before it guesses: its nodes are guesses. Human is the explaining solver: its nodes are steps.",
        ))
        .child(results)
}

/// Where the puzzles come from, if they are the user's own.
fn own_source(state: &State) -> Option<String> {
    (state.lab.sample == PUZZLES_PER_LEVEL.len()).then(|| match &state.list {
        Some((list, _)) => format!("The {} puzzles that you opened.", list.puzzles.len()),
        None => "The puzzle on your board, or open a file of several.".to_owned(),
    })
}

fn results(comparison: Arc<Comparison>, is_running: bool) -> View {
    let Comparison { done, total, ref summary, ref boards, .. } = *comparison;
    let stage = match (is_running, done < total) {
        (true, _) => "Measured",
        (false, true) => "Cancelled after",
        (false, false) => "Compared on",
    };
    let (charts, exported) = (comparison.charts.clone(), comparison.clone());
    let export = move || _ = platform::files::download("ninefold-comparison.csv", &exported.csv);
    views![
        el("p")
            .class("tally")
            .attr("aria-live", "polite")
            .child(format!("{stage} {done} of {total} puzzles.")),
        is_running.then(|| el("progress").label("Progress").attr("max", total).attr("value", done)),
        // The charts hold only the worker's own figures and names, and none of the user's text.
        div("charts").effect(move |frame: &web_sys::Element| frame.set_inner_html(&charts)),
        table("Summary", summary),
        el("details").child(el("summary").child("Each board")).child(table("Each board", boards)),
        div("row").child(button_that("Export CSV", export)),
    ]
}

fn table(name: &str, rows: &[Vec<String>]) -> Element {
    let row = |(index, cells): (usize, &Vec<String>)| {
        let cell = |text: &String| if index == 0 { el("th") } else { el("td") }.child(&**text);
        el("tr").children(cells.iter().map(cell))
    };
    let body = el("tbody").children(rows.iter().enumerate().map(row));
    group("table", name).attr("tabindex", "0").child(el("table").child(body))
}
