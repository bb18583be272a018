//! The board. It draws a [`Scene`], and knows no technique.
//!
//! Three layers, from the back: bands and tints, the grid of cells with their digits, and then
//! candidates, marks and arrows.

mod cells;
mod geometry;
mod scene;
mod shapes;

use leptos::prelude::RwSignal;
use ninefold_grid::{Cell, CellSet};
pub use scene::{Scene, role_class};

use crate::{
    html::{Element, div, el, live},
    store::Slice,
};

pub struct Board {
    pub scene: Slice<Scene>,
    /// The cell that takes the keyboard's focus.
    pub cursor: Slice<Cell>,
    pub row_names: Slice<[char; 9]>,
    /// Cells to point out, because the user is pointing at their names.
    pub spotlight: RwSignal<CellSet>,
    pub on_select: Box<dyn Fn(Cell)>,
}

impl Board {
    pub fn view(self) -> Element {
        let Self { scene, cursor, row_names, spotlight, on_select } = self;
        let layers = div("layers")
            .child(live(move || scene.with(shapes::backdrop)))
            .child(cells::grid(scene, cursor, on_select))
            .child(live(move || scene.with(shapes::candidates)))
            .child(shapes::overlay(scene, spotlight));
        div("board")
            .child(axis("axis columns", std::array::from_fn(|at| char::from(b'1' + at as u8))))
            .child(live(move || axis("axis rows", row_names.get())))
            .child(layers)
    }
}

fn axis(class: &str, names: [char; 9]) -> Element {
    div(class).decorative().children(names.map(|name| el("span").child(name.to_string())))
}
