//! The cells: the layer that takes clicks and focus, and that a screen reader reads.

use leptos::prelude::{document, event_target};
use ninefold_grid::{Cell, House, HouseSet};
use ninefold_step::Words;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement};

use super::Scene;
use crate::{
    html::{Element, View, el, live},
    store::Slice,
};

pub fn grid(scene: Slice<Scene>, cursor: Slice<Cell>, on_select: Box<dyn Fn(Cell)>) -> Element {
    let rows = move || -> Vec<View> {
        let cursor = cursor.get();
        scene.with(|scene| HouseSet::ROWS.iter().map(|house| row(scene, house, cursor)).collect())
    };
    let on_focus = move |event: &Event| {
        _ = event_target::<web_sys::Element>(event).id().parse().map(&on_select);
    };
    el("div")
        .role("grid")
        .label("Sudoku board")
        .on("focusin", on_focus)
        .effect(move |grid| _ = follow_cursor(grid, cursor.get()))
        .child(live(rows))
}

fn row(scene: &Scene, row: House, cursor: Cell) -> View {
    let squares = row.cells().iter().map(|cell| square(scene, cell, cell == cursor));
    el("div").role("row").children(squares).into()
}

fn square(scene: &Scene, cell: Cell, is_cursor: bool) -> Element {
    let (digit, candidates) = (scene.digits[cell], scene.candidates.digits_in(cell));
    let author = match digit {
        None => "empty",
        Some(_) if scene.givens.contains(cell) => "given",
        Some(_) if scene.entered.contains(cell) => "entered",
        Some(_) => "solved",
    };
    let content = match digit {
        Some(digit) => format!("{digit}, {author}"),
        None if candidates.is_empty() => "empty".to_owned(),
        None => format!("empty, candidates {}", Words::from(candidates)),
    };
    let clashes = scene.clashing.contains(cell);
    let (clash_class, clash_words) = if clashes { (" clashing", ", repeated") } else { ("", "") };
    let (row, column) = (cell.row().number(), cell.column().number());
    let value = digit.map(|digit| digit.to_string()).unwrap_or_default();
    el("div")
        .role("gridcell")
        .attr("id", cell)
        .class(&format!("{author}{clash_class}"))
        .label(&format!("Row {row}, column {column}: {content}{clash_words}"))
        .attr("data-value", &value)
        .attr("aria-selected", is_cursor)
        .attr("aria-invalid", clashes)
        .attr("tabindex", if is_cursor { "0" } else { "-1" })
        .child(value)
}

/// Moves the focus with the cursor, if it is on the board already.
fn follow_cursor(grid: &HtmlElement, cursor: Cell) -> Option<()> {
    let focused = document().active_element()?;
    let cell = document().get_element_by_id(&cursor.to_string())?;
    grid.contains(Some(&focused)).then(|| cell.unchecked_ref::<HtmlElement>().focus().ok())?
}
