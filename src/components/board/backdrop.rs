//! What lies behind the cells: bands along houses, tints, and the lines of the grid.

use leptos::prelude::*;
use ninefold_grid::CellSet;
use ninefold_step::Shape;

use super::geometry::{self, Rectangle};
use crate::model::{Colour, Scene};

const LINES: &str = "M100 0v900M200 0v900M400 0v900M500 0v900M700 0v900M800 0v900\
                     M0 100h900M0 200h900M0 400h900M0 500h900M0 700h900M0 800h900";
const BOX_LINES: &str = "M300 0v900M600 0v900M0 300h900M0 600h900M0 0h900v900H0Z";

/// A coloured patch: a `band`, a `tint`, or the outline of a `citation` or of `two-marks`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Wash {
    kind: &'static str,
    cells: CellSet,
    colour: Colour,
}

#[component]
pub fn Backdrop(scene: Memo<Scene>) -> impl IntoView {
    let washes = Memo::new(move |_| washes(&scene.read()));
    let wash = |Wash { kind, cells, colour }| {
        let inset = if matches!(kind, "citation" | "two-marks") { 3 } else { 0 };
        let Rectangle { x, y, width, height } = geometry::around_cells(cells, inset);
        view! { <rect class=format!("{kind} {}", colour.class()) x=x y=y width=width height=height /> }
    };
    view! {
        <svg class="backdrop" viewBox="0 0 900 900" aria-hidden="true">
            <g>{move || washes.get().into_iter().map(wash).collect_view()}</g>
            <path class="lines" d=LINES />
            <path class="box-lines" d=BOX_LINES />
        </svg>
    }
}

/// In the order of painting.
fn washes(Scene { shapes, lit, effects, cited, two_mark_cells, .. }: &Scene) -> Vec<Wash> {
    let tints = |kind, cells: CellSet, colour| {
        cells.iter().map(move |cell| Wash { kind, cells: cell.into(), colour })
    };
    let kinds = if lit.is_empty() { ["band", "tint"] } else { ["band dimmed", "tint dimmed"] };
    let mut bands = Vec::new();
    let mut pattern = Vec::new();
    for (shape, [band, tint]) in
        shapes.iter().map(|it| (it, kinds)).chain(lit.iter().map(|it| (it, ["band", "tint"])))
    {
        match *shape {
            Shape::Houses(houses, role) => {
                let colour = role.into();
                bands.extend(houses.iter().map(|it| Wash {
                    kind: band,
                    cells: it.cells(),
                    colour,
                }));
            }
            Shape::Cells(cells, role) => pattern.extend(tints(tint, cells, role.into())),
            _ => {}
        }
    }
    let struck = tints("tint", effects.eliminations.cells(), Colour::Struck);
    let placed = tints("tint", effects.placements.cells(), Colour::Placed);
    let cited = tints("citation", *cited, Colour::Plain);
    let outlined = tints("two-marks", *two_mark_cells, Colour::Third).chain(cited);
    bands.into_iter().chain(struck).chain(pattern).chain(placed).chain(outlined).collect()
}
