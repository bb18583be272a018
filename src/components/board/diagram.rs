//! A board that changes, and is only to be looked at.

use leptos::prelude::*;
use ninefold_grid::{Cell, CellSet};

use super::{
    backdrop::Backdrop,
    geometry::{self, CELL},
    layers::Axes,
    overlay::{Candidates, Overlay},
};
use crate::model::{Notation, Scene};

#[component]
pub fn Diagram(
    scene: Memo<Scene>,
    notation: Memo<Notation>,
    /// How deeply each cell is shaded, from 0 to 8.
    shades: Memo<Vec<u8>>,
) -> impl IntoView {
    let candidates = Memo::new(move |_| scene.read().candidates);
    let shade = move |depth: u8| {
        let outline = move || {
            let is_shaded = |cell: Cell| shades.read().get(cell.index()) >= Some(&depth);
            repeated(CellSet::ALL.filter(is_shaded), "h100v100h-100z")
        };
        view! { <path class="shade" d=outline /> }
    };
    let crosses = move || {
        let dead = scene.with(|it| !it.digits.filled() - it.candidates.cells());
        repeated(dead, "m27 27l46 46m0-46l-46 46")
    };
    let numeral = move |cell: Cell| {
        let (x, y) = geometry::corner(cell);
        let class = move || format!("numeral {}", scene.read().author(cell));
        let digit = move || scene.read().digits[cell].map(|digit| digit.to_char());
        view! { <text class=class x={x + CELL / 2} y={y + CELL / 2}>{digit}</text> }
    };
    view! {
        <div class="board diagram" role="img" aria-label=move || format!("The board: {}", scene.read().digits)>
            <Axes notation />
            <div class="layers" aria-hidden="true">
                <svg viewBox="0 0 900 900">{(1..=8).map(shade).collect_view()}</svg>
                <Backdrop scene />
                <svg class="overlay" viewBox="0 0 900 900">
                    {Cell::all().map(numeral).collect_view()}
                    <path class="dead-end" d=crosses />
                </svg>
                <Candidates candidates />
                <Overlay scene />
            </div>
        </div>
    }
}

/// One outline, drawn from the corner of each cell.
fn repeated(cells: CellSet, outline: &str) -> String {
    cells.iter().map(geometry::corner).map(|(x, y)| format!("M{x} {y}{outline}")).collect()
}
