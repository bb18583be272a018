use leptos::prelude::*;
use ninefold_grid::{Cell, CellSet, HouseSet};

use super::{
    backdrop::Backdrop,
    cells::Cells,
    overlay::{Candidates, Links, Overlay},
    pencil::{Pencil, plain_candidates},
    pointer::Drag,
};
use crate::model::{Notation, Scene, Tap};

/// From the back: bands and tints, the cells with their digits, candidates, the player's own
/// marks, supposed digits, and an argument's marks and arrows.
#[component]
pub fn Board(
    scene: Memo<Scene>,
    /// The cell that takes the keyboard's focus.
    cursor: Memo<Cell>,
    notation: Memo<Notation>,
    /// Cells to point out, because the user is pointing at their names.
    spotlight: ReadSignal<CellSet>,
    /// A cell has got the focus or, unless there is `on_tap`, has been tapped.
    #[prop(into)]
    on_select: Callback<Cell>,
    #[prop(optional, into)] on_tap: Option<Callback<Tap>>,
    #[prop(optional, into)] on_drag: Option<Callback<Drag>>,
    /// Whether a drag selects cells, in place of moving the page.
    #[prop(optional, into)]
    takes_drags: Signal<bool>,
    /// Whether a second tap on a cell would undo the first, so that a double tap counts once.
    #[prop(optional, into)]
    taps_toggle: Signal<bool>,
) -> impl IntoView {
    let faded = Memo::new(move |_| scene.with(|it| it.candidates & it.supposition.ruled_out));
    let plain = Memo::new(move |_| scene.with(plain_candidates));
    let on_tap = on_tap.unwrap_or(Callback::new(move |tap: Tap| on_select.run(tap.cell)));
    view! {
        <div class="board">
            <Axes notation />
            <div class="layers">
                <Backdrop scene />
                <Cells scene cursor notation on_select on_tap on_drag takes_drags taps_toggle />
                <Candidates candidates=plain />
                <Candidates candidates=faded is_faded=true />
                <Links scene />
                <Pencil scene />
                <Overlay scene spotlight />
            </div>
        </div>
    }
}

#[component]
pub fn Axes(notation: Memo<Notation>) -> impl IntoView {
    let columns = ('1'..='9').map(|label| view! { <span>{label}</span> });
    let rows = HouseSet::ROWS
        .iter()
        .map(|row| view! { <span>{move || notation.get().row_label(row)}</span> });
    view! {
        <div class="axis columns" aria-hidden="true">{columns.collect_view()}</div>
        <div class="axis rows" aria-hidden="true">{rows.collect_view()}</div>
    }
}
