use leptos::prelude::*;
use ninefold_course::Diagram;
use ninefold_grid::{Cell, CellSet};
use ninefold_step::Shape;

use crate::store::use_store;

const LINES: &str = "M3 0v9M6 0v9M0 3h9M0 6h9M0 0h9v9H0Z";

/// The cells of a lesson's diagram. It is blank until the lessons are here.
#[component]
pub fn Thumbnail(id: &'static str) -> impl IntoView {
    let cells = use_store().select(move |model| {
        let diagram = model.course.lesson(id).and_then(|it| it.pages.first()?.diagram.as_ref());
        diagram.map(pattern_and_targets).unwrap_or_default()
    });
    let square =
        |cell: Cell| format!("M{} {}h1v1h-1z", cell.column().offset(), cell.row().offset());
    let squares = move |cells: CellSet| cells.iter().map(square).collect::<String>();
    view! {
        <svg class="thumbnail" viewBox="-0.1 -0.1 9.2 9.2" aria-hidden="true">
            <path class="pattern" d=move || squares(cells.get().0) />
            <path class="targets" d=move || squares(cells.get().1) />
            <path class="boxes" d=LINES />
        </svg>
    }
}

fn pattern_and_targets(diagram: &Diagram) -> (CellSet, CellSet) {
    let drawn: CellSet = diagram.shapes.iter().map(Shape::pattern_cells).collect();
    let pattern = if drawn.is_empty() { diagram.digits.filled() } else { drawn };
    let targets = (diagram.effects.placements | diagram.effects.eliminations).cells();
    (pattern, targets - pattern)
}
